"""The chart of validation's throughput."""

from dataclasses import dataclass
from html import escape

from benches.tables import number
from spvcheck._base.printable import printable

COLOURS = "#1f6feb", "#8b949e"
ROW, LEFT, BARS = 34, 140, 480


@dataclass(frozen=True)
class Chart:
    #: For each group, each tool's megabytes a second.
    rows: dict[str, dict[str, float]]

    def svg(self) -> str:
        fastest = max(rate for rates in self.rows.values() for rate in rates.values())
        colours = dict(zip(next(iter(self.rows.values())), COLOURS, strict=False))
        legend = " and ".join(f'<tspan fill="{c}">{tool}</tspan>' for tool, c in colours.items())
        height = 44 + ROW * len(self.rows)
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="680" height="{height}"'
            ' font-family="sans-serif" font-size="12">',
            '<rect width="100%" height="100%" fill="white"/>',
            f'<text x="{LEFT}" y="22" font-size="14">'
            f"Validation in MB/s, one thread: {legend}</text>",
        ]
        for row, (group, rates) in enumerate(self.rows.items()):
            top = 36 + ROW * row
            place = f'x="{LEFT - 8}" y="{top + 4 + 6 * len(rates)}"'
            parts.append(f'<text {place} text-anchor="end">{escape(printable(group))}</text>')
            for bar, (tool, rate) in enumerate(rates.items()):
                y, width = top + 13 * bar, BARS * rate / fastest
                box = f'x="{LEFT}" y="{y}" width="{width:.1f}" height="12"'
                parts.append(f'<rect {box} fill="{colours[tool]}"/>')
                parts.append(f'<text x="{LEFT + width + 5:.0f}" y="{y + 10}">{number(rate)}</text>')
        return "\n".join([*parts, "</svg>\n"])
