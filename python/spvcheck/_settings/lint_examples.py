"""The reason, example and fix that `explain` gives for each lint."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from spvcheck._base import toml


@dataclass(frozen=True)
class Example:
    reason: str
    fix: str
    #: By file extension, a shader as a diff from faulty to fixed. Several make a pipeline.
    changes: dict[str, str]

    def sources(self, fixed: bool) -> dict[str, str]:
        """The shaders before the fix, or after it."""
        other = "-" if fixed else "+"
        return {
            kind: "".join(f"{line[2:]}\n" for line in change.splitlines() if line[:1] != other)
            for kind, change in self.changes.items()
        }


@cache
def all_examples() -> dict[str, Example]:
    """By the name of the lint."""
    tables = toml.loads((files("spvcheck._settings") / "lint_examples.toml").read_text("utf-8"))
    return {
        name: Example(table.pop("reason"), table.pop("fix"), table)
        for name, table in tables.items()
    }
