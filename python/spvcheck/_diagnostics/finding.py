"""A finding, put in the user's terms when it is first read. Every format shows this."""

from __future__ import annotations

from collections.abc import Sequence

from spvcheck import _native
from spvcheck._base.cached import cached_property
from spvcheck._base.reading import MAGIC_NUMBERS
from spvcheck._diagnostics.subject import SourceLocation, Subject, file_and_line
from spvcheck._inputs.origin import module_name
from spvcheck._inputs.trailing import describe_trailing
from spvcheck._inputs.wide_arrays import describe_wide_array

_HEADER_WORDS = 5


class Place:
    """An instruction, a word of the header, or a whole module."""

    def __init__(self, subject: Subject, location: _native._Location | None) -> None:
        self.subject = subject
        self.instruction = location["instruction"] if location else None
        self.word_offset = location["word_offset"] if location else None
        #: Where its instruction starts, if it is one: never 0, as the header comes first.
        self.start = None if self.instruction is None else self.word_offset
        #: The word at fault within the instruction.
        self.operand_word = location["operand_word"] if location else None
        #: In the assembly or hex dump that was read.
        self.in_text = subject.text_location(self.instruction) if subject.origin else None

    @property
    def opcode(self) -> str | None:
        return self.subject.debug_info.opcode(self.start) if self.start else None

    @property
    def result_id(self) -> int | None:
        return self.subject.debug_info.result_id(self.start) if self.start else None

    @property
    def function_id(self) -> int | None:
        return self.subject.debug_info.function_id(self.start) if self.start else None

    @cached_property
    def in_shader(self) -> SourceLocation | None:
        return self.subject.shader_location(self.start) if self.start else None

    @property
    def source(self) -> SourceLocation | None:
        return self.in_text or self.in_shader

    @property
    def in_module(self) -> str:
        """Such as `a.spv, instruction 44` or `a.spvasm:12:1`."""
        subject, in_text = self.subject, self.in_text
        name = str(in_text) if in_text else module_name(subject.path, subject.origin)
        parts = [name] if name else []
        if subject.stage:
            parts.append(f"{subject.stage} stage")
        elif not parts and subject.index is not None:
            parts.append(f"module {subject.index}")
        if not in_text and self.instruction is not None:
            parts.append(f"instruction {self.instruction}")
        elif not in_text and self.word_offset is not None:
            is_module = subject.module.startswith(MAGIC_NUMBERS)
            is_header = is_module and self.word_offset < _HEADER_WORDS
            parts.append(f"{'header ' * is_header}byte {4 * self.word_offset}")
        return ", ".join(parts)

    def __str__(self) -> str:
        return self.in_module + (f" ({file_and_line(self.in_shader)})" if self.in_shader else "")


class Note(Place):
    """A place that explains a finding."""

    def __init__(self, subject: Subject, raw: _native._Related, for_author: bool) -> None:
        super().__init__(subject, raw["location"])
        self.message = subject.spell(raw["message"], for_author)


class Incomplete(Place):
    """An analysis of a module that stopped early."""

    def __init__(self, subject: Subject, message: _native._Text) -> None:
        super().__init__(subject, None)
        self.message = subject.spell(message)

    def __str__(self) -> str:
        return f"{self.in_module}: {self.message}" if self.in_module else self.message


class Finding:
    """`related_subjects` has the module of each related place, if they are not all `subject`."""

    def __init__(
        self,
        raw: _native._Diagnostic,
        subject: Subject,
        related_subjects: Sequence[Subject] | None = None,
    ) -> None:
        self.rule = raw["rule"]
        self.severity = raw["severity"]
        self.vuid = raw["vuid"]
        self.place = Place(subject, raw["location"])
        # A lint is a fault of the shader's source, where an error is often its compiler's.
        self._for_author = raw["is_lint"]
        self.raw = raw
        self._subject = subject
        self._related_subjects = related_subjects
        self._may_be_foreign = self.rule.startswith(("binary/", "version/"))

    def __reduce__(self) -> tuple[object, ...]:
        return Finding, (self.raw, self._subject, self._related_subjects)

    @cached_property
    def message(self) -> str:
        foreign = self._may_be_foreign and self._foreign_input
        return foreign[0] if foreign else self._subject.spell(self.raw["message"], self._for_author)

    @cached_property
    def notes(self) -> list[Note]:
        if not (related := self.raw["related"]):
            return []
        subjects = self._related_subjects or [self._subject] * len(related)
        return [Note(*pair, self._for_author) for pair in zip(subjects, related, strict=True)]

    @property
    def anchor(self) -> Place:
        """Where an editor shows it: a decoration has no source line, but what it is on may."""
        near = (note for note in self.notes if note.subject is self._subject and note.source)
        return self.place if self.place.source else next(near, self.place)

    @property
    def notes_elsewhere(self) -> list[Note]:
        """Those in other modules. The message is only half told without them."""
        return [note for note in self.notes if note.subject is not self._subject]

    @cached_property
    def help(self) -> str | None:
        if self._may_be_foreign and self._foreign_input:
            return self._foreign_input[1]
        stated = self._subject.spell(self.raw["help"] or [], self._for_author)
        is_error = self.severity == "error" and not self.raw["is_lint"]
        tried = self._subject.remedy(self.rule, self.place.word_offset) if is_error else None
        return f"{stated}; alternatively, {tried}" if stated and tried else stated or tried

    @property
    def table(self) -> list[list[str]]:
        return [[self._subject.table_cell(cell) for cell in row] for row in self.raw["table"]]

    @cached_property
    def _foreign_input(self) -> tuple[str, str | None] | None:
        """A message and help for input that is something other than a binary module."""
        module, place = self._subject.module, self.place
        if place.instruction is not None:
            return describe_trailing(module, 4 * (place.word_offset or 0))
        if self.rule == "binary/length":
            return describe_trailing(module, None)
        widened = describe_wide_array(module)
        if widened or self.rule != "binary/magic-number":
            return widened
        from spvcheck._inputs.foreign import describe

        return describe(module)
