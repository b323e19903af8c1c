"""What the dictionary makes of a tagger's reading of one word. The lists are model-labelled.

The dictionary says what a word can be. Among the likely readings the tagger is trusted, since it saw the context.
"""

import re
from collections.abc import Sequence
from os.path import commonprefix
from typing import NamedTuple

from verbarium.languages.polish import kinds as k
from verbarium.languages.polish.dictionary import PREFIXES, Reading, readings
from verbarium.languages.polish.tagsets import word_class

# Most perfectives that are spelt like an imperfective are marginal: pozwalać, "knock down one by one". These are not.
COMMON_IN_BOTH_ASPECTS = "cisnąć czepić opasać pierzchnąć trącić zbroić"
# Perfective with się, and imperfective without.
PERFECTIVE_IF_REFLEXIVE = "stać"
# Where a form may belong to one of these or to another verb, it belongs to this one exactly if it has się.
ALWAYS_REFLEXIVE = "śmiać dziać bać"
# Verbs that the dictionary does not mark as rare, but that share forms with a far commoner word.
MARGINAL = """maić mielić stajać czulić zasiedlić umielić zwiedzieć śmierdzić osłupiać skamieniać oniemiać wypełnieć
    zmężniać zeszczuplać stężać rozjaśnieć ocalać swoić mamić"""
# And the reverse: ma, mają and muszą are hardly ever these.
MARGINAL_WORDS = "mój maja muszy"
FINITE_ENDING = re.compile(r"(ł|ł[aoy]|li)(by)?(e?m|e?ś|śmy|ście)?$|([aáąeéęiy]|m|sz)$", re.IGNORECASE)
MENDED = (k.INFINITIVE, k.IMPERSONAL, k.IMPERATIVE, *k.TENSED)
RECOVERED = (k.INFINITIVE, *k.TENSED)


class Verdict(NamedTuple):
    usual: Reading
    other: Reading | None = None
    """The reading of those tokens of which the ``condition`` holds."""
    condition: int = 0


def verdict(word: str, tagged: Reading) -> Verdict:
    found = readings(word) or (readings(word.capitalize()) if word.isupper() else [])
    verbs = [reading for reading in found if reading.kind in MENDED]
    others = [reading for reading in found if reading.kind not in MENDED]
    if tagged.kind in MENDED:
        return _of_a_verb(word, tagged, verbs, others)
    return _of_another_word(word, tagged, [verb for verb in verbs if verb.kind in RECOVERED], others)


def correction(tagged: Reading, reading: Reading) -> str:
    """The weightiest way in which a reading differs from the tagger's, if any."""
    if (tagged.kind in MENDED) != (reading.kind in MENDED):
        return "not a verb" if tagged.kind in MENDED else "missed verb"
    if tagged.kind not in MENDED:
        return ""
    if (tagged.traits ^ reading.traits) & k.ASPECT and reading.kind != k.BEDZIE:
        return "aspect"
    if not _same_class(tagged, reading):
        return "form class"
    if tagged.lemma != reading.lemma:
        return "lemma"
    return "" if _agree(tagged, reading) else "person or number"


def _of_a_verb(word: str, tagged: Reading, verbs: list[Reading], others: list[Reading]) -> Verdict:
    if not verbs and (not others or _is_newly_prefixed(word, tagged)):
        no_verb = Reading(k.OTHER, 0, tagged.lemma, "")
        if tagged.kind not in k.TENSED:
            return Verdict(tagged)
        return Verdict(tagged, no_verb, k.IF_CLAUSE_HAS_VERB) if _looks_like_a_verb(word, tagged) else Verdict(no_verb)
    likely_others = [reading for reading in others if reading.is_common_word]
    is_meant = any(verb.lemma == tagged.lemma and verb.lemma not in MARGINAL.split() for verb in verbs)
    if not verbs or (likely_others and not is_meant and not any(map(_is_likely, verbs))):
        return Verdict((likely_others or others)[0])
    found = _nearest(tagged, verbs)
    rivals = [reading for reading in likely_others if reading.lemma not in MARGINAL_WORDS.split()]
    if rivals and found.usual.kind in k.TENSED and not found.other:
        return Verdict(found.usual, rivals[0], k.IF_CLAUSE_HAS_VERB)
    return found


def _looks_like_a_verb(word: str, tagged: Reading) -> bool:
    """Of a word that the dictionary lacks. A tagger that knows no lemma gives none, or the word itself."""
    has_lemma_of_verb = tagged.lemma.endswith(("ć", "c")) or tagged.lemma in ("", word.lower())
    return has_lemma_of_verb and bool(FINITE_ENDING.search(word))


def _is_newly_prefixed(word: str, tagged: Reading) -> bool:
    """Whether it was tagged as the perfective that a prefix makes of a known imperfective: od-lubi, od-lubić."""
    return tagged.traits & k.ASPECT == k.PERFECTIVE and any(
        prefix + root.lemma == tagged.lemma and _same_class(tagged, root) and root.traits & k.IMPERFECTIVE
        for prefix in PREFIXES.split()
        if word.lower().startswith(prefix) and tagged.lemma.startswith(prefix)
        for root in readings(word[len(prefix) :].lower())
    )


def _of_another_word(word: str, tagged: Reading, verbs: list[Reading], others: list[Reading]) -> Verdict:
    verbs = [verb for verb in verbs if verb.lemma not in MARGINAL.split() and (verb.is_usual or not others)]
    tagged_class = word_class(tagged.tag)
    if not verbs or tagged_class.is_foreign:
        return Verdict(tagged)
    verb = _nearest(tagged, verbs)
    # In mid-sentence a capital marks a name, whether or not the dictionary lists it.
    opening = (k.IF_OPENING | k.IF_CLAUSE_LACKS_VERB) * word.istitle()
    fits = any(not other.is_name and tagged_class.fits(word_class(other.tag)) for other in others)
    # An adjective such as powstały has a lemma of its own, so the verb's shows that the tagger wavered.
    wavered = tagged.kind == k.OTHER and verb.usual.kind == k.PAST and tagged.lemma == verb.usual.lemma
    if fits and tagged.kind in k.VERBS:  # a gerund or a participle, which may have its own się
        return Verdict(tagged)
    if fits and not wavered:
        return Verdict(tagged, verb.other or verb.usual, opening | k.IF_SIE_LACKS_VERB)
    condition = opening | k.IF_CLAUSE_LACKS_VERB * any(other.is_common_word for other in others)
    return Verdict(tagged, verb.usual, condition) if condition else verb


def _nearest(tagged: Reading, verbs: Sequence[Reading]) -> Verdict:
    """The likely reading that is most like the tagger's."""
    verbs = list(filter(_is_likely, verbs)) or verbs
    imperfectives = {verb.lemma for verb in verbs if verb.traits & k.IMPERFECTIVE}
    plain = [verb for verb in verbs if verb.traits & k.IMPERFECTIVE or not _yields_to_its_twin(verb, imperfectives)]

    def likeness(verb: Reading) -> tuple[int, ...]:
        return (
            _same_class(tagged, verb),
            verb.lemma == tagged.lemma,
            bool(verb.traits & tagged.traits & k.ASPECT),
            _agree(tagged, verb),
            verb.kind in k.TENSED,
            len(commonprefix([verb.lemma, tagged.lemma])),
        )

    best = max(plain, key=likeness)
    same_form = [verb for verb in verbs if _same_class(best, verb)]
    with_sie, without = ([verb for verb in same_form if _needs_sie(verb) == needs] for needs in (True, False))
    if with_sie and without:
        usual, other = (_with_aspect(tagged, max(each, key=likeness)) for each in (without, with_sie))
        return Verdict(usual, other, k.IF_REFLEXIVE)
    return Verdict(_with_aspect(tagged, best))


def _is_likely(verb: Reading) -> bool:
    return verb.is_usual and verb.lemma not in MARGINAL.split()


def _yields_to_its_twin(perfective: Reading, imperfectives: set[str]) -> bool:
    return perfective.lemma in imperfectives and perfective.lemma not in COMMON_IN_BOTH_ASPECTS.split()


def _needs_sie(verb: Reading) -> bool:
    is_perfective = verb.traits & k.ASPECT == k.PERFECTIVE
    return verb.lemma in ALWAYS_REFLEXIVE.split() or (is_perfective and verb.lemma in PERFECTIVE_IF_REFLEXIVE.split())


def _with_aspect(tagged: Reading, verb: Reading) -> Reading:
    """Of a verb that has both aspects, only the tagger can say which is meant."""
    if verb.traits & k.ASPECT == k.ASPECT and tagged.kind in MENDED and tagged.traits & k.ASPECT:
        return verb._replace(traits=verb.traits & ~k.ASPECT | tagged.traits & k.ASPECT)
    return verb


def _same_class(first: Reading, second: Reading) -> bool:
    return first.kind == second.kind or (first.kind in k.NON_PAST_FORMS and second.kind in k.NON_PAST_FORMS)


def _agree(tagged: Reading, verb: Reading) -> bool:
    """An l-form's person and number are read from its ending in any case."""
    return verb.kind not in k.NON_PAST_FORMS or not (tagged.traits ^ verb.traits) & (k.PERSON | k.AGREEMENT)
