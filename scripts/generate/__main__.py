"""Write the generated files. One that comes from a Khronos repository needs a clone of it."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

from generate.checkout import open_checkout
from generate.output import Files

#: Generators with the repositories that they read. The build needs what these write...
BEFORE_BUILD = {
    "grammar": ("SPIRV-Headers",),
    "vuids": ("Vulkan-Docs",),
    "formats": ("Vulkan-Docs",),
    "registry": ("Vulkan-Docs", "OpenCL-Docs"),
}
#: ...and these import what it has built.
AFTER_BUILD = {
    "profiles": ("Vulkan-Profiles",),
    "launcher_table": (),
    "rule_docs": (),
    "vuid_docs": (),
    "limit_docs": (),
    "clause_docs": (),
}
GENERATORS: dict[str, tuple[str, ...]] = BEFORE_BUILD | AFTER_BUILD
REPOSITORIES = sorted({name for names in GENERATORS.values() for name in names})


def update(files: Files, check: bool) -> list[Path]:
    """The files that were out of date."""
    stale = [
        path for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    for path in stale:
        if not check:
            path.write_text(files[path], encoding="utf-8", newline="\n")
        print("out of date:" if check else "wrote", path)
    return stale


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("dev.py generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one differs")
    parser.add_argument("--before-build", action="store_true", help=argparse.SUPPRESS)
    for name in REPOSITORIES:
        about = f"a clone of KhronosGroup/{name}"
        parser.add_argument(f"--{name.lower()}", dest=name, type=Path, metavar="DIR", help=about)
    given = vars(parser.parse_args(arguments))
    checkouts = {name: open_checkout(name, given[name]) for name in REPOSITORIES if given[name]}
    stale = []
    for name, needed in (BEFORE_BUILD if given["before_build"] else GENERATORS).items():
        missing = [f"--{each.lower()}" for each in needed if each not in checkouts]
        if not missing:
            generator = importlib.import_module(f"generate.{name}")
            stale += update(generator.files(*(checkouts[each] for each in needed)), given["check"])
        elif not given["before_build"]:
            print(f"skipped {name}: it needs {' and '.join(missing)}")
    return int(given["check"] and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
