"""The modules that are timed: public ones, a folder's, or generated ones."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

import spvcheck
from benches import generated
from benches.fetch import FetchError, Source, fetch
from benches.progress import progress
from benches.tables import literal

#: Each with how its groups are named.
PUBLIC = {
    # Without its older copy of the samples below, and without its one file of over 4 MB.
    Source(
        "https://github.com/LunarG/SPIRV-Database",
        "adad4b3f01b32bd222ef4c74177aa5f4d93fde2c",
        r"vulkan/(?!SaschaWillemsVulkan/|gl_cts/zink/shader_gl46/gpu_shader_fp64/dump670\.)"
        r"(gl_cts/\w+|\w+)/.*\.spv",
    ): "{}",
    Source(
        "https://github.com/SaschaWillems/Vulkan",
        "9c8e787f96af0ea3a22791d8f70edb96246efe6c",
        r"shaders/(\w+)/.*\.spv",
    ): "samples/{}",
    # It keeps assembly, which its own build assembles too.
    Source(
        "https://github.com/KhronosGroup/OpenCL-CTS",
        "b8f8906c251926b1b3679323bfbf3df730b40fb8",
        r"(test_conformance)/.*\.spvasm(?:32|64)",
    ): "opencl_cts",
}
VULKAN = "vulkan1.3"


class Module(NamedTuple):
    group: str
    path: str
    data: bytes
    env: str
    scalar_block_layout: bool = False


class Corpus(NamedTuple):
    origin: str
    modules: list[Module]


def target(data: bytes) -> str:
    """A file does not say what it was compiled for, and spirv-val has to know the answer too."""
    env = spvcheck.validate(data, "auto", max_errors=1).env
    if env and env.api == "vulkan":
        return VULKAN
    version = int.from_bytes(data[4:8], "little" if data.startswith(b"\x03") else "big")
    return "opencl2.2" if env and env.api == "opencl" and version <= 0x10200 else "spv1.6"


def _group(name: str, paths: dict[bytes, str]) -> list[Module]:
    """With scalar block layout if over a tenth of it needs that: its producer assumes it."""
    modules = [Module(name, path, data, target(data)) for data, path in paths.items()]
    invalid = (m for m in modules if not spvcheck.validate(m.data, m.env, max_errors=1))
    needing = sum(
        spvcheck.validate(m.data, m.env, max_errors=1, scalar_block_layout=True).valid
        for m in invalid
    )
    return [m._replace(scalar_block_layout=10 * needing > len(modules)) for m in modules]


def _corpus(origin: str, files: Iterable[tuple[str, str, bytes]]) -> Corpus:
    """A module that a group holds several times counts once."""
    groups: defaultdict[str, dict[bytes, str]] = defaultdict(dict)
    for group, path, data in files:
        groups[group].setdefault(data, path)
    names = progress(sorted(groups), "Choosing targets")
    return Corpus(origin, [module for name in names for module in _group(name, groups[name])])


def _assemble(path: str, text: bytes) -> bytes:
    """As OpenCL-CTS does, for the version that names the folder, or else for 1.0."""
    folder = PurePosixPath(path).parent.name
    return spvcheck.assemble(text, folder if folder.startswith("spv1.") else "spv1.0")


def _public_files(cache: Path) -> Iterator[tuple[str, str, bytes]]:
    for source, group in PUBLIC.items():
        try:
            archive = fetch(source, cache)
            with ZipFile(archive) as files:
                for path in progress(files.namelist(), f"{source.name}: reading"):
                    data = files.read(path)
                    module = data if path.endswith(".spv") else _assemble(path, data)
                    yield group.format(*re.findall(source.paths, path)), path, module
        except FetchError as error:
            raise SystemExit(
                f"Could not fetch {source.url}:\n{error}\n\n"
                "Run this again once it can be reached. Without a network, --offline times\n"
                "generated modules, and --corpus DIR your own."
            ) from None
        except BadZipFile as error:
            raise SystemExit(f"{archive} is damaged ({error}): delete it, and run again") from None


def public(cache: Path) -> Corpus:
    origin = ", ".join(f"{source.name} {source.commit[:12]}" for source in PUBLIC)
    return _corpus(origin, _public_files(cache))


def from_folder(folder: Path) -> Corpus:
    files = []
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() == ".spv" and path.is_file():
            *parents, _ = parts = path.relative_to(folder).parts
            group = parents[0] if parents else folder.resolve().name
            files.append((group, "/".join(parts), path.read_bytes()))
    if not files:
        raise SystemExit(f"{folder} is not a folder with .spv files")
    return _corpus(literal(str(folder)), files)


def from_generators() -> Corpus:
    files = [
        (group, f"{group}{count}.spv", shape(count))
        for group, shape in generated.SHAPES.items()
        for count in range(4, 44, 4)
    ]
    for count in range(1, 9):
        for stage, data in zip(("vert", "frag"), generated.stages(count), strict=True):
            files.append(("interfaces", f"interfaces{count}.{stage}.spv", data))
    return _corpus("Generated", files)
