"""Reports in a notebook."""

from html import escape

# Mid tones, which read on light and dark themes.
_STYLES = {
    "error": "color:#e5484d;font-weight:bold",
    "warning": "color:#c98a00;font-weight:bold",
    "frame": "color:#3b82f6",
    "strong": "font-weight:bold",
}


def paint(style: str, text: str) -> str:
    return f'<span style="{_STYLES[style]}">{escape(text)}</span>' if style else escape(text)


def preformatted(painted: str) -> str:
    return f'<pre style="white-space:pre;overflow-x:auto">{painted}</pre>'
