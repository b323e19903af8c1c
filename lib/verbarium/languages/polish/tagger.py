"""The Polish tagger: from a batch of tokens to its labelled verb groups."""

import numpy as np

from verbarium.compute.jit import kernel
from verbarium.corpus.tokens import Tokens
from verbarium.languages import classes
from verbarium.languages.base import Tagging, Verbs, Words
from verbarium.languages.classes import coded
from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.clauses import Stream, stream_of
from verbarium.languages.polish.forms import Forms, cell_codes, cell_names, read_forms
from verbarium.languages.polish.groups import mark_groups
from verbarium.languages.polish.reflexives import attach_reflexives

FATE_REASONS = ("",) * len(k.LABELS) + k.REASONS + ("",)


@kernel
def _members(groups: np.ndarray, types: np.ndarray, first_clitic_type: int) -> tuple[np.ndarray, np.ndarray]:
    """Each row's tokens, each followed by its clitics, as offsets and values."""
    starts = np.zeros(len(groups) + 1, np.int32)
    members = np.empty(0, np.int32)
    for is_writing in (False, True):
        members = np.empty(starts[-1], np.int32)
        at = 0
        for group in range(len(groups)):
            for host in groups[group]:
                i = host
                while i != k.NONE and i < len(types) and (i == host or types[i] >= first_clitic_type):
                    if is_writing:
                        members[at] = i
                    at += 1
                    i += 1
            starts[group + 1] = at
    return starts, members


class PolishTagger:
    fingerprint = "pl"

    def tag(self, tokens: Tokens, tagset: str) -> Tagging:
        forms = read_forms(tokens, tagset)
        fused = forms.fused
        stream = Stream(*stream_of(fused.types, tokens.sentence_starts, forms.kind, forms.traits, forms.fate))
        verbs = self._verbs(forms, stream, mark_groups(stream.kind, stream.traits, stream.fate))

        verbs_left_out = classes.count_reasons(stream.fate, FATE_REASONS)
        if joined := int(np.count_nonzero(fused.types > fused.first_clitic_type)):
            reason = k.REASON_OF_KIND[k.PERSON_CLITIC]
            verbs_left_out[reason] = verbs_left_out.get(reason, 0) + joined

        lemmas = coded(forms.lemmas, forms.lemma[forms.verb_types])
        return Tagging(verbs, Words(fused.types, fused.word, forms.verb_types, lemmas), verbs_left_out)

    def _verbs(self, forms: Forms, stream: Stream, auxiliary: np.ndarray) -> Verbs:
        main = np.flatnonzero(stream.fate < len(k.LABELS))
        particle = attach_reflexives(stream.kind, stream.traits)[main]
        token, label, reflexive = stream.token[main], stream.fate[main].view(np.int8), particle != 0
        types = forms.fused.types[token]
        lemma = forms.lemma[types]
        partners = (np.where(steps, stream.token[main + steps], k.NONE) for steps in (auxiliary[main], particle))
        groups = np.column_stack([token, *partners])
        return Verbs(
            token,
            label,
            reflexive,
            coded(forms.fused.word, types),
            coded(forms.lemmas, lemma),
            coded(cell_names(), cell_codes(stream.kind[main], stream.traits[main])),
            *_members(groups, forms.fused.types, forms.fused.first_clitic_type),
        )
