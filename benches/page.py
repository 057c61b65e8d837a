"""Saving the sections of a run: alone, or between the markers of a page that explains them."""

import re
from collections.abc import Mapping
from pathlib import Path


def _find(path: Path, text: str, name: str) -> re.Match[str]:
    if found := re.search(rf"(?s)<!-- bench: {name} -->\n(.*?)<!-- end -->", text):
        return found
    raise SystemExit(f"{path} lacks the lines `<!-- bench: {name} -->` and `<!-- end -->`")


def write(path: Path, sections: Mapping[str, str]) -> None:
    text = "\n".join(f"## {name}\n\n{section}\n" for name, section in sections.items())
    path.write_text(text, encoding="utf-8", newline="\n")


def update(path: Path, sections: Mapping[str, str]) -> None:
    text = path.read_text("utf-8")
    for name, section in sections.items():
        start, end = _find(path, text, name).span(1)
        text = f"{text[:start]}\n{section}\n\n{text[end:]}"
    path.write_text(text, encoding="utf-8", newline="\n")


def require(path: Path, name: str, section: str) -> None:
    """Keeps the figures of two machines, or of two versions, off one page."""
    if _find(path, path.read_text("utf-8"), name)[1].strip() != section:
        raise SystemExit(f"{path} was measured with another {name}: run every job to update it")
