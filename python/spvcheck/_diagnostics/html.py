"""Reports in a notebook."""

from __future__ import annotations

from html import escape

from spvcheck._diagnostics.text import render_report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._diagnostics.text import Verdict

# Mid tones, which read on light and dark themes.
_STYLES = {
    "error": "color:#e5484d;font-weight:bold",
    "warning": "color:#c98a00;font-weight:bold",
    "frame": "color:#3b82f6",
    "strong": "font-weight:bold",
}


def _paint(style: str, text: str) -> str:
    return f'<span style="{_STYLES[style]}">{escape(text)}</span>' if style else escape(text)


def render_html(report: Verdict) -> str:
    return f'<pre style="white-space:pre;overflow-x:auto">{render_report(report, _paint)}</pre>'
