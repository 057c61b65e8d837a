"""A pipeline layout: its descriptor bindings and its ranges of push constants."""

from __future__ import annotations

from dataclasses import astuple, dataclass

from spvcheck import _native
from spvcheck._api.validator import cached_validator
from spvcheck._base.cached import cached_property
from spvcheck._base.values import one_of, subset_of, uint32
from spvcheck._native import DESCRIPTOR_KINDS, STAGES
from spvcheck._pipeline.members import read_members
from spvcheck._pipeline.report import ModuleSetReport
from spvcheck._pipeline.target import pipeline_validator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from typing_extensions import Unpack

    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._pipeline.stage import Stage
    from spvcheck._settings.keywords import Settings
    from spvcheck.environments import Environment


def _stages(names: Iterable[str] | None) -> tuple[str, ...] | None:
    return None if names is None else subset_of("stage", names, STAGES)


@dataclass(frozen=True, init=False)
class Binding:
    """A binding of a descriptor set layout.

    Args:
        kind: Such as "uniform_buffer": a `VkDescriptorType` in lower case, without its prefix.
        count: The number of descriptors; for an inline uniform block, of bytes.
        stages: The stages that can use it; None for all.
    """

    set: int
    binding: int
    kind: str
    count: int
    stages: tuple[str, ...] | None

    def __init__(
        self, set: int, binding: int, kind: str, count: int = 1, stages: Iterable[str] | None = None
    ) -> None:
        vars(self).update(
            set=uint32("set", set),
            binding=uint32("binding", binding),
            kind=one_of("descriptor kind", kind, DESCRIPTOR_KINDS),
            count=uint32("count", count),
            stages=_stages(stages),
        )


@dataclass(frozen=True, init=False)
class PushRange:
    """A range of push constants, in bytes, and the stages that can read it; None for all."""

    offset: int
    size: int
    stages: tuple[str, ...] | None

    def __init__(self, offset: int, size: int, stages: Iterable[str] | None = None) -> None:
        vars(self).update(
            offset=uint32("offset", offset), size=uint32("size", size), stages=_stages(stages)
        )


@dataclass(frozen=True, init=False)
class Layout:
    """A pipeline layout. Its bindings and ranges are kept sorted, so their order is no matter."""

    bindings: tuple[Binding, ...]
    ranges: tuple[PushRange, ...]

    def __init__(self, bindings: Iterable[Binding], ranges: Iterable[PushRange] = ()) -> None:
        bindings, ranges = list(bindings), list(ranges)
        for name, items, kind in (("bindings", bindings, Binding), ("ranges", ranges, PushRange)):
            if strays := [item for item in items if not isinstance(item, kind)]:
                raise TypeError(f"{name} must be {kind.__name__}s, not {type(strays[0]).__name__}")
        vars(self).update(
            bindings=tuple(sorted(bindings, key=lambda each: (each.set, each.binding))),
            ranges=tuple(
                sorted(ranges, key=lambda each: (each.offset, each.size, each.stages or ()))
            ),
        )

    @staticmethod
    def of(
        stages: Iterable[Stage | Buffer | StrPath],
        env: str | Environment = "spv1.6",
        **settings: Unpack[Settings],
    ) -> Layout:
        """The smallest layout that serves the stages, which need not form one pipeline.

        A runtime array gets one descriptor. The other arguments are those of `spvcheck.validate`.

        Raises:
            InvalidModuleError: If a module is invalid, or no descriptor can serve a binding.
        """
        asked = pipeline_validator(cached_validator(env, dict(settings)))
        validator, members = read_members("stages", stages, asked)
        found, (bindings, ranges) = _native.smallest_layout(validator._checker, members)
        ModuleSetReport(found, validator, members).raise_if_invalid()
        return Layout([Binding(*each) for each in bindings], [PushRange(*each) for each in ranges])

    @cached_property
    def _native(self) -> tuple[list[object], list[object]]:
        return [*map(astuple, self.bindings)], [*map(astuple, self.ranges)]
