"""Fill fuzz/corpus with the targets, and with the rule fixtures as text and as modules."""

import re

import spvcheck
from generate.launcher_table import target
from generate.output import ROOT
from spvcheck._fixtures import parse_fixture

# The `validate` target picks one of these by the first byte of the header's reserved word.
NAMES = [env.name for env in spvcheck.environments(profiles=True)]


def write(folder: str, name: str, content: bytes) -> None:
    path = ROOT / "fuzz/corpus" / folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def write_dictionary() -> None:
    """Every opcode, enumerant and extended instruction name, for the `assemble` target."""
    tables = (path.read_text("utf-8") for path in (ROOT / "rust/grammar/src/generated").iterdir())
    names = {name for table in tables for name in re.findall(r"/\* (\w+) \*/", table)}
    tokens = [*sorted(names), "OpUnknown(", "0x1.8p+128", "1e-45", "-0x", "!", "|"]
    write("", "assemble.dict", "".join(f'"{token}"\n' for token in tokens).encode())


def write_targets() -> None:
    write(
        "", "targets.txt", "\n".join(target(spvcheck.environment(name)) for name in NAMES).encode()
    )


def main() -> None:
    write_targets()
    write_dictionary()
    for path in sorted((ROOT / "tests/rules").rglob("*.spvasm")):
        fixture = parse_fixture(path.read_text(encoding="utf-8"))
        stem = f"{path.parent.name}-{path.stem}"
        lines = (line for line in fixture.lines if not line.startswith(";"))
        write("assemble", stem, "\n".join(lines).encode())
        for number, case in enumerate([None, *fixture.cases]):
            settings = {**fixture.settings, **(case.settings if case else {})}
            name = settings.get("env", "auto")
            env = spvcheck.environment("spv1.6" if name == "auto" else name)
            module = bytearray(spvcheck.assemble(fixture.text(case), env))
            module[16] = NAMES.index(env.name)
            for folder in ("validate", "disassemble", "edit"):
                write(folder, f"{stem}-{number}", bytes(module))


if __name__ == "__main__":
    main()
