"""Write rust/grammar/src/generated from Khronos's machine-readable grammar."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from generate.checkout import Checkout
from generate.output import (
    ROOT,
    Files,
    rust_file,
)
from generate.pools import Lists, Strings

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Json = dict[str, Any]

OUTPUT = ROOT / "rust/grammar/src/generated"
TRAITS = Path(__file__).with_name("opcode_traits.toml")
QUANTIFIERS = {None: "One", "?": "Optional", "*": "Many"}

# The grammar files do not say what a module imports them as: file stem -> Rust name, import name.
# A trailing * stands for a version number.
SETS = {
    "glsl.std.450": ("Glsl", "GLSL.std.450"),
    "opencl.std.100": ("OpenCl", "OpenCL.std"),
    "debuginfo": ("DebugInfo", "DebugInfo"),
    "opencl.debuginfo.100": ("OpenClDebugInfo", "OpenCL.DebugInfo.100"),
    "nonsemantic.shader.debuginfo": ("ShaderDebugInfo", "NonSemantic.Shader.DebugInfo.*"),
    "nonsemantic.graph.debuginfo": ("GraphDebugInfo", "NonSemantic.Graph.DebugInfo.*"),
    "nonsemantic.clspvreflection": ("ClspvReflection", "NonSemantic.ClspvReflection.*"),
    "nonsemantic.vkspreflection": ("VkspReflection", "NonSemantic.VkspReflection.*"),
    "nonsemantic.debugbreak": ("DebugBreak", "NonSemantic.DebugBreak"),
    "nonsemantic.debugprintf": ("DebugPrintf", "NonSemantic.DebugPrintf"),
    "spv-amd-gcn-shader": ("AmdGcnShader", "SPV_AMD_gcn_shader"),
    "spv-amd-shader-ballot": ("AmdShaderBallot", "SPV_AMD_shader_ballot"),
    "spv-amd-shader-explicit-vertex-parameter": (
        "AmdExplicitVertexParameter",
        "SPV_AMD_shader_explicit_vertex_parameter",
    ),
    "spv-amd-shader-trinary-minmax": ("AmdTrinaryMinMax", "SPV_AMD_shader_trinary_minmax"),
    "tosa.001000.1": ("Tosa", "TOSA.001000.1"),
    "arm.motion-engine.100": ("ArmMotionEngine", "Arm.MotionEngine.100"),
    "arm.experimental-ml-operations": ("ArmExperimentalMl", "Arm.ExperimentalMLOperations.*"),
}
# The unversioned file is a superset of this one.
SUPERSEDED = {"nonsemantic.shader.debuginfo.100"}
# Extensions that enable no opcode or enumerant, and so appear in no grammar file.
UNLISTED_EXTENSIONS = (
    "SPV_AMD_gpu_shader_half_float",
    "SPV_AMD_gpu_shader_int16",
    "SPV_EXT_relaxed_printf_string_address_space",
    "SPV_KHR_non_semantic_info",
)
# The grammar has made aliases of these. They stay the names, so that disassembly is spirv-dis's.
KEPT_NAMES = {
    "OpCooperativeMatrixConvertNV",
    "OpCooperativeMatrixPerElementOpNV",
    "OpCooperativeMatrixReduceNV",
    "CooperativeMatrixPerElementOperationsNV",
    "CooperativeMatrixReductionsNV",
}
# For the operands that the decoder and the assembler describe themselves.
OWN_OPERAND_NAMES = ("Member", "Operand", "Target")


class Pools:
    """The names and lists that the rows of all grammar files refer to."""

    def __init__(self) -> None:
        self.names = Strings()
        self.aliases = Lists("&str")
        self.operands = Lists("Operand")
        self.capabilities = Lists("Capability")
        self.extensions = Lists("Extension")

    def name(self, text: str) -> str:
        return f"Name({self.names.add(text)})"

    def rust(self) -> Iterator[str]:
        yield constants("Name", ((name, self.names.add(name)) for name in OWN_OPERAND_NAMES))
        yield self.names.rust("NAMES")
        yield self.aliases.rust("ALIASES")
        yield self.operands.rust("OPERANDS")
        yield self.capabilities.rust("NEEDED_CAPABILITIES")
        yield self.extensions.rust("NEEDED_EXTENSIONS")


@dataclass(frozen=True)
class Grammar:
    """One grammar file; `prefix` keeps its own operand kinds apart from other files'."""

    data: Json
    pools: Pools
    prefix: str = ""
    import_name: str = ""

    @property
    def kinds(self) -> list[Json]:
        return list(self.data.get("operand_kinds", ()))

    def kind_name(self, name: str) -> str:
        own = any(kind["kind"] == name for kind in self.kinds)
        return self.prefix + name if own else name

    def entries(self) -> Iterator[Json]:
        yield from self.data["instructions"]
        for kind in self.kinds:
            yield from kind.get("enumerants", ())


def identifier(name: str, kind: str = "") -> str:
    name = re.sub(r"\W", "", name)
    return kind + name if name[0].isdigit() else name


def slice_of(items: Iterable[str]) -> str:
    return f"&[{', '.join(items)}]"


def table(name: str, item_type: str, rows: Iterable[str]) -> str:
    lines = [f"    {row},\n" for row in rows]
    return f"pub(crate) static {name}: [{item_type}; {len(lines)}] = [\n{''.join(lines)}];\n"


def number(value: int | str) -> int:
    return int(value, 0) if isinstance(value, str) else value


def version(text: str) -> str:
    return "Version::NEVER" if text == "None" else f"Version::V{text.replace('.', '_')}"


def needs(pools: Pools, entry: Json) -> str:
    first, last = entry.get("version", "1.0"), entry.get("lastVersion", "None")
    capabilities = [f"Capability::{name}" for name in entry.get("capabilities", ())]
    extensions = [f"Extension::{name}" for name in entry.get("extensions", ())]
    if (first, last, capabilities, extensions) == ("1.0", "None", [], []):
        return "Needs::NOTHING"
    lists = pools.capabilities.add(capabilities), pools.extensions.add(extensions)
    return f"needs({version(first)}, {version(last)}, Span({lists[0]}), Span({lists[1]}))"


def operands(grammar: Grammar, listed: Iterable[Json]) -> str:
    def operand(entry: Json) -> str:
        name = entry.get("name", "").split(",")[0].strip("' ") or entry["kind"]
        kind, quantifier = grammar.kind_name(entry["kind"]), QUANTIFIERS[entry.get("quantifier")]
        return f"operand(Kind::{kind}, {quantifier}, {grammar.pools.name(name)})"

    return f"Span({grammar.pools.operands.add(map(operand, listed))})"


def name_and_aliases(pools: Pools, entry: Json, key: str) -> str:
    aliases = pools.aliases.add(map(json.dumps, entry.get("aliases", ())))
    return f"/* {entry[key]} */ {pools.name(entry[key])}, Span({aliases})"


def instruction_rows(grammar: Grammar) -> Iterator[str]:
    for entry in sorted(grammar.data["instructions"], key=lambda entry: entry["opcode"]):
        group = identifier(entry.get("class", "Extension").replace("_", "").replace("@e", "E"))
        listed = operands(grammar, entry.get("operands", ()))
        fields = f"{entry['opcode']}, Class::{group}, {listed}, {needs(grammar.pools, entry)}"
        yield f"instruction({name_and_aliases(grammar.pools, entry, 'opname')}, {fields})"


def constants(type_name: str, named: Iterable[tuple[str, object]]) -> str:
    lines = (f"    pub const {identifier(n, type_name)}: Self = Self({v});\n" for n, v in named)
    return f"impl {type_name} {{\n{''.join(lines)}}}\n"


def spellings(entry: Json, key: str) -> list[str]:
    return [entry[key], *entry.get("aliases", ())]


def dense_index(name: str, values: list[int]) -> str:
    """A table from sparse values to their rank; u16::MAX marks a gap."""
    listed = ", ".join(map(str, sorted(values)))
    return f"pub(crate) static {name}: [u16; {max(values) + 1}] = ranks(&[{listed}]);\n"


def opcodes(core: Grammar) -> Iterator[str]:
    listed = core.data["instructions"]
    yield constants("Op", ((n[2:], i["opcode"]) for i in listed for n in spellings(i, "opname")))
    yield dense_index("OPCODE_RANKS", [entry["opcode"] for entry in listed])
    yield table("INSTRUCTIONS", "InstructionInfo", instruction_rows(core))


def opcodes_with(trait: Json, listed: list[Json]) -> Iterator[str]:
    if stale := set(trait.get("ops", ())) - {entry["opname"][2:] for entry in listed}:
        raise SystemExit(f"{TRAITS.name}: there is no opcode {', '.join(sorted(stale))}")
    for entry in listed:
        name, enablers = entry["opname"][2:], set(entry.get("capabilities", ()))
        is_enabled = enablers.intersection(trait.get("capabilities", ()))
        if is_enabled or name in trait.get("ops", ()) or entry["class"] in trait.get("classes", ()):
            yield name


def opcode_traits(core: Grammar) -> Iterator[str]:
    listed = sorted(core.data["instructions"], key=lambda entry: entry["opcode"])
    traits = tomllib.loads(TRAITS.read_text("utf-8"))
    yield "impl OpTraits {\n"
    for bit, (name, trait) in enumerate(traits.items()):
        yield f"    /// {trait['doc']}\n    pub const {name}: Self = Self(1 << {bit});\n"
    yield "}\n"
    rows = (
        f"(OpTraits::{name}, &[\n"
        + "".join(f"        Op::{op},\n" for op in opcodes_with(trait, listed))
        + "    ])"
        for name, trait in traits.items()
    )
    yield table("OPCODES_BY_TRAIT", "(OpTraits, &[Op])", rows)


def operand_kinds(grammars: list[Grammar]) -> Iterator[str]:
    kinds = [(g, g.kind_name(kind["kind"]), kind) for g in grammars for kind in g.kinds]
    yield "/// A kind of operand.\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n"
    yield "pub enum Kind {\n" + "".join(f"    {name},\n" for _, name, _ in kinds) + "}\n"
    rows = []
    for grammar, name, kind in kinds:
        values = sorted(kind.get("enumerants", ()), key=lambda entry: number(entry["value"]))
        bases = slice_of(f"Kind::{base}" for base in kind.get("bases", ()))
        listed = f"&{name}_VALUES" if values else "&[]"
        rows.append(f'kind("{kind["kind"]}", Category::{kind["category"]}, {listed}, {bases})')
        if not values:
            continue
        yield f"{'mask' if kind['category'] == 'BitEnum' else 'enumeration'}!({name});\n"
        named = ((n, number(e["value"])) for e in values for n in spellings(e, "enumerant"))
        yield constants(name, named)
        yield table(f"{name}_VALUES", "Enumerant", (enumerant(grammar, e) for e in values))
        if name == "Capability":
            yield dense_index("CAPABILITY_RANKS", [entry["value"] for entry in values])
            yield f"pub(crate) const CAPABILITY_COUNT: usize = {len(values)};\n"
    yield table("KINDS", "KindInfo", rows)


def enumerant(grammar: Grammar, entry: Json) -> str:
    parameters = operands(grammar, entry.get("parameters", ()))
    fields = f"{number(entry['value'])}, {parameters}, {needs(grammar.pools, entry)}"
    return f"enumerant({name_and_aliases(grammar.pools, entry, 'enumerant')}, {fields})"


def extensions(grammars: list[Grammar]) -> Iterator[str]:
    listed = {name for g in grammars for e in g.entries() for name in e.get("extensions", ())}
    names = sorted(listed.union(UNLISTED_EXTENSIONS))
    yield constants("Extension", ((name, rank) for rank, name in enumerate(names)))
    yield f"pub(crate) const EXTENSION_COUNT: usize = {len(names)};\n"
    yield table("EXTENSIONS", "&str", map(json.dumps, names))


def extended_sets(sets: list[Grammar]) -> Iterator[str]:
    yield "/// An extended instruction set.\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n"
    yield "pub enum ExtSet {\n" + "".join(f"    {s.prefix},\n" for s in sets)
    yield "    /// A `NonSemantic.*` set that has no grammar here.\n    OtherNonSemantic,\n}\n"
    for grammar in sets:
        name = grammar.prefix
        yield f"extended_opcode!({name});\n"
        yield constants(name, ((i["opname"], i["opcode"]) for i in grammar.data["instructions"]))
        yield table(f"{name}_INSTRUCTIONS", "InstructionInfo", instruction_rows(grammar))
    rows = [
        f'set(ExtSet::{name}, "{s.import_name}", {s.data["revision"]}, &{name}_INSTRUCTIONS)'
        for s, name in ((s, s.prefix) for s in sets)
    ]
    yield table(
        "SETS", "SetInfo", [*rows, 'set(ExtSet::OtherNonSemantic, "NonSemantic.*", 0, &[])']
    )


def generators(registry: Path) -> Iterator[str]:
    tools = ElementTree.parse(registry).findall("ids[@type='vendor']/id")
    names = (
        (tool.get("value"), " ".join(filter(None, (tool.get("vendor"), tool.get("tool")))))
        for tool in tools
    )
    yield table("GENERATORS", "(u16, &str)", (f"({n}, {json.dumps(name)})" for n, name in names))


def read_sets(folder: Path, pools: Pools) -> list[Grammar]:
    sets = []
    for path in sorted(folder.glob("extinst.*.grammar.json")):
        stem = path.name.removeprefix("extinst.").removesuffix(".grammar.json")
        if stem in SETS:
            sets.append(Grammar(json.loads(path.read_bytes()), pools, *SETS[stem]))
        elif stem not in SUPERSEDED:
            print(f"skipped {path.name}: add its import name to SETS in {Path(__file__).name}")
    return sets


def keep_names(core: Grammar) -> None:
    for entry in core.entries():
        key = "opname" if "opname" in entry else "enumerant"
        names = sorted(spellings(entry, key), key=lambda name: name not in KEPT_NAMES)
        entry[key], entry["aliases"] = names[0], names[1:]


def files(headers: Checkout) -> Files:
    folder = headers.folder / "include/spirv/unified1"
    pools = Pools()
    core = Grammar(json.loads((folder / "spirv.core.grammar.json").read_bytes()), pools)
    sets = read_sets(folder, pools)
    keep_names(core)
    tables = {
        "opcodes": opcodes(core),
        "opcode_traits": opcode_traits(core),
        "operand_kinds": operand_kinds([core, *sets]),
        "extensions": extensions([core, *sets]),
        "extended_sets": extended_sets(sets),
        "generators": generators(headers.folder / "include/spirv/spir-v.xml"),
        # Last, as writing the others fills them.
        "pools": pools.rust(),
    }
    return {OUTPUT / f"{name}.rs": rust_file(parts, headers) for name, parts in tables.items()}
