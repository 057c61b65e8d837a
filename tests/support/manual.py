"""Reads the manual's pages and their examples."""

import re
import shlex

from support.paths import ROOT

PAGES = [
    path.relative_to(ROOT).as_posix()
    for pattern in ("*.md", "docs/**/*.md", "examples/*.md")
    for path in sorted(ROOT.glob(pattern))
]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    return [text for kind, text in FENCE.findall(text_of(page)) if kind == language]


def python_examples(page):
    """Each program, and what it prints: the text block that follows it, if any."""
    found = FENCE.findall(text_of(page))
    return [
        (code, output if following == "text" else "")
        for (kind, code), (following, output) in zip(found, [*found[1:], ("", "")], strict=False)
        if kind == "python"
    ]


def console_examples(page):
    """The arguments of each command, and what it prints."""
    sessions = "".join(blocks(page, "console"))
    commands = re.findall(r"^\$ spvcheck (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.MULTILINE)
    return [(shlex.split(arguments), output) for arguments, output in commands]
