"""What modules ask for, before a version and the names that provide it are chosen."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from spvcheck._devices.choosing import Demands, choose, versions
from spvcheck._devices.requirements import Requirements
from spvcheck._devices.wording import module_list
from spvcheck._diagnostics.assumed import AssumedConstant
from spvcheck.environments._apis import catalog
from spvcheck.environments._catalog import is_extension, merge_limits
from spvcheck.environments._description import Version


@dataclass(frozen=True)
class Needs:
    api: str
    #: The oldest version of the API whose rules allow it.
    oldest: Version
    spirv_version: Version
    demands: Demands
    limits: dict[str, int]
    #: For each limit, what asks for its value.
    reasons: dict[str, str]
    assumed_constants: tuple[AssumedConstant, ...]

    def requirements(self) -> Requirements:
        for target in (each for each in versions(self.api) if each.api_version >= self.oldest):
            if (chosen := choose(target, self.demands)) is not None:
                break
        chosen, features = chosen or {}, catalog(self.api).features
        others = {name for name in chosen if not is_extension(name)}
        return Requirements(
            env=target.name,
            api=self.api,
            api_version=target.api_version,
            spirv_version=self.spirv_version,
            extensions=tuple(sorted(chosen.keys() - others)),
            features=tuple(sorted(others.intersection(features))),
            capabilities=tuple(sorted(others.difference(features))),
            limits=dict(sorted(self.limits.items())),
            reasons=dict(sorted((self.reasons | chosen).items())),
            assumed_constants=self.assumed_constants,
        )


def combined(by_path: Mapping[str, Needs]) -> list[Needs]:
    """For each API, what all its modules need together. The reasons name the modules."""
    by_api: dict[str, dict[str, Needs]] = defaultdict(dict)
    for path, needs in by_path.items():
        by_api[needs.api][path] = needs
    return [_sum(api, modules) for api, modules in by_api.items()]


def _sum(api: str, by_path: Mapping[str, Needs]) -> Needs:
    limits: dict[str, int] = {}
    for needs in by_path.values():
        merge_limits(limits, needs.limits)
    demanding: dict[tuple[str, ...], list[str]] = defaultdict(list)
    at_limit: dict[str, list[str]] = defaultdict(list)
    for path, needs in by_path.items():
        for names in needs.demands:
            demanding[names].append(path)
        for name in (name for name, value in needs.limits.items() if value == limits[name]):
            at_limit[name].append(path)
    return Needs(
        api,
        max(needs.oldest for needs in by_path.values()),
        max(needs.spirv_version for needs in by_path.values()),
        {names: module_list(paths, 1) for names, paths in demanding.items()},
        limits,
        {name: module_list(paths, 1) for name, paths in at_limit.items()},
        (*dict.fromkeys(each for needs in by_path.values() for each in needs.assumed_constants),),
    )
