"""`cached_property`, without the lock that makes it twice as slow before Python 3.12."""

__all__ = ["cached_property"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:
        def __init__(self, compute):
            self._compute = compute
            self._name = compute.__name__
            self.__doc__ = compute.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            # Where two threads compute it, both get the first value.
            return instance.__dict__.setdefault(self._name, self._compute(instance))
