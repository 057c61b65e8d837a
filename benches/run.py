"""One run: get the modules, do the jobs, and save their tables."""

from argparse import Namespace
from importlib import import_module

from benches import ROOT, corpora, machine, page
from benches.chart import Chart
from benches.jobs import JOBS
from benches.progress import progress
from benches.timing import Bench

DOCS = ROOT / "docs"
PAGE, CHART = "performance.md", "throughput.svg"


def run(options: Namespace) -> None:
    if options.corpus:
        corpus = corpora.from_folder(options.corpus)
    elif options.offline:
        corpus = corpora.from_generators()
    else:
        corpus = corpora.public(options.cache)
    sections = {"setup": machine.describe(corpus)}
    if options.update_docs and options.jobs:
        page.require(DOCS / PAGE, "setup", sections["setup"])
    print(sections["setup"])

    options.output.mkdir(parents=True, exist_ok=True)
    bench, charts = Bench(corpus, options.quick), []
    bar = progress(options.jobs or JOBS, "")
    for job in bar:
        bar.set_description(job)
        blocks = list(import_module(f"benches.jobs.{job}").run(bench))
        charts += [block for block in blocks if isinstance(block, Chart)]
        sections[job] = "\n\n".join(block for block in blocks if isinstance(block, str))
        bar.write(f"\n## {job}\n\n{sections[job]}")
        page.write(options.output / PAGE, sections)

    if options.update_docs:
        page.update(DOCS / PAGE, sections)
    for folder in [options.output, DOCS] if options.update_docs else [options.output]:
        for chart in charts:
            (folder / CHART).write_text(chart.svg(), encoding="utf-8", newline="\n")
        print(f"\nSaved {folder / PAGE}" + f" and {CHART}" * bool(charts))
