"""From verb groups to labels."""

from typing import NamedTuple

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.corpus.tokens import Tokens
from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.compiling import address_of, rule
from verbarium.languages.english.contractions import UNCONTRACTED
from verbarium.languages.english.groups import settle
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
from verbarium.languages.english.phrases import after, before
from verbarium.languages.english.senses import sense_of
from verbarium.languages.english.slips import needs_reading

FLAGS, TRAITS, AGREEING_FORMS = range(3)
"""The columns of a table of readings."""
LONGEST_GROUP = 8
MARGIN = 4
"""Rules look a few places beyond either edge of a sentence."""


class Verdicts(NamedTuple):
    verbs: np.ndarray
    """The tokens that are labelled main verbs."""
    labels: np.ndarray
    flags: np.ndarray
    """Each verb's, as the rules settled them."""
    member_starts: np.ndarray
    members: np.ndarray
    counts: np.ndarray
    """Of each verdict."""
    reread: np.ndarray
    """The tokens that are contracted words, or that have another form than their tag says."""
    senses: np.ndarray
    """What each of those stands for."""
    reread_flags: np.ndarray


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


@rule
def _read_sentence(
    types: np.ndarray,
    reading_of: np.ndarray,
    readings: np.ndarray,
    s: np.ndarray,
    w: np.ndarray,
    candidates: np.ndarray,
) -> int:
    """Fill ``s`` and ``w``, list the places that may hold a verb, and return how many those are."""
    count, previous_flags, previous_traits = 0, f.EDGE, 0
    for at, type_ in enumerate(types, 1):
        reading = reading_of[np.uint32(type_)]
        flags, traits = readings[reading, FLAGS], readings[reading, TRAITS]
        s[at], w[at], candidates[count] = flags, traits, at
        count += needs_reading(flags, traits, previous_flags, previous_traits)
        previous_flags, previous_traits = flags, traits
    for at in range(len(types) + 1, len(types) + 1 + MARGIN):
        s[at], w[at] = f.EDGE, 0
    return count


@kernel
def _label_verbs(
    types: np.ndarray,
    reading_of: np.ndarray,
    readings: np.ndarray,
    sentence_starts: np.ndarray,
    rows: np.ndarray,
    going_to_future: bool,
    check: bool,
) -> Verdicts:
    room = len(types)  # any word may prove a verb, and pages that are never written cost nothing
    verbs, labels, flags = np.empty(room, np.int32), np.empty(room, np.int8), np.empty(room, np.int64)
    member_starts, members = np.empty(room + 1, np.int32), np.empty(room * LONGEST_GROUP, np.int32)
    reread, senses, reread_flags = np.empty(room, np.int32), np.empty(room, np.int8), np.empty(room, np.int64)
    counts = np.zeros(VERDICTS, np.int64)
    candidates, s, w, governors = address_of(rows[0]), address_of(rows[1]), address_of(rows[2]), address_of(rows[3])
    s[0] = f.EDGE
    found = rereadings = member_starts[0] = 0
    for sentence in range(len(sentence_starts) - 1):
        start, end = sentence_starts[sentence], sentence_starts[sentence + 1]
        count, shift = _read_sentence(types[start:end], reading_of, readings, s, w, candidates), start - 1
        for candidate in range(count):
            settle(s, w, governors, candidates[candidate], going_to_future, check)
        for candidate in range(count):
            at = candidates[candidate]
            sense = sense_of(s, w, at) if w[at] & t.CONTRACTED else UNCONTRACTED
            agrees_with_tag = (s[at] & f.VERB or f.NO_VERB) & readings[reading_of[types[at + shift]], AGREEING_FORMS]
            if sense != UNCONTRACTED or not agrees_with_tag:
                reread[rereadings], senses[rereadings], reread_flags[rereadings] = at + shift, sense, s[at]
                rereadings += 1
            if s[at] & f.VERB:
                verdict = _verdict(s, governors, at)
                counts[verdict] += 1
                if verdict < AUXILIARY:
                    verbs[found], labels[found], flags[found] = at + shift, verdict, s[at]
                    member_starts[found + 1] = _write_members(s, governors, at, shift, members, member_starts[found])
                    found += 1
        for candidate in range(count):
            governors[candidates[candidate]] = 0
    return Verdicts(
        verbs[:found].copy(),
        labels[:found].copy(),
        flags[:found].copy(),
        member_starts[: found + 1].copy(),
        members[: member_starts[found]].copy(),
        counts,
        reread[:rereadings].copy(),
        senses[:rereadings].copy(),
        reread_flags[:rereadings].copy(),
    )


@kernel
def _without_blanks(types: np.ndarray, is_blank: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The other tokens, and where each sentence starts among them."""
    kept, kept_starts, count = np.empty(len(types), np.int32), np.zeros(len(starts), np.int32), 0
    for sentence in range(1, len(starts)):
        for token in range(starts[sentence - 1], starts[sentence]):
            kept[count] = token
            count += not is_blank[types[token]]
        kept_starts[sentence] = count
    return kept[:count], kept_starts


def label_verbs(
    tokens: Tokens, reading_of: np.ndarray, readings: np.ndarray, going_to_future: bool, check: bool
) -> Verdicts:
    """``reading_of`` gives each type its row in ``readings``."""
    # Each row ends in zeros that are never written, which is what a rule finds before the first place of any.
    rows = np.zeros((4, 1 + np.diff(tokens.sentence_starts).max(initial=0) + 2 * MARGIN), np.int64)
    is_blank = readings[:, FLAGS] & f.BLANK > 0
    if not is_blank.any():
        return _label_verbs(tokens.types, reading_of, readings, tokens.sentence_starts, rows, going_to_future, check)
    kept, starts = _without_blanks(tokens.types, is_blank.take(reading_of), tokens.sentence_starts)
    found = _label_verbs(tokens.types.take(kept), reading_of, readings, starts, rows, going_to_future, check)
    return found._replace(verbs=kept[found.verbs], members=kept[found.members], reread=kept[found.reread])
