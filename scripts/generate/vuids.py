"""Write the table of Vulkan's valid usage ids that concern SPIR-V."""

import re
from collections.abc import Iterator
from pathlib import Path

from generate.checkout import Checkout
from generate.output import (
    ROOT,
    Files,
    rust_file,
)
from generate.pools import Strings

OUTPUT = ROOT / "rust/engine/src/generated/vuids.rs"
CHAPTERS = ("appendices/spirvenv.adoc", "chapters/interfaces.adoc")
# The ids of commands and structs that rules give, one a line.
OTHERS = Path(__file__).with_name("other_vuids.txt")
# Ids that Vulkan has retired and spirv-val still gives.
RETIRED = ("VUID-SamplerHeapEXT-SamplerHeapEXT-11239", "VUID-ResourceHeapEXT-ResourceHeapEXT-11241")


def vuids(chapter: str) -> Iterator[str]:
    page = ""
    for found in re.finditer(r"refpage='(\w+)'|\[\[(VUID-[^\]]+-\d{5})\]\]", chapter):
        if found[1]:
            page = found[1]
        else:
            yield found[2].replace("{refpage}", page)


def others(docs: Path) -> list[str]:
    """A shared clause has one number under several pages, so the list says which page to give."""
    listed = OTHERS.read_text(encoding="utf-8").split()
    texts = (path.read_text(encoding="utf-8") for path in docs.glob("chapters/**/*.adoc"))
    known = {vuid for text in texts for vuid in re.findall(r"\[\[(VUID-[^\]]+)\]\]", text)}
    for vuid in listed:
        if not known & {vuid, re.sub(r"^VUID-\w+", "VUID-{refpage}", vuid)}:
            raise SystemExit(f"{OTHERS.name} names {vuid}, which the specification lacks")
    return listed


def files(docs: Checkout) -> Files:
    texts = map(docs.read, CHAPTERS)
    listed = {vuid for text in texts for vuid in vuids(text)}.union(RETIRED, others(docs.folder))
    names, ordered = Strings(), sorted(listed, key=lambda vuid: (vuid[-5:], vuid))
    rows = [f"    ({int(vuid[-5:])}, {names.add(vuid)}),\n" for vuid in ordered]
    table = [f"static VUIDS: [(u32, u32, u8); {len(rows)}] = [\n", *rows, "];\n"]
    return {OUTPUT: rust_file([names.rust("NAMES"), *table], docs)}
