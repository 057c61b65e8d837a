"""Print pytest-benchmark's JSON as a table, and draw the validation throughput.

Usage: python scripts/summarize_benchmarks.py RESULTS.json... [--chart FILE.svg]
"""

import argparse
import json
from collections import defaultdict
from html import escape
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

COLOURS = {"spvcheck": "#1f6feb", "reference": "#8b949e"}
#: The parameters that tell apart what a group compares.
RIVALS = ("tool", "run", "reflector", "check", "jobs")
ROW, LEFT, BARS = 34, 130, 430


class Result(NamedTuple):
    seconds: float
    size: int
    peak: int

    @property
    def rate(self) -> float:
        return self.size / self.seconds / 1e6

    def __str__(self) -> str:
        if self.peak:
            return f"{self.peak / 1e6:.1f} MB for a module of {self.size / 1e6:.1f} MB"
        return f"{self.seconds * 1e6:,.1f} us" + (f", {self.rate:,.1f} MB/s" if self.size else "")


def read(paths: list[Path]) -> dict[str, dict[str, Result]]:
    """The best time of each benchmark in any file, by group and then by what the group compares."""
    groups: defaultdict[str, dict[str, Result]] = defaultdict(dict)
    for run in (run for path in paths for run in json.loads(path.read_bytes())["benchmarks"]):
        who = next(str(run["params"][name]) for name in RIVALS if name in run["params"])
        extra = run["extra_info"]
        result = Result(run["stats"]["min"], extra.get("bytes", 0), extra.get("peak_bytes", 0))
        groups[run["group"]][who] = min(result, groups[run["group"]].get(who, result))
    return dict(sorted(groups.items()))


def chart(rows: dict[str, dict[str, Result]]) -> str:
    fastest = max(result.rate for results in rows.values() for result in results.values())
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="680" height="{44 + ROW * len(rows)}"'
        ' font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{LEFT}" y="22" font-size="14">Validation in MB/s, one thread: '
        f'<tspan fill="{COLOURS["spvcheck"]}">spvcheck</tspan> and '
        f'<tspan fill="{COLOURS["reference"]}">spirv-val</tspan></text>',
    ]
    for row, (name, results) in enumerate(rows.items()):
        top = 36 + ROW * row
        parts.append(f'<text x="{LEFT - 8}" y="{top + 17}" text-anchor="end">{escape(name)}</text>')
        for tool, result in results.items():
            y, width = top + 13 * list(COLOURS).index(tool), BARS * result.rate / fastest
            bar = f'x="{LEFT}" y="{y}" width="{width:.1f}" height="12" fill="{COLOURS[tool]}"'
            parts.append(f"<rect {bar}/>")
            parts.append(f'<text x="{LEFT + width + 5:.0f}" y="{y + 10}">{result.rate:.0f}</text>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, nargs="+")
    parser.add_argument("--chart", type=Path)
    arguments = parser.parse_args()
    groups = read(arguments.results)
    ratios: defaultdict[str, list[float]] = defaultdict(list)
    for name, group in groups.items():
        ratio = ""
        if len(group) == 2 and name != "memory":
            first, second = (result.seconds for result in group.values())
            ratios[name.partition(":")[0]].append(second / first)
            ratio = f"{second / first:.2f}x"
        print(f"{name:36}{ratio:>9}  " + "; ".join(f"{who} {r}" for who, r in group.items()))
    for task in ("validate", "assemble", "disassemble", "reflect, analyse", "reflect, list"):
        if found := ratios[task]:
            spread = f"{min(found):.1f}x to {max(found):.1f}x"
            print(f"{task}: {geometric_mean(found):.1f}x in the geometric mean, {spread}")
    if arguments.chart:
        prefix = "validate: "
        rows = {n.removeprefix(prefix): g for n, g in groups.items() if n.startswith(prefix)}
        arguments.chart.write_text(chart(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
