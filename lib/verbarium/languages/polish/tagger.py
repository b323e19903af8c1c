"""The Polish tagger: from a batch of tokens to its labelled verb groups."""

from importlib.metadata import version

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.corpus.tokens import Tokens
from verbarium.languages import classes
from verbarium.languages.base import Corrections, Tagging, Verbs, Words
from verbarium.languages.classes import coded
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.clauses import Stream, stream_of
from verbarium.languages.polish.clitics import JOINED_TYPES
from verbarium.languages.polish.dictionary import require_dictionary
from verbarium.languages.polish.forms import Forms, cell_codes, cell_names, read_forms, reading_codes, reading_names
from verbarium.languages.polish.groups import mark_groups
from verbarium.languages.polish.homographs import other_readings
from verbarium.languages.polish.reflexives import attach_reflexives

FATE_REASONS = ("",) * len(k.LABELS) + k.REASONS + ("",)


@kernel
def _members(groups: np.ndarray, types: np.ndarray, joined_by: int) -> tuple[np.ndarray, np.ndarray]:
    """Each row's tokens, each followed by its clitics, as offsets and values."""
    starts = np.zeros(len(groups) + 1, np.int32)
    members = np.empty(0, np.int32)
    for is_writing in (False, True):
        members = np.empty(starts[-1], np.int32)
        at = 0
        for group in range(len(groups)):
            for host in groups[group]:
                i = host
                while (
                    i != k.NONE and i < len(types) and (i == host or joined_by <= types[i] < joined_by + JOINED_TYPES)
                ):
                    if is_writing:
                        members[at] = i
                    at += 1
                    i += 1
            starts[group + 1] = at
    return starts, members


class PolishTagger:
    def __init__(self, checks: bool) -> None:
        if checks:
            require_dictionary()
        self._checks = checks
        self.fingerprint = f"pl-{version('morfeusz2')}" if checks else "pl"

    def tag(self, tokens: Tokens, tagset: str) -> Tagging:
        forms = read_forms(tokens, tagset, self._checks)
        fused = forms.fused
        stream = Stream(*stream_of(fused.types, tokens.sentence_starts, forms.kind, forms.traits, forms.fate))
        _reread(other_readings(stream.kind, stream.traits), stream, forms)
        auxiliary = mark_groups(stream.kind, stream.traits, stream.fate)
        particle = attach_reflexives(stream.kind, stream.traits)
        main = np.flatnonzero(stream.fate < len(k.LABELS))
        # With an auxiliary, the aspect is settled.
        is_reread = (stream.traits[main] & k.IF_REFLEXIVE > 0) & (particle[main] != 0)
        _reread(main[is_reread & (stream.fate[main] != k.FUTURE_IMPERFECTIVE)], stream, forms)

        verbs_left_out = classes.count_reasons(stream.fate, FATE_REASONS)
        if joined := int(np.count_nonzero(fused.types == fused.joined_by + 1)):
            reason = k.REASON_OF_KIND[k.PERSON_CLITIC]
            verbs_left_out[reason] = verbs_left_out.get(reason, 0) + joined
        words = Words(fused.types, fused.word, forms.verb_types, coded(forms.lemmas, forms.lemma[forms.verb_types]))
        verbs = _verbs(forms, stream, main, auxiliary, particle)
        return Tagging(verbs, words, verbs_left_out, _corrections(forms) if self._checks else None)


def _reread(places: np.ndarray, stream: Stream, forms: Forms) -> None:
    """Give the words at these places in the stream their other reading."""
    tokens = stream.token[places]
    forms.fused.types[tokens] = types = forms.other[forms.fused.types[tokens]]
    stream.kind[places], stream.traits[places] = forms.kind[types], forms.traits[types]
    stream.fate[places] = forms.fate[types]


def _verbs(forms: Forms, stream: Stream, main: np.ndarray, auxiliary: np.ndarray, particle: np.ndarray) -> Verbs:
    token = stream.token[main]
    types = forms.fused.types[token]
    partners = (np.where(steps[main], stream.token[main + steps[main]], k.NONE) for steps in (auxiliary, particle))
    return Verbs(
        token,
        stream.fate[main].view(np.int8),
        particle[main] != 0,
        coded(forms.fused.word, types),
        coded(forms.lemmas, forms.lemma[types]),
        coded(cell_names(), cell_codes(stream.kind[main], stream.traits[main])),
        *_members(np.column_stack([token, *partners]), forms.fused.types, forms.fused.joined_by),
    )


def _corrections(forms: Forms) -> Corrections:
    types = np.flatnonzero(forms.correction)
    readings = coded(reading_names(), reading_codes(forms.kind[types], forms.traits[types]))
    return Corrections(forms.correction, coded(forms.lemmas, forms.lemma[types]), readings)
