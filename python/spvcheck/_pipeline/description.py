"""What an application says about a pipeline: its stages and its layout."""

from __future__ import annotations

import os
from dataclasses import dataclass

from spvcheck._base.reading import bytes_of
from spvcheck._base.values import whole_number
from spvcheck._settings.options import specialization

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Mapping

    from typing_extensions import Unpack

    from spvcheck._base.buffers import Buffer
    from spvcheck._base.reading import StrPath
    from spvcheck._settings.keywords import Settings
    from spvcheck.environments import Environment

#: In the order in which they run.
STAGES = (
    *("vertex", "tess-control", "tess-evaluation", "geometry", "task", "mesh", "fragment"),
    *("compute", "ray-generation", "intersection", "any-hit", "closest-hit", "miss", "callable"),
)
KINDS = (
    *("sampler", "combined_image_sampler", "sampled_image", "storage_image"),
    *("uniform_texel_buffer", "storage_texel_buffer", "uniform_buffer", "storage_buffer"),
    *("uniform_buffer_dynamic", "storage_buffer_dynamic", "input_attachment"),
    *("inline_uniform_block", "acceleration_structure", "tensor", "mutable"),
    *("sample_weight_image", "block_match_image"),
)


def word(name: str, value: object) -> int:
    return whole_number(name, value, 0, 2**32 - 1)


def one_of(what: str, name: object, known: Collection[str]) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a {what} is named by a str, not by {type(name).__name__}")
    if name not in known:
        from spvcheck._base.suggest import unknown

        raise ValueError(unknown(what, name, known))
    return name


def some_of(what: str, names: Iterable[str], known: Collection[str]) -> tuple[str, ...]:
    """In the order of `known`. One name stands for itself, not for its characters."""
    if not hasattr(names, "__iter__"):
        raise TypeError(f"{what}s must be a list of names, not {type(names).__name__}")
    given = {one_of(what, name, known) for name in ([names] if isinstance(names, str) else names)}
    return tuple(name for name in known if name in given)


def _stages(names: Iterable[str] | None) -> tuple[str, ...] | None:
    return None if names is None else some_of("stage", names, STAGES)


def module_or_path(module: Buffer | StrPath) -> bytes | str:
    """A buffer is copied, so that what holds it is immutable and picklable."""
    if isinstance(module, str | os.PathLike):
        return os.fsdecode(module)
    try:
        return bytes_of(module)
    except TypeError:
        raise TypeError(f"a module is a buffer or a path, not {type(module).__name__}") from None


def native_name(entry_point: str | None) -> bytes | None:
    return None if entry_point is None else entry_point.encode("utf-8", "replace")


@dataclass(frozen=True, init=False, repr=False)
class Stage:
    """An entry point of a module, as one stage of a pipeline.

    Args:
        module: A buffer, or the path of a binary module, of assembly or of a hex dump.
        entry_point: Its name. With neither this nor `stage`, every entry point is a stage.
        stage: Such as "vertex". It tells apart entry points that share a name.
        specialize: Values of specialization constants by SpecId.
    """

    module: bytes | str
    entry_point: str | None
    stage: str | None
    specialize: Mapping[int, int | float] | None

    def __init__(
        self,
        module: Buffer | StrPath,
        entry_point: str | None = None,
        stage: str | None = None,
        specialize: Mapping[int, int | float] | None = None,
    ) -> None:
        if not isinstance(entry_point, str | None):
            raise TypeError(f"entry_point must be a str, not {type(entry_point).__name__}")
        vars(self).update(
            module=module_or_path(module),
            entry_point=entry_point,
            stage=None if stage is None else one_of("stage", stage, STAGES),
            specialize=None if specialize is None else specialization(specialize),
        )
        if isinstance(self.module, bytes) and specialize is None:
            # The core reads this itself, where there is no file to read first.
            vars(self)["_input"] = self.module, native_name(entry_point), stage, None

    def __repr__(self) -> str:
        shown = repr(self.module) if isinstance(self.module, str) else f"<{len(self.module)} bytes>"
        given = [(name, getattr(self, name)) for name in ("entry_point", "stage", "specialize")]
        return f"Stage({shown}{''.join(f', {k}={v!r}' for k, v in given if v is not None)})"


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
            set=word("set", set),
            binding=word("binding", binding),
            kind=one_of("descriptor kind", kind, KINDS),
            count=word("count", count),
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
            offset=word("offset", offset), size=word("size", size), stages=_stages(stages)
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
        from spvcheck._pipeline.checking import smallest_layout

        return smallest_layout(stages, env, dict(settings))
