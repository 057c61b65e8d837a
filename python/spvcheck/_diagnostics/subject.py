"""The module that a report is about: its names and source lines, looked up on demand."""

from __future__ import annotations

import re

from spvcheck import _native
from spvcheck._base.printable import LONGEST_NAME, LONGEST_PATH, printable
from spvcheck._base.record import Record, lazy
from spvcheck._diagnostics.diagnostic import SourceLocation
from spvcheck._diagnostics.remedies import Remedies
from spvcheck._diagnostics.shader_source import ShaderSources
from spvcheck._inputs.origin import AssemblyOrigin, Origin, TextFault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._api.validator import Validator

# A quoted string is matched only so that what it holds is left alone.
_ID_OR_STRING = re.compile(r'"(?:[^"\\]|\\.)*"|%([0-9]{1,10})(?:\.([0-9]{1,10}))?')
_LARGEST_WORD = 2**32 - 1


class Subject(Record):
    module: bytes
    validator: Validator
    path: str | None
    origin: Origin | None

    @lazy
    def listing(self) -> _native.Listing:
        return _native.Listing(self.module, self._assembly.names if self._assembly else None)

    @lazy
    def sources(self) -> ShaderSources:
        return ShaderSources(self._debug_info.sources())

    @lazy
    def _debug_info(self) -> _native.DebugInfo:
        return _native.DebugInfo(self.module)

    @lazy
    def _remedies(self) -> Remedies:
        follows_target = self._assembly is not None and self._assembly.follows_target
        return Remedies(self.module, self.validator, follows_target)

    @property
    def _assembly(self) -> AssemblyOrigin | None:
        return self.origin if isinstance(self.origin, AssemblyOrigin) else None

    def remedy(self, rule: str, word_offset: int | None) -> str | None:
        """A switch, limit or target under which this error is gone."""
        return self._remedies.find((rule, word_offset))

    def with_names(self, text: str) -> str:
        """Text from the core, with names for its `%12` and `%12.3`."""
        if "%" in text and not isinstance(self.origin, TextFault):
            text = _ID_OR_STRING.sub(self._spell, text)
        return printable(text)

    def table_cell(self, text: str) -> str:
        """Like `with_names`, but a member alone goes by its own name: the rows share a struct."""
        match = _ID_OR_STRING.fullmatch(text)
        if match is None or match[2] is None:
            return self.with_names(text)
        member = self._debug_info.name(int(match[1]), int(match[2]))
        return printable(member or match[2], LONGEST_NAME)

    def _spell(self, match: re.Match[str]) -> str:
        if match[1] is None or max(int(match[1]), int(match[2] or 0)) > _LARGEST_WORD:
            return match[0]
        id_ = int(match[1])
        listed = "%" + printable(self.listing.name(id_), LONGEST_NAME)
        if match[2] is None:
            return listed
        member = self._debug_info.name(id_, int(match[2]))
        if member is None:
            return f"member {match[2]} of {listed}"
        struct = self._debug_info.name(id_, None) or listed
        return f"`{printable(struct, LONGEST_NAME)}.{printable(member, LONGEST_NAME)}`"

    def text_location(self, instruction: int | None) -> SourceLocation | None:
        """Where the instruction, or the fault in the text, is in the file that was read."""
        origin, path = self.origin, self.path or ""
        if isinstance(origin, TextFault):
            return SourceLocation(path, origin.line, origin.column)
        if origin is None or instruction is None or instruction >= len(origin.positions):
            return None
        return SourceLocation(path, *origin.positions[instruction])

    def shader_location(self, word_offset: int) -> SourceLocation | None:
        """Where the instruction comes from, according to the module's debug information."""
        stated = self._debug_info.line(word_offset) or self._search_source(word_offset)
        if stated is None:
            return None
        file, line, column = stated
        return SourceLocation(printable(file, LONGEST_PATH), line, column or None)

    def _search_source(self, word_offset: int) -> tuple[str, int, int] | None:
        """OpLine rarely covers declarations, but their names can be found in embedded source."""
        info = self._debug_info
        id_, member = info.subject(word_offset) or (0, None)
        name = info.name(id_, None)
        if name is None or not info.is_declaration(id_):
            return None
        return self.sources.declaration(name, None if member is None else info.name(id_, member))
