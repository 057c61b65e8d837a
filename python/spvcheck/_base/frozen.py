"""Immutable classes without `dataclasses`, whose import takes about as long as Python's start."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar

    from typing_extensions import Self, dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


@dataclass_transform(frozen_default=True)
class Frozen:
    """A subclass sets its attributes through `vars(self)`."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise _refusal(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise _refusal(f"cannot delete field {name!r}")


def _refusal(message: str) -> AttributeError:
    from dataclasses import FrozenInstanceError

    return FrozenInstanceError(message)


class Record(Frozen):
    """Like a frozen dataclass, it is made of, compared by and shown as its annotated fields."""

    _defaults: ClassVar[dict[str, Any]] = {}
    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._fields = (*dict.fromkeys([*cls._fields, *cls.__annotations__]),)
        cls._defaults = {name: getattr(cls, name) for name in cls._fields if hasattr(cls, name)}
        cls.__match_args__ = cls._fields  # type: ignore[assignment, misc]

    def __init__(self, *values: object, **named: object) -> None:
        fields = self._fields
        given = dict(**dict(zip(fields, values, strict=False)), **named)
        whole = self._defaults | given
        if len(values) > len(fields) or whole.keys() != {*fields}:
            raise TypeError(f"{type(self).__name__}() takes {', '.join(fields)}")
        vars(self).update({name: whole[name] for name in fields})

    def _replace(self, **changes: object) -> Self:
        return type(self)(**vars(self) | changes)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash((*vars(self).values(),))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__qualname__}({fields})"
