"""From verb groups to labels."""

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.languages.english import flags as f
from verbarium.languages.english.groups import link_verbs
from verbarium.languages.english.labels import (
    AUXILIARY,
    ELLIPSIS,
    FUTURE,
    IMPERATIVE,
    MODAL,
    NON_FINITE,
    PAST,
    PERFECT,
    PRESENT,
    PROGRESSIVE,
    SUBJUNCTIVE,
    VERDICTS,
)
from verbarium.languages.english.phrases import after, before, rule

LONGEST_GROUP = 8


@rule
def _is_stranded(s: np.ndarray, verb: int) -> bool:
    """Whether a finite be, have or do stands for a group whose main verb is left unsaid."""
    following = after(s, verb, f.NEGATION)
    if s[verb] & f.DO and following > verb + 1:  # she doesn't
        return True
    if s[following] & f.PRONOUN and s[following + 1] & (f.STOP | f.EDGE):  # ..., isn't it?  so do I
        return s[verb - 1] & (f.COMMA | f.INVERTING) != 0
    if s[following] & f.ADVERB and s[following] & f.FLOATING:  # John has too
        return s[following + 1] & f.BREAK != 0
    subject = before(s, verb, f.ADVERB)
    ends = f.STOP | f.EDGE if s[verb] & f.BE else f.BREAK  # but not: it is, oddly, true
    if not s[subject] & f.PRONOUN or not s[following] & ends:
        return False
    return s[subject - 1] & (f.BREAK | f.COORDINATOR | f.SUBORDINATOR | f.INTERJECTION) != 0  # yes, I have


@rule
def _verdict(s: np.ndarray, governors: np.ndarray, verb: int) -> int:
    """The verb's label, or the reason why it has none."""
    if s[verb] & f.HELPS:
        return AUXILIARY
    aspect, first, going_to = 0, verb, False
    for _ in range(LONGEST_GROUP):
        auxiliary = governors[first]
        if auxiliary == 0:
            break
        going_to |= s[auxiliary] & f.GOING != 0
        if s[auxiliary] & f.BE and s[first] & f.ING and not going_to:
            aspect |= PROGRESSIVE
        if s[auxiliary] & f.HAVE and s[first] & f.PARTICIPLE:
            aspect |= PERFECT
        first = auxiliary
    if s[first] & f.MODAL:
        return MODAL
    if not s[first] & f.FINITE:
        return IMPERATIVE if s[first] & f.IMPERATIVE else SUBJUNCTIVE if s[first] & f.SUBJUNCTIVE else NON_FINITE
    if first == verb and (s[verb] & f.WILL or s[verb] & (f.BE | f.HAVE | f.DO) and _is_stranded(s, verb)):
        return ELLIPSIS
    return aspect + (FUTURE if going_to or s[first] & f.WILL else PAST if s[first] & f.PAST else PRESENT)


@rule
def _write_members(s: np.ndarray, governors: np.ndarray, verb: int, shift: int, members: np.ndarray, used: int) -> int:
    """Append the group's tokens in their order, and return how many of ``members`` are then used."""
    start, at = used, verb
    while at and used < start + LONGEST_GROUP - 1:
        members[used] = at + shift
        used += 1
        at = governors[at]
        if s[at] & f.GOING and not s[at] & f.TO:
            members[used] = at + 1 + shift
            used += 1
    for end in range(used - 1, start, -1):
        for i in range(start, end):
            members[i], members[i + 1] = min(members[i], members[i + 1]), max(members[i], members[i + 1])
    return used


@kernel
def label_verbs(
    types: np.ndarray, type_flags: np.ndarray, sentence_starts: np.ndarray, longest: int, going_to_future: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Main verbs' tokens, labels and settled flags; their groups' offsets and members; the count of each verdict."""
    room = 0
    for type_ in types:
        room += type_flags[type_] & f.VERB != 0
    tokens, labels, settled = np.empty(room, np.int32), np.empty(room, np.int8), np.empty(room, np.int64)
    member_starts, members = np.zeros(room + 1, np.int32), np.empty(room * LONGEST_GROUP, np.int32)
    counts = np.zeros(VERDICTS, np.int64)
    s, governors = np.empty(longest + 3, np.int64), np.zeros(longest + 3, np.int64)
    found = 0
    for sentence in range(len(sentence_starts) - 1):
        shift, length = sentence_starts[sentence] - 1, sentence_starts[sentence + 1] - sentence_starts[sentence]
        for at in range(1, length + 1):
            s[at] = type_flags[types[at + shift]]
        s[0] = s[length + 1] = s[length + 2] = f.EDGE
        link_verbs(s, governors, length, going_to_future)
        for at in range(1, length + 1):
            if s[at] & f.VERB:
                verdict = _verdict(s, governors, at)
                counts[verdict] += 1
                if verdict < AUXILIARY:
                    tokens[found], labels[found], settled[found] = at + shift, verdict, s[at]
                    member_starts[found + 1] = _write_members(s, governors, at, shift, members, member_starts[found])
                    found += 1
    used = member_starts[found]
    return tokens[:found], labels[:found], settled[:found], member_starts[: found + 1], members[:used], counts
