"""Quick runs of the benchmark, in which no time is judged."""

import re
import shutil
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

import spvcheck
from benches import corpora, generated, run
from benches.__main__ import main, parse
from benches.jobs import JOBS, reflect, trials
from benches.peers import spirv_tools
from benches.timing import Bench
from support.paths import ROOT
from support.peers import fragile_reflector

SHADER = generated.branches(2)


@pytest.fixture
def folder(tmp_path):
    files = {
        "top.spv": SHADER,
        "a&b/deep/ONE.SPV": generated.calls(2),
        "a&b/same.spv": generated.calls(2),
        "a&b/faulty.spv": generated.broken(SHADER),
        "a&b/empty.spv": b"",
        "a&b/notes.txt": b"no module",
    }
    for name, data in files.items():
        (path := tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return tmp_path / "mine"


def cells(tables, first):
    """The rest of the row that starts so."""
    [row] = re.findall(rf"(?m)^\| {re.escape(first)} +\|(.*)\|$", tables)
    return [cell.strip() for cell in row.split("|")]


def test_every_job_runs_offline_and_leaves_the_manual_alone(bench):
    page = (ROOT / "docs/performance.md").read_bytes()
    tables = bench("--offline")
    assert re.findall(r"(?m)^## (.*)", tables) == ["setup", *JOBS]
    assert "No module" not in tables
    assert (ROOT / "docs/performance.md").read_bytes() == page


def test_missing_peers_are_named_and_have_no_columns(bench, no_peers):
    setup, jobs = bench("--offline", "validate", "assembly", "trials").split("## validate")
    [missing] = cells(setup, "Not found, so left out")
    assert {"spirv-val", "libspirv-reflect", "oclgrind-kernel"} <= {*missing.split(", ")}
    assert not re.search("spirv-|Oclgrind|Times as fast", jobs)


def test_a_folder_of_ones_own(bench, folder, no_peers, tmp_path):
    tables = bench("--corpus", folder, "validate")
    assert cells(tables, "a&b")[0] == cells(tables, "mine")[0] == "1"
    assert "Of the 4 modules, 2 are valid." in tables
    chart = ElementTree.parse(tmp_path / "out/throughput.svg")
    assert {"a&b", "mine"} <= {text.text for text in chart.findall("{*}text")}


def test_a_folder_without_a_valid_module(bench, tmp_path):
    (tmp_path / "text.spv").write_bytes(b"not a module")
    assert "No module" in bench("--corpus", tmp_path, "validate", "lints", "errors", "reflect")


def test_a_folder_without_modules(bench, tmp_path):
    with pytest.raises(SystemExit, match=r"not a folder with \.spv files"):
        bench("--corpus", tmp_path / "absent")


def test_verdicts_are_counted(bench, folder, no_peers, monkeypatch):
    peer = SimpleNamespace(validate=lambda data, env: data not in (SHADER, b""))
    monkeypatch.setattr(spirv_tools, "load", lambda: peer)
    monkeypatch.setattr(spirv_tools, "version", lambda: "1.0")
    tables = bench("--corpus", folder, "validate")
    rule = spvcheck.validate(generated.broken(SHADER)).errors[0].rule
    assert cells(tables, "Both accept") == cells(tables, "Both reject") == ["1", ""]
    assert cells(tables, "Only spirv-val rejects") == ["1", "top.spv"]
    assert cells(tables, f"Only spvcheck rejects: `{rule}`") == ["1", "a&b/faulty.spv"]


def test_each_module_gets_a_target():
    kernel = (ROOT / "examples/kernel.spvasm").read_bytes()
    modules = SHADER, spvcheck.assemble(kernel, "spv1.2"), spvcheck.assemble(kernel, "spv1.3"), b""
    assert [*map(corpora.target, modules)] == ["vulkan1.3", "opencl2.2", "spv1.6", "spv1.6"]


def test_only_a_group_that_needs_it_gets_scalar_block_layout(tmp_path):
    text = spvcheck.disassemble((ROOT / "examples/particles.spv").read_bytes())
    for group, stride in ("packed", 12), ("padded", 16):
        (tmp_path / group).mkdir()
        data = spvcheck.assemble(text.replace("MatrixStride 16", f"MatrixStride {stride}"))
        (tmp_path / group / "particles.spv").write_bytes(data)
    samples = Bench(corpora.from_folder(tmp_path)).samples
    found = {group: module.scalar_block_layout for group, [module] in samples.items()}
    assert found == {"packed": True, "padded": False}


def test_a_peer_that_crashes_loses_only_that_module():
    assert reflect.reflected_by(fragile_reflector, [b"a", b"crash", b"fail", b"b"]) == [b"a", b"b"]


@pytest.mark.parametrize("path", sorted(trials.KERNELS.glob("*.spv")), ids=lambda path: path.stem)
def test_the_trials_of_each_kernel_run_to_their_end(path):
    report = spvcheck.validate_file(path, trials.ENV, lint=True)
    assert (report.diagnostics, report.incomplete) == ((), ())


def test_updating_the_manual(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "DOCS", tmp_path)
    monkeypatch.setattr(run, "JOBS", ("validate",))
    monkeypatch.setattr(run, "Bench", lambda corpus, _: Bench(corpus, is_quick=True))
    monkeypatch.setattr(corpora, "public", lambda _: corpora.from_generators())
    page = tmp_path / "performance.md"
    shutil.copy(ROOT / "docs/performance.md", page)
    before, arguments = (
        page.read_text("utf-8"),
        ["--update-docs", "--output", str(tmp_path / "out")],
    )

    with pytest.raises(SystemExit, match="run every job"):
        main([*arguments, "validate"])
    assert page.read_text("utf-8") == before

    main(arguments)
    main([*arguments, "validate"])
    after, written = page.read_text("utf-8"), r"(?s)<!-- bench: (setup|validate) -->.*?<!-- end -->"
    assert cells(after, "Corpus") == ["Generated"]
    assert cells(after, "interfaces")
    assert re.sub(written, "", after) == re.sub(written, "", before)
    assert ">interfaces<" in (tmp_path / "throughput.svg").read_text("utf-8")


def test_the_manual_has_a_place_for_each_job():
    page = (ROOT / "docs/performance.md").read_text("utf-8")
    assert sorted(re.findall(r"<!-- bench: (\w+) -->", page)) == sorted(["setup", *JOBS])


@pytest.mark.parametrize(
    "arguments", ["valdiate", "--update-docs --offline", "--update-docs --quick"]
)
def test_mistaken_arguments(arguments, capsys):
    with pytest.raises(SystemExit):
        parse(arguments.split())
    assert re.search("not a job|needs a full run", capsys.readouterr().err)
