"""What the command says of a specialization constant's name that no module has."""

from __future__ import annotations

from spvcheck._cli.common import complain
from spvcheck._settings.constant_names import NameSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection


class GivenNames(NameSearch):
    def __init__(self, in_flags: Collection[int | str]) -> None:
        super().__init__()
        self._in_flags = in_flags

    def conclude(self, remark: Callable[[str], None]) -> bool:
        """Whether all is well. A configuration serves the whole project, of which a hook or a
        build checks a part, so a name that only it gives gets a remark.
        """
        missing = self.missing()
        for name, message in missing.items():
            if name in self._in_flags:
                complain(message)
            else:
                remark(f"no module of this run has the specialization constant {name!r}")
        return missing.keys().isdisjoint(self._in_flags)
