"""The paragraphs of a Khronos specification in HTML, AsciiDoc or plain text, each with its place.

A place is the instruction or enumerant whose table cell holds the paragraph, or else its section.
"""

import html
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Paragraph(NamedTuple):
    section: str
    place: str
    text: str


def paragraphs(path: Path) -> Iterator[Paragraph]:
    reader = {".html": from_html, ".txt": from_text}.get(path.suffix, from_asciidoc)
    for section, place, text in reader(path):
        if text := " ".join(text.split()):
            # Commas and bars separate the fields of a row.
            yield Paragraph(section, " ".join(re.sub("[,|]", " ", place).split()), text)


def from_html(path: Path) -> Iterator[Paragraph]:
    def plain(markup: str) -> str:
        return html.unescape(re.sub(r"<[^>]*>", "", markup))

    section = place = ""
    blocks = r"<(h[2-5]|p)\b[^>]*>(.*?)</\1>|</table>"
    for block in re.finditer(blocks, path.read_text("utf-8"), re.S):
        if block[1] != "p":
            section = plain(block[2]) if block[1] else section
            place = section.partition(" ")[0].rstrip(".")
            continue
        named = re.match(r"(?:<a id[^>]*></a>)?\s*<strong>(\w+)[^<]*</strong>[^<]*<br>", block[2])
        if named and 'class="tableblock"' in block[0]:
            number = section.partition(" ")[0].rstrip(".")
            # An enumerant's name can stand in several tables.
            place = f"{number} {named[1]}" if number.startswith("3.2.") else named[1]
        for line in block[2].split("<br>"):
            yield Paragraph(section, place, plain(line))


def with_includes(path: Path) -> str:
    """Fragments beside the document are part of it. Generated ones have a variable in the path."""
    return re.sub(
        r"^include::([\w/.-]+)\[.*$",
        lambda found: with_includes(part) if (part := path.parent / found[1]).is_file() else "",
        path.read_text("utf-8"),
        flags=re.M,
    )


def from_asciidoc(path: Path) -> Iterator[Paragraph]:
    text = re.sub(r"^(//|ifn?def::|endif::|:[\w-]+:).*\n", "", with_includes(path), flags=re.M)
    text = re.sub(r"^(\w.{2,}?) *\n[-=~^]{4,} *$", underlined_heading, text, flags=re.M)
    section = place = ""
    starts = r"\n\s*\n|(?<= \+)\n|\n(?=\s*(?:[-*.]+ |\S*\||=+ ))|(?<=\|===)=*\n"
    for block in re.split(starts, text):
        if heading := re.match(r"\s*(?:\[\[.*\]\]\n)?(=+) (.*)", block):
            # A subsection of the issues or the history is skipped with its parent.
            place = re.sub(r"\[\[.*?\]\]", "", heading[2])
            section = place if len(heading[1]) <= 2 else f"{section.split(' > ')[0]} > {place}"
            block = block[heading.end() :]
        elif block.lstrip().startswith("|==="):
            place = section.split(" > ")[-1]
        elif named := re.search(r"\|\s*(?:\[\[\S*\]\]\s*)?\*+(\w+)[^*|]*\*+[^|\n]*\+\s*$", block):
            place = named[1]
        elif edit := re.match(
            r"\W*(?:Modify|Add|In|Change|Update)\b.*?[Ss]ection (\d[\w.]*\w)", block
        ):
            place = edit[1]
        if vuid := re.search(r"\[\[VUID-\S*-(\d{5})\]\]", block):
            # A valid usage statement is one clause, however many sentences it has.
            statement = re.sub(r"\.(\s)", r";\1", block[vuid.end() :])
            yield Paragraph(f"{section} > VUID", f"VUID {vuid[1]}", statement)
        else:
            yield Paragraph(
                section, place, re.sub(r"<<[^,>]*,|>>|\[\[.*?\]\]|[*']| \+$", "", block)
            )


def underlined_heading(found: re.Match[str]) -> str:
    title, line = found[0].split("\n")
    is_heading = abs(len(title.strip()) - len(line.strip())) <= 3
    return f"{'==' if line[0] in '=-' else '==='} {found[1]}" if is_heading else found[0]


def from_text(path: Path) -> Iterator[Paragraph]:
    """The format of OpenGL's extensions: headings at the margin, and text indented."""
    section = place = ""
    for block in re.split(r"\n\s*\n|\n(?= +[-*] )", path.read_text("utf-8")):
        if block[:1].isalpha():
            section = place = " ".join(block.split())
            place = " ".join(place.split()[:6])
        elif numbered := re.fullmatch(r"\s*((?:[A-Z]|\d+)\.[\w.]+) .{0,70}", block):
            place = numbered[1]
        else:
            yield Paragraph(section, place, block)
