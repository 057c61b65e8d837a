"""A module that diagnostics are about: its names and source lines, looked up on demand."""

from __future__ import annotations

from spvcheck import _native
from spvcheck._base.cached import cached_property
from spvcheck._base.frozen import Record
from spvcheck._base.printable import LONGEST_NAME, LONGEST_PATH, printable
from spvcheck._diagnostics.remedies import Remedies
from spvcheck._inputs.origin import AssemblyOrigin, Origin, TextFault
from spvcheck._settings.compiled import CompiledSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spvcheck._diagnostics.shader_source import ShaderSources


class SourceLocation(Record):
    """A place in a shader's source or in an assembly file. Lines and columns count from 1."""

    #: As the module or the caller gave it. `str(location)` escapes what a terminal would act on.
    file: str
    line: int
    column: int | None = None

    def __str__(self) -> str:
        return file_and_line(self) + (f":{self.column}" if self.column else "")


def file_and_line(location: SourceLocation) -> str:
    return f"{printable(location.file, LONGEST_PATH)}:{location.line}"


class DebugInformation:
    """What a module says of itself, read when it is first asked for."""

    def __init__(self, module: bytes) -> None:
        self.module = module

    @cached_property
    def sources(self) -> ShaderSources:
        from spvcheck._diagnostics.shader_source import ShaderSources

        return ShaderSources(self._embedded_files)

    @cached_property
    def _embedded_files(self) -> list[tuple[str, str]]:
        return self.debug_info.sources()

    @cached_property
    def debug_info(self) -> _native.DebugInfo:
        return _native.DebugInfo(self.module)

    def shader_location(self, word_offset: int) -> SourceLocation | None:
        """Where the instruction comes from, according to the module's debug information."""
        if stated := self.debug_info.line(word_offset):
            return SourceLocation(stated["file"], stated["line"], stated["column"] or None)
        # OpLine rarely covers declarations, but their names can be found in embedded source.
        declared = self.debug_info.declaration(word_offset) if self._embedded_files else None
        place = declared and self.sources.declaration(declared["name"], declared["member"])
        return SourceLocation(*place) if place else None


class Subject(DebugInformation):
    """`stage` and `index` tell apart the modules of a pipeline or a link."""

    def __init__(
        self,
        module: bytes,
        settings: CompiledSettings,
        path: str | None,
        origin: Origin | None,
        stage: str | None = None,
        index: int | None = None,
    ) -> None:
        super().__init__(module)
        self.path = path
        self.origin = origin
        self.stage = stage
        self.index = index
        self._settings = settings
        self._assembly = origin if isinstance(origin, AssemblyOrigin) else None

    def __reduce__(self) -> tuple[object, ...]:
        given = self.module, self._settings, self.path, self.origin, self.stage, self.index
        return Subject, given

    @cached_property
    def listing(self) -> _native.Listing:
        return _native.Listing(self.module, self._assembly.names if self._assembly else None)

    @cached_property
    def _remedies(self) -> Remedies:
        follows_target = self._assembly is not None and self._assembly.follows_target
        return Remedies(self.module, self._settings, follows_target, self.debug_info.is_from_hlsl())

    def remedy(self, rule: str, word_offset: int | None) -> str | None:
        """A switch, limit or target under which this error is gone."""
        return self._remedies.find((rule, word_offset))

    def spell(self, text: _native._Text, for_author: bool = False) -> str:
        """Text from the extension, with names for its ids: the listing's, or the shader's own."""
        name, spelt = self._source_name if for_author else self._name, ""
        for piece in text:
            spelt += printable(piece) if isinstance(piece, str) else name(**piece)
        return spelt

    def table_cell(self, text: _native._Text) -> str:
        """Like `spell`, but a member alone goes by its own name: the rows share a struct."""
        match text:
            case [{"id": int(id_), "member": int(member)}]:
                return printable(self.debug_info.name(id_, member) or str(member), LONGEST_NAME)
        return self.spell(text)

    def plain_name(self, id: int) -> str:
        """What OpName says, or else the listing's name with its `%`."""
        return self.debug_info.name(id, None) or self._name(id, None)

    def _source_name(self, id: int, member: int | None) -> str:
        name = self.debug_info.name(id, member)
        return f"`{printable(name, LONGEST_NAME)}`" if name else self._name(id, member)

    def _name(self, id: int, member: int | None) -> str:
        listed = "%" + printable(self.listing.name(id), LONGEST_NAME)
        if member is None:
            return listed
        member_name = self.debug_info.name(id, member)
        if member_name is None:
            return f"member {member} of {listed}"
        struct = self.debug_info.name(id, None) or listed
        return f"`{printable(struct, LONGEST_NAME)}.{printable(member_name, LONGEST_NAME)}`"

    def text_location(self, instruction: int | None) -> SourceLocation | None:
        """Where the instruction, or the fault in the text, is in the file that was read."""
        origin, path = self.origin, self.path or ""
        if isinstance(origin, TextFault):
            return SourceLocation(path, origin.line, origin.column)
        assembly = self._assembly
        if assembly is None or instruction is None or instruction >= len(assembly.positions):
            return None
        return SourceLocation(path, *assembly.positions[instruction])
