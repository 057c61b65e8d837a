"""The facts about a target. `Environment` adds the ways to make and use one."""

from spvcheck._base.frozen import Record

Version = tuple[int, int]

# How much a target tells about devices: what its version guarantees; all that one device has; or
# nothing, as it is there to list what a module asks for.
GUARANTEES, COMPLETE, WANTED = "guarantees", "complete", "wanted"


class Description(Record):
    name: str
    title: str
    api: str
    api_version: Version
    spirv_version: Version
    #: Those it takes without an extension; None for all.
    capabilities: frozenset[str] | None = None
    #: Pairs of a capability and another whose declaration makes it acceptable.
    unlocked_capabilities: frozenset[tuple[str, str]] = frozenset()
    #: The switches that always hold here.
    switches: frozenset[str] = frozenset()
    #: The API's extensions and features that it is known to have.
    extensions: frozenset[str] = frozenset()
    features: frozenset[str] = frozenset()
    #: Pairs of a limit's name and its value. A limit that is not here is not checked.
    limits: frozenset[tuple[str, int]] = frozenset()
    _knowledge: str = GUARANTEES
    #: Whether a file or a profile describes it, so that a switch cannot stand in for a feature.
    _is_given: bool = False
