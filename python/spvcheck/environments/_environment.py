"""The description of a target."""

from spvcheck._record import Record


class Environment(Record):
    """A frozen description of a target."""

    name: str
    title: str
    api: str
    api_version: tuple[int, int]
    spirv_version: tuple[int, int]
    #: Those it takes without an extension; None for all.
    capabilities: frozenset[str] | None = None
    #: Pairs of a capability and another whose declaration makes it acceptable.
    unlocked_capabilities: frozenset[tuple[str, str]] = frozenset()
    #: The switches that always hold here.
    switches: frozenset[str] = frozenset()

    def _describe(self) -> dict[str, object]:
        """The environment's part of the description that `_native.Checker` compiles."""
        return {
            "title": self.title,
            "api": self.api,
            "api_version": self.api_version,
            "spirv_version": self.spirv_version,
            "capabilities": None if self.capabilities is None else list(self.capabilities),
            "unlocked_capabilities": list(self.unlocked_capabilities),
            "warnings_are_errors": False,
        }
