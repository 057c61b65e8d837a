"""Which findings a baseline lists."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, product

from spvcheck._diagnostics.finding import Finding, Place
from spvcheck._diagnostics.source_lines import SourceLines
from spvcheck._inputs.origin import Embedding
from spvcheck._settings.baseline import Baseline, Entry, Matched

_LONGEST_TEXT = 200
_STRING_OR_ID = r'("(?:\\.|[^"\\])*")|^%\S+ = | %\S+'
# Their operands can be line numbers, or the source itself.
_WITH_SOURCE_OPERANDS = r"OpExtInst\w* Debug\w+|OpLine\b|OpSource\w*|OpString"
_NUMBER = r"(?<![\w.])\d+(?:\.\d+)?\b"

#: Which of `Entry.details` an entry has.
_Mask = tuple[bool, ...]


def entry_of(
    found: Finding, name_of: Callable[[str | None], str], lines: SourceLines, whole: str | None
) -> Entry:
    """With no id, line number or value of a witness. `whole` is for a pipeline's own fault."""
    subject, offset = found.place.subject, found.place.word_offset
    places = [found.place, *(note for note in found.notes if note.subject is subject)]
    code = (lines.code_and_comments(place)[0] for place in places if place.in_shader)
    function = subject.debug_info.function_name(offset or 0) or ""
    module = name_of(whole if subject.index is None else subject.path)
    others = {name_of(note.subject.path) for note in found.notes_elsewhere} - {module}
    return Entry(
        module=module,
        members=subject.origin.members if isinstance(subject.origin, Embedding) else (),
        rule=found.rule,
        other_modules=(*sorted(others),),
        instruction=_without_ids(found.place)[:_LONGEST_TEXT],
        # glslang adds the types of the parameters.
        function=function.partition("(")[0][:_LONGEST_TEXT],
        # Compilers number their temporaries.
        name=next(filter(None, _names(found, places)), "").rstrip("0123456789")[:_LONGEST_TEXT],
        source=next(code, "")[:_LONGEST_TEXT],
        message=re.sub(_NUMBER, "N", found.message),
    )


def _without_ids(place: Place) -> str:
    """Such as `OpDecorate Location 2`."""
    if not place.start:
        return ""
    text, _, _ = place.subject.listing.instruction(place.start)
    text = re.sub(_STRING_OR_ID, r"\1", text.strip())
    return start[0] if (start := re.match(_WITH_SOURCE_OPERANDS, text)) else text


def _names(found: Finding, places: Sequence[Place]) -> Iterator[str | None]:
    """Those that the places declare, and then those in the message."""
    debug_info = found.place.subject.debug_info
    for place in places:
        if place.word_offset and (declared := debug_info.declaration(place.word_offset)):
            yield ".".join(filter(None, (declared["name"], declared["member"])))
    for piece in found.raw["message"]:
        if not isinstance(piece, str):
            yield debug_info.name(**piece)


def listed(entries: Sequence[Entry], baseline: Baseline, matched: Matched) -> set[int]:
    """The indexes of the entries that the baseline has room for, which it adds to `matched`."""
    if baseline.entries is None:
        for entry in entries:
            matched[entry] = matched.get(entry, 0) + 1
        return {*range(len(entries))}
    modules = dict.fromkeys(entry.module for entry in entries)
    known = [entry for module in modules for entry in baseline.by_module.get(module, ())]
    ours, theirs = _by_mask(entries), _by_mask(known)
    accepted: set[int] = set()
    # The closest matches come first, so that a vague finding does not take a precise one's entry.
    for our_mask, their_mask in sorted(product(ours, theirs), key=_closeness, reverse=True):
        shared = [*map(min, our_mask, their_mask)]
        room = defaultdict(list)
        for entry in (known[rank] for rank in theirs[their_mask]):
            if matched.get(entry, 0) < baseline.counts[entry]:
                room[_signature(entry, shared)].append(entry)
        for rank in ours[our_mask]:
            candidates = room.get(_signature(entries[rank], shared))
            if candidates and rank not in accepted:
                accepted.add(rank)
                matched[candidates[-1]] = used = matched.get(candidates[-1], 0) + 1
                if used == baseline.counts[candidates[-1]]:
                    candidates.pop()
    return accepted


def _signature(entry: Entry, details: Sequence[bool]) -> tuple[object, ...]:
    return entry.key, *compress(entry.details, details)


def _by_mask(entries: Sequence[Entry]) -> dict[_Mask, list[int]]:
    grouped = defaultdict(list)
    for rank, entry in enumerate(entries):
        grouped[(*map(bool, entry.details),)].append(rank)
    return grouped


def _closeness(masks: tuple[_Mask, _Mask]) -> tuple[object, ...]:
    return masks[0] == masks[1], [*map(min, *masks)]
