"""The files of a Rust folder import one way, and no subject of the rules imports another."""

import re
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

RUST = Path(__file__).parents[2] / "rust"
ROOTS = ("lib.rs", "main.rs", "mod.rs")
FOLDERS = sorted(path.parent for path in RUST.glob("*/src/**/*.rs") if path.name in ROOTS)


@cache
def code_of(path):
    """Without comments, unit tests, and macros' bodies, whose paths are their callers' imports."""
    code = path.read_text(encoding="utf-8").split("#[cfg(test)]\nmod tests")[0]
    return re.sub(r"//.*|\$crate", "", code)


def is_shipped(path):
    parent = path.with_name("mod.rs")
    return not parent.exists() or f"#[cfg(test)]\nmod {path.stem};" not in code_of(parent)


def names_after(prefix, code):
    """The first name of each path that starts with `prefix`, those in braces included."""
    for group, name in re.findall(rf"(?<![\w:]){prefix}(?:\{{([^;]*)\}};|(\w+))", code):
        while (flat := re.sub(r"\{[^{}]*\}", "", group)) != group:
            group = flat
        yield from [name] if name else re.findall(r"(?:^|,)\s*(\w+)", group)


def imports_in(folder):
    root = next(p for name in ROOTS if (p := folder / name).exists())
    files = {}
    for path in filter(is_shipped, set(folder.rglob("*.rs")) - {root}):
        files.setdefault(Path(path.relative_to(folder).parts[0]).stem, []).append(path)
    homes = {name: name for name in files}
    for name in files.keys() & re.findall(r"use (\w+)::", code_of(root)):
        exported = " ".join(re.findall(rf"use {name}::([^;]*);", code_of(root)))
        if "*" in exported:
            public = r"(?m)^pub (?:use [^;]*|(?:const fn|\w+) \w+)"
            exported += " ".join(it for p in files[name] for it in re.findall(public, code_of(p)))
        homes = dict.fromkeys(re.findall(r"\w+", exported), name) | homes
    source = next(p for p in (folder, *folder.parents) if not (p / "mod.rs").exists())
    absolute = "::".join(("crate", *folder.relative_to(source).parts, ""))

    def imported(path):
        depth = len(path.relative_to(folder).parts) - (path.name == "mod.rs")
        for prefix in (absolute, "super::" * depth):
            yield from filter(None, map(homes.get, names_after(prefix, code_of(path))))

    return {name: {it for path in files[name] for it in imported(path)} - {name} for name in files}


def circle_in(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.relative_to(RUST).as_posix())
def test_no_module_imports_itself_through_others(folder):
    assert circle_in(imports_in(folder)) is None


def test_no_subject_of_the_rules_imports_another():
    imports = imports_in(RUST / "rules/src")
    assert {(name, it) for name in imports for it in imports[name] if it != "prelude"} == set()


def test_a_circle_is_seen_through_braces_and_exports(tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "lib.rs").write_text("mod a; mod b; pub use a::{Thing, other};")
    (tmp_path / "a.rs").write_text("use super::b::inner::Part;")
    (tmp_path / "b/inner.rs").write_text("use crate::{c::{X, Y}, Thing};")
    assert set(circle_in(imports_in(tmp_path))) == {"a", "b"}
