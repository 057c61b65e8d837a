"""One finding, put in the user's terms when it is first read."""

from __future__ import annotations

from spvcheck._base.record import Frozen, Record, lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spvcheck import _native
    from spvcheck._diagnostics.subject import Subject


class SourceLocation(Record):
    """A place in a shader's source or in an assembly file. Lines and columns count from 1."""

    file: str
    line: int
    column: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" + (f":{self.column}" if self.column else "")


class Related(Record):
    """Another instruction that explains a diagnostic."""

    instruction: int | None
    word_offset: int
    message: str


class Diagnostic(Frozen):
    """An error or a warning. `str(diagnostic)` renders it as a compiler would."""

    #: The stable name of the rule, such as "atomic/pointee-type".
    rule: str
    #: "error" or "warning".
    severity: str
    #: The whole Vulkan valid usage id, under Vulkan and where the rule has one.
    vuid: str | None
    #: The instruction's index from 0; None for the header or the module as a whole.
    instruction: int | None
    #: Where the instruction or header word is, in 4-byte words; None for the whole module.
    word_offset: int | None
    #: The word at fault within the instruction.
    _operand_word: int | None
    _raw: _native._Diagnostic
    _subject: Subject

    def __init__(self, _raw: _native._Diagnostic, _subject: Subject) -> None:
        rule, severity, _, vuid, location, *_ = _raw
        instruction, word_offset, operand_word = location or (None, None, None)
        vars(self).update(
            rule=rule,
            severity=severity,
            vuid=vuid,
            instruction=instruction,
            word_offset=word_offset,
            _operand_word=operand_word,
            _raw=_raw,
            _subject=_subject,
        )

    @lazy
    def message(self) -> str:
        """What is wrong. The wording may change between releases."""
        foreign = self._foreign_input
        return foreign[0] if foreign else self._subject.with_names(self._raw[2])

    @lazy
    def source(self) -> SourceLocation | None:
        """The line of the assembly file, or else of the shader if debug information gives it."""
        return self._subject.text_location(self.instruction) or self._shader_source

    @lazy
    def related(self) -> tuple[Related, ...]:
        """Other instructions that explain it, the most telling first."""
        with_names = self._subject.with_names
        return tuple(Related(at[0], at[1], with_names(message)) for at, message in self._raw[5])

    @lazy
    def help(self) -> str | None:
        """A change that removes it, where one is known for certain."""
        if self._foreign_input:
            return self._foreign_input[1]
        stated = self._raw[6] and self._subject.with_names(self._raw[6])
        is_error = self.severity == "error"
        tried = self._subject.remedy(self.rule, self.word_offset) if is_error else None
        return "; alternatively, ".join(filter(None, (stated, tried))) or None

    @lazy
    def _foreign_input(self) -> tuple[str, str | None] | None:
        """A message and help for input that is something other than a binary module."""
        if self.rule != "binary/magic-number":
            return None
        from spvcheck._inputs.foreign import describe

        return describe(self._subject.module)

    @lazy
    def _shader_source(self) -> SourceLocation | None:
        if self.instruction is None or self.word_offset is None:
            return None
        return self._subject.shader_location(self.word_offset)

    @property
    def _table(self) -> list[list[str]]:
        return [[self._subject.table_cell(cell) for cell in row] for row in self._raw[7]]

    def to_dict(self) -> dict[str, Any]:
        """The diagnostic as JSON-ready data."""
        return {
            "rule": self.rule,
            "severity": self.severity,
            "message": self.message,
            "vuid": self.vuid,
            "instruction": self.instruction,
            "word_offset": self.word_offset,
            "source": self.source and self.source._asdict(),
            "related": [other._asdict() for other in self.related],
            "help": self.help,
        }

    def __str__(self) -> str:
        from spvcheck._diagnostics.text import plain, render_diagnostic

        return render_diagnostic(self, plain)

    def __repr__(self) -> str:
        where = "" if self.instruction is None else f" at instruction {self.instruction}"
        return f"<Diagnostic {self.severity}[{self.rule}]{where}: {self.message}>"

    def _identity(self) -> tuple[object, ...]:
        return self.rule, self.severity, self.vuid, self.word_offset, self.message, self.related

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Diagnostic):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        return Diagnostic, (self._raw, self._subject)
