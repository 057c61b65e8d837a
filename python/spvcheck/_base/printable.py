"""Makes untrusted text safe to show."""

LONGEST_NAME = 80
LONGEST_PATH = 300


def printable(text: str, longest: int | None = None) -> str:
    """One line, cut to `longest` characters, with escapes for what a terminal would act on."""
    if longest is not None and len(text) > longest:
        text = text[:longest] + "..."
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def width(text: str) -> int:
    """The terminal columns that printable text takes."""
    if text.isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))
