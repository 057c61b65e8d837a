"""The public face of one finding."""

from __future__ import annotations

from dataclasses import dataclass, field

from spvcheck._diagnostics.finding import Finding, Note
from spvcheck._diagnostics.subject import SourceLocation
from spvcheck._diagnostics.text import render_finding, unstyled
from spvcheck._inputs.origin import embedding_field

__all__ = ["Diagnostic", "Related", "SourceLocation"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _location_dict(source: SourceLocation | None) -> dict[str, Any] | None:
    return dict(vars(source)) if source else None


@dataclass(frozen=True)
class Related:
    """Another instruction that explains a diagnostic. Its fields mean what a `Diagnostic`'s do."""

    instruction: int | None
    word_offset: int
    message: str
    # A module gives equal diagnostics wherever it is read from.
    source: SourceLocation | None = field(default=None, compare=False)
    path: str | None = field(default=None, compare=False)
    stage: str | None = None
    module_index: int | None = None


def _related(note: Note) -> Related:
    subject = note.subject
    where = note.source, subject.path, subject.stage, subject.index
    return Related(note.instruction, note.word_offset or 0, note.message, *where)


@dataclass(frozen=True, eq=False, repr=False)
class Diagnostic:
    """An error or a warning. `str(diagnostic)` renders it as a compiler would."""

    _finding: Finding

    @property
    def rule(self) -> str:
        """The stable name of the rule, such as "atomic/pointee-type"."""
        return self._finding.rule

    @property
    def severity(self) -> str:
        """Either "error" or "warning"."""
        return self._finding.severity

    @property
    def message(self) -> str:
        """What is wrong. The wording may change between releases."""
        return self._finding.message

    @property
    def vuid(self) -> str | None:
        """The whole Vulkan valid usage id, under Vulkan and where the rule has one."""
        return self._finding.vuid

    @property
    def instruction(self) -> int | None:
        """The instruction's index from 0; None for the header or the module as a whole."""
        return self._finding.place.instruction

    @property
    def word_offset(self) -> int | None:
        """Where the instruction or header word is, in 4-byte words; None for the whole module."""
        return self._finding.place.word_offset

    @property
    def opcode(self) -> str | None:
        """That of the instruction, such as "OpLoad"."""
        return self._finding.place.opcode

    @property
    def result_id(self) -> int | None:
        """The id that the instruction defines."""
        return self._finding.place.result_id

    @property
    def function(self) -> str | None:
        """The name of the function that holds the instruction, or such as "%4" if it has none."""
        id_ = self.function_id
        return None if id_ is None else self._finding.place.subject.plain_name(id_)

    @property
    def function_id(self) -> int | None:
        """The id of that function."""
        return self._finding.place.function_id

    @property
    def source(self) -> SourceLocation | None:
        """The line of the assembly file, or else of the shader if debug information gives it."""
        return self._finding.place.source

    @property
    def path(self) -> str | None:
        """The file that holds the module; None for a buffer."""
        return self._finding.place.subject.path

    @property
    def stage(self) -> str | None:
        """In a pipeline, the stage that it is in, such as "vertex"."""
        return self._finding.place.subject.stage

    @property
    def module_index(self) -> int | None:
        """In a pipeline or a link, which of the modules given it is in, from 0."""
        return self._finding.place.subject.index

    @property
    def related(self) -> tuple[Related, ...]:
        """Other instructions that explain it, the most relevant first."""
        return tuple(map(_related, self._finding.notes))

    @property
    def help(self) -> str | None:
        """A change that removes it, where one is known for certain."""
        return self._finding.help

    def to_dict(self) -> dict[str, Any]:
        """The diagnostic as JSON-ready data."""
        related = [vars(other) | {"source": _location_dict(other.source)} for other in self.related]
        return {
            "rule": self.rule,
            "severity": self.severity,
            "message": self.message,
            "vuid": self.vuid,
            "instruction": self.instruction,
            "word_offset": self.word_offset,
            "opcode": self.opcode,
            "result_id": self.result_id,
            "function": self.function,
            "function_id": self.function_id,
            "source": _location_dict(self.source),
            "path": self.path,
            **embedding_field(self._finding.place.subject.origin),
            "stage": self.stage,
            "module_index": self.module_index,
            "related": related,
            "help": self.help,
        }

    def __str__(self) -> str:
        return render_finding(self._finding, unstyled)

    def __repr__(self) -> str:
        where = "" if self.instruction is None else f" at instruction {self.instruction}"
        return f"<Diagnostic {self.severity}[{self.rule}]{where}: {self.message}>"

    def _identity(self) -> tuple[object, ...]:
        place = self.stage, self.module_index, self.word_offset
        return self.rule, self.severity, self.vuid, place, self.message, self.related

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Diagnostic):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())
