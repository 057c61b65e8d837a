"""Makes untrusted text safe to show."""

LONGEST_NAME = 80
LONGEST_PATH = 300
# Control characters, line separators, and marks that reorder text.
_DISRUPTIVE = ((0, 0x20), (0x7F, 0xA0), (0x2028, 0x202F), (0x2066, 0x206A))
_IN_FILE_NAME = {code: ascii(chr(code))[1:-1] for span in _DISRUPTIVE for code in range(*span)}


def printable(text: str, longest: int | None = None) -> str:
    """One line, cut to `longest` characters, with escapes for what a terminal would act on."""
    if longest is not None and len(text) > longest:
        text = text[:longest] + "..."
    if not text.isprintable():
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return without_log_commands(text, r"\x5b") if "##" in text else text


def file_name(path: str) -> str:
    """A path for a program to open, so with no escape but for what would break or hide a line."""
    return without_log_commands(path.translate(_IN_FILE_NAME), r"\x5b")


def without_log_commands(text: str, escaped_bracket: str) -> str:
    """GitHub Actions and Azure Pipelines obey these anywhere in a line of a job's output."""
    return text.replace("##[", "##" + escaped_bracket).replace("##vso[", "##vso" + escaped_bracket)


def width(text: str) -> int:
    """The terminal columns that printable text takes."""
    if text.isascii():
        return len(text)
    from unicodedata import combining, east_asian_width

    return sum(2 if east_asian_width(c) in "WF" else 1 for c in text if not combining(c))


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
