"""What `dataclasses` and `functools` would give, without their 15 ms of imports."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from functools import cached_property as lazy
    from typing import Any, ClassVar, NoReturn

    from typing_extensions import Self, dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls

    class lazy:
        """A property that is computed once."""

        def __init__(self, compute):
            self._compute = compute
            self.__doc__ = compute.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            return vars(instance).setdefault(self._compute.__name__, self._compute(instance))


__all__ = ["Frozen", "Record", "lazy"]


class Frozen:
    """Refuses assignment. A subclass sets its attributes through `vars(self)`."""

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")


@dataclass_transform(frozen_default=True)
class Record(Frozen):
    """A frozen dataclass: the annotations of a subclass are its fields."""

    _fields: ClassVar[tuple[str, ...]]
    _values: tuple[object, ...]

    def __init_subclass__(cls) -> None:
        cls._fields = tuple(cls.__annotations__)

    def __init__(self, *values: Any, **named: Any) -> None:
        cls = type(self)
        try:
            rest = cls._fields[len(values) :]
            values += tuple(named.pop(name) if name in named else vars(cls)[name] for name in rest)
        except KeyError as missing:
            raise TypeError(f"{cls.__name__} needs {missing}") from None
        if named or len(values) > len(cls._fields):
            raise TypeError(f"{cls.__name__} takes only {', '.join(cls._fields)}, once each")
        vars(self).update(zip(cls._fields, values, strict=True), _values=values)

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self._values, strict=True))

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), self._values

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
