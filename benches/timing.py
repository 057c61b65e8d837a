"""What every job is given: the modules, and a fair way to time tools on them."""

import gc
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from statistics import geometric_mean
from typing import TypeVar

import spvcheck
from benches.corpora import Corpus, Module
from benches.peers import spirv_tools
from benches.tables import SPVCHECK, Row, literal, number, rate

T = TypeVar("T")
#: What does one job, by the name of the tool.
Tools = dict[str, Callable[..., object]]
#: A tool's arguments. A module stands for those of a validator.
Call = Module | tuple[object, ...]
#: Modules from this size are timed one by one, so that none of them decides its group's figure.
LARGE = 256_000
ROUNDS, TURN_SECONDS, SAMPLE = 5, 0.04, 300


def spread(items: Sequence[T], count: int) -> list[T]:
    """At most that many, evenly spaced."""
    count = min(count, len(items))
    return [items[n * len(items) // count] for n in range(count)]


def bind(tool: Callable[..., T], call: Call) -> Callable[[], T]:
    if not isinstance(call, Module):
        return partial(tool, *call)
    settings = {"scalar_block_layout": True} if call.scalar_block_layout else {}
    return partial(tool, call.data, call.env, **settings)


def _call_each(calls: list[Callable[[], object]]) -> None:
    for call in calls:
        call()


def turn(work: Callable[[], object], clock: Callable[[], float], at_least: float = 0) -> float:
    """The seconds of one call, which is repeated until the clock can tell."""
    calls, batch, start = 0, 1, clock()
    while True:
        for _ in range(batch):
            work()
        calls = batch = calls + batch
        if (taken := clock() - start) > at_least:
            return taken / calls


class Bench:
    def __init__(self, corpus: Corpus, is_quick: bool = False) -> None:
        self.corpus, self.is_quick = corpus, is_quick
        # Or the collector would walk the corpus in the turn of whoever allocates.
        gc.freeze()

    def scaled(self, count: int) -> int:
        """How much input to use, where a full run uses `count`."""
        return max(count // 100, 2) if self.is_quick else count

    def race(
        self,
        tools: Mapping[str, Callable[[], object]],
        clock: Callable[[], float] = time.process_time,
        rounds: int = ROUNDS,
    ) -> dict[str, float]:
        """Each tool's least seconds for a call. They take turns, as a machine's speed drifts."""
        rounds, at_least = (1, 0) if self.is_quick else (rounds, TURN_SECONDS)
        turns = [[turn(work, clock, at_least) for work in tools.values()] for _ in range(rounds)]
        return dict(zip(tools, map(min, zip(*turns, strict=True)), strict=True))

    def race_over(
        self, tools: Tools, calls: Sequence[Call], rounds: int = ROUNDS
    ) -> dict[str, float]:
        """The same for a pass over `calls`."""
        passes = {
            who: partial(_call_each, [bind(tool, call) for call in calls])
            for who, tool in tools.items()
        }
        return self.race(passes, rounds=rounds)

    @cached_property
    def samples(self) -> dict[str, list[Module]]:
        """Some modules of each group, which are not large, and which no validator rejects."""
        groups = defaultdict(list)
        for module in self.corpus.modules:
            if len(module.data) < LARGE:
                groups[module.group].append(module)
        valid = {
            group: [*filter(is_valid, spread(modules, self.scaled(SAMPLE)))]
            for group, modules in groups.items()
        }
        return {group: modules for group, modules in valid.items() if modules}

    def compare(
        self, task: str, tools: Tools, arguments: Callable[[Module], Call | None]
    ) -> list[Row]:
        """A row for each peer, over the samples for which there are arguments."""
        count, groups = 0, {}
        for group, modules in self.samples.items():
            calls = {module: call for module in modules if (call := arguments(module))}
            if calls:
                count += sum(len(module.data) for module in calls)
                groups[group] = self.race_over(tools, [*calls.values()])
        if not groups:
            return []
        total = {who: sum(seconds[who] for seconds in groups.values()) for who in tools}
        ours, rows = {"Task": task, SPVCHECK: rate(count, total[SPVCHECK])}, []
        for peer in (who for who in tools if who != SPVCHECK):
            ratios = sorted((s[peer] / s[SPVCHECK], literal(group)) for group, s in groups.items())
            theirs = {
                "Peer": f"{peer}, {rate(count, total[peer])}",
                "Times as fast": number(total[peer] / total[SPVCHECK]),
                "Mean of groups": number(geometric_mean(ratio for ratio, _ in ratios)),
                "Lowest": f"{number(ratios[0][0])}, {ratios[0][1]}",
                "Highest": f"{number(ratios[-1][0])}, {ratios[-1][1]}",
            }
            rows.append(ours | theirs)
        return rows or [ours]


def validators() -> Tools:
    """Each gives something true for a valid module."""
    peer = spirv_tools.load()
    return {SPVCHECK: spvcheck.validate} | ({"spirv-val": peer.validate} if peer else {})


def is_valid(module: Module) -> bool:
    return all(bind(validate, module)() for validate in validators().values())
