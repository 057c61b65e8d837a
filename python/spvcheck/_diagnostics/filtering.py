"""Leaves out the findings that a comment ignores or a baseline lists."""

from __future__ import annotations

from collections import Counter
from functools import cache

from spvcheck._diagnostics.ignore_comments import ignored_by
from spvcheck._diagnostics.source_lines import SourceLines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from spvcheck import _native
    from spvcheck._diagnostics.finding import Finding
    from spvcheck._settings.baseline import Matched
    from spvcheck._settings.compiled import CompiledSettings

    #: As the extension gave it, and in the user's terms.
    Pair = tuple[_native._Diagnostic, Finding]


class Filter:
    def __init__(self, settings: CompiledSettings) -> None:
        self._settings = settings
        self._lines = SourceLines(settings._settings.get("source_root", ()))

    def without_ignored(self, pairs: Sequence[Pair]) -> list[Pair]:
        kept = []
        for raw, found in pairs:
            places = (found.place, *found.notes) if found.raw["can_be_ignored"] else ()
            said = [ignored_by(self._lines.code_and_comments(place)[1]) for place in places]
            if any(found.rule in rules for rules, _ in said):
                continue
            mistake = next((mistakes[0] for _, mistakes in said if mistakes), None)
            kept.append((_with_help(raw, mistake) if mistake else raw, found))
        return kept

    def without_listed(self, pairs: list[Pair], matched: Matched, path: str | None) -> list[Pair]:
        if (baseline := self._settings._baseline) is None:
            return pairs
        from spvcheck._diagnostics.baseline_matching import entry_of, listed

        ranks = [rank for rank, (raw, _) in enumerate(pairs) if not raw["is_blocking"]]
        name_of = cache(baseline.module_name)
        entries = [entry_of(pairs[rank][1], name_of, self._lines, path) for rank in ranks]
        accepted = {ranks[index] for index in listed(entries, baseline, matched)}
        return [pair for rank, pair in enumerate(pairs) if rank not in accepted]

    def within_max_errors(self, pairs: Sequence[Pair]) -> list[_native._Diagnostic]:
        kept, counts = [], Counter[str]()
        for raw, _ in pairs:
            counts[raw["severity"]] += 1
            if counts[raw["severity"]] <= self._settings._max_errors:
                kept.append(raw)
        return kept


def _with_help(raw: _native._Diagnostic, mistake: str) -> _native._Diagnostic:
    advice = f"mend the `spvcheck: ignore` comment: {mistake}"
    return {**raw, "help": [*raw["help"], "; or ", advice] if raw["help"] else [advice]}
