"""What the command says of a name in `--spec` or `--assume` that no module has."""

from __future__ import annotations

from spvcheck._cli.common import complain
from spvcheck._settings.names import NOUNS, NameSearch, names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping


class GivenNames(NameSearch):
    def __init__(self, flags: Mapping[str, object]) -> None:
        super().__init__()
        self._in_flags = names_in(flags)

    def conclude(self, remark: Callable[[str], None]) -> bool:
        """Whether all is well. A configuration serves the whole project, of which a hook or a
        build checks a part, so a name that only it gives gets a remark.
        """
        missing = self.missing()
        for (setting, name), message in missing.items():
            if (setting, name) in self._in_flags:
                complain(message)
            else:
                remark(f"no module of this run has the {NOUNS[setting]} {name!r}")
        return missing.keys().isdisjoint(self._in_flags)
