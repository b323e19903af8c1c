"""The words that the rules single out, and how a word refines its tag. The lists are model-labelled."""

from verbarium.languages.english import flags as f
from verbarium.languages.english import traits as t
from verbarium.languages.english.contractions import CONTRACTIONS, QUESTION_HOSTS, SUBJECT_HOSTS
from verbarium.languages.english.tagsets import by_name

_IS = f.PRESENT | f.THIRD_SINGULAR

# Read only where the tag is a verb's.
_VERBS = by_name(
    {
        "be am is are was were been being isn't aren't wasn't weren't 'm 're m r re": f.BE,
        "have has had having haven't hasn't hadn't 've ve hath hast": f.HAVE,
        "'s s ai ain't": f.BE | f.HAVE,
        "do does did done doing don't doesn't didn't dont doesnt didnt doth dost": f.DO,
        "get gets got gotten getting": f.GET,
        "going goin goin' gon gonna": f.GOING,
        "gonna wanna gotta": f.TO,
    }
)
# Modals under any verb's tag or lemma: treebanks give them tenses, tag them VERB, and make "would" a form of "will".
_MODALS = by_name({"will shall shalt wo sha": f.WILL, "can ca could may might must ought should would": f.MODAL})

# Forms that can be nothing else, whatever a tagger made of them.
_CERTAIN = by_name(
    {
        "'m 're": f.BE | f.PRESENT,
        "'ve": f.HAVE | f.PRESENT,
        "'ll ll won't wont shan't": f.WILL,
        "can't cant cannot couldn't couldnt wouldn't wouldnt shouldn't shouldnt mustn't mightn't": f.MODAL,
        "could've would've should've must've might've": f.MODAL | f.HAVE,
        "gonna": f.ING | f.GOING | f.TO,
        "wanna": f.BARE | f.TO,
        "let's": f.IMPERATIVE,
        "tis 'tis": f.BE | _IS | f.HAS_SUBJECT,
        "twas 'twas": f.BE | f.PAST | f.HAS_SUBJECT,
        "isn't isnt": f.BE | _IS,
        "aren't arent": f.BE | f.PRESENT,
        "wasn't wasnt weren't werent": f.BE | f.PAST,
        "hasn't hasnt": f.HAVE | _IS,
        "haven't havent": f.HAVE | f.PRESENT,
        "hadn't": f.HAVE | f.PAST,
        "doesn't doesnt": f.DO | _IS,
        "don't dont": f.DO | f.BARE,
        "didn't didnt": f.DO | f.PAST,
        "not n't nt": f.ADVERB | f.NEGATION,
        ",": f.COMMA,
        "? ?? ??? ?! !?": f.STOP | f.QUESTION,
        "— – -- … ...": f.STOP,
        '" “ ” ‘': f.QUOTE,
        "( [": f.OPENING,
        ") ]": f.CLOSING,
        "/": f.COORDINATOR,
    }
)
_CLITICS = {
    "'m": f.BE | f.PRESENT,
    "'re": f.BE | f.PRESENT,
    "'s": f.BE | f.HAVE | _IS,
    "'ve": f.HAVE | f.PRESENT,
    "'d": f.HAVE | f.PAST | f.MODAL,
    "'ll": f.WILL,
}
_CERTAIN |= {
    host + clitic: flags | (f.HAS_SUBJECT if host in SUBJECT_HOSTS else f.WH)
    for host in SUBJECT_HOSTS + QUESTION_HOSTS
    for clitic, flags in _CLITICS.items()
}
# It's for its, let's for lets, Windows NT.
_UNLESS_TAGGED = by_name({"it's who's": f.ARTICLE, "let's": f.THIRD_SINGULAR, "nt ll": f.NAME})

# Read where the tag is not a verb's.
_OTHERS = by_name(
    {
        "i he she we they": f.NOMINATIVE,
        "me him her us them 'em": f.ACCUSATIVE,
        "he she it": f.SINGULAR,
        "there": f.THERE,
        "the a an every": f.ARTICLE,
        "too all both each either neither myself yourself himself herself itself ourselves yourselves "
        "themselves": f.FLOATING,
        "never nor neither only rarely seldom hardly scarcely little sooner nowhere so": f.INVERTING,
        "there here home back away out outside inside upstairs downstairs around abroad off up down": f.PLACE,
        "fact course turn general particular part times least last once first now effect means large far example "
        "instance longer doubt kind sort much more less most best itself principle practice reality "
        "essence addition yesterday today tomorrow tonight day days night week weeks month months year years time "
        "hours minutes monday tuesday wednesday thursday friday saturday sunday "
        "way ways lot bit north south east west": f.ADVERBIAL_NOUN,
        "kind sort": f.HEDGE,
        "if because although though whether unless while whereas than": f.SUBORDINATOR,
        "er erm uh um": f.INTERJECTION,
    }
)

_PARTICULAR = ("d", "-", "'", "that", "to", "wilt")
LISTED_WORDS = sorted({*_VERBS, *_MODALS, *_CERTAIN, *_OTHERS, *CONTRACTIONS, *_PARTICULAR})
LEMMAS = {"be": f.BE, "have": f.HAVE, "do": f.DO, "will": f.WILL, "shall": f.WILL, "would": f.MODAL}
_OPEN_TO_DOUBT = f.NOUN | f.ADJECTIVE | f.ADVERB | f.INTERJECTION | f.PREPOSITION | f.SUBORDINATOR
# The spelling that each form needs. A word that is not spelt as its tag says takes the first form that fits.
_SPELLINGS = {f.ING: t.ING, _IS: t.S_FORM, f.PAST: t.PAST, f.PARTICIPLE: t.PARTICIPLE, f.BARE: t.BASE}


def spelling_of(flags: int) -> int:
    """How a verb with these flags is spelt."""
    if flags & (f.WILL | f.MODAL) or not flags & f.VERB:
        return 0
    return next((spelling for form, spelling in _SPELLINGS.items() if flags & form == form), t.BASE)


def traits_of(tagged: int, second: int, word: str, known: int) -> int:
    """A token's traits: those ``known`` of its spelling, and what its tag's one or two readings add."""
    traits = known | (t.CONTRACTED if word in CONTRACTIONS else 0)
    if not known & t.VERB:
        guessed = spelling_of(tagged) | spelling_of(second)
        traits |= t.PAST | t.PARTICIPLE | guessed if guessed & (t.PAST | t.PARTICIPLE) else guessed
        traits |= t.NEVER_VERB if known & t.NOT_VERB else 0 if word else t.UNKNOWN
    if tagged & (f.PAST | f.INFINITIVE):  # I shrunk it, to recognized: the context may yet bear the tag out
        traits |= spelling_of(tagged)
    if second:
        traits |= t.DOUBTFUL | (t.NOUN if second & (f.NOUN | f.ADJECTIVE) else 0)
    is_adverb = tagged & (f.ADVERB | f.INTERJECTION | f.PREPOSITION) and traits & (t.ADVERB | t.FORMULA)
    if tagged & _OPEN_TO_DOUBT and traits & t.VERB and not (is_adverb or traits & t.PLURAL or word in _MODALS):
        traits |= t.SUSPECT
    return traits


def refined(tagged: int, word: str, lemma: str, known: int) -> int:
    """A token's flags from its tag's. ``word`` and ``lemma`` are in lower case, and may be empty if not listed."""
    named = LEMMAS.get(lemma, 0)
    if word in _CERTAIN and not tagged & _UNLESS_TAGGED.get(word, 0):
        return _CERTAIN[word]
    if word in ("'d", "d") and (tagged & f.VERB or word == "'d"):
        return f.DO | f.PAST if named & f.DO else _CLITICS["'d"]
    if word in ("'s", "s") and (tagged & f.VERB or named):
        return _IS | (named & (f.BE | f.HAVE | f.DO) or f.BE | f.HAVE)
    if tagged & f.VERB and word in _MODALS:
        return _MODALS[word]
    if tagged & f.MODAL and not _VERBS.get(word, 0) & (f.BE | f.HAVE | f.DO):
        return f.WILL if word == "wilt" or named & f.WILL else f.MODAL
    if word == "wan" and not tagged & (f.ADJECTIVE | f.NAME):
        return f.BARE
    if word == "re" and not tagged & (f.PRESENT | f.BARE):  # re - open
        return f.ADJECTIVE if tagged & f.VERB else tagged
    if tagged & f.VERB and word not in ("na", "ta"):
        return _verb(_as_spelt(tagged, word, known), word, named)
    return _other(tagged, word)


def _as_spelt(tagged: int, word: str, known: int) -> int:
    """The tag's form, unless the spelling rules it out."""
    if word in ("gon", "goin", "goin'"):
        return f.ING
    if known & spelling_of(tagged) or tagged & f.SUBJUNCTIVE or (tagged & f.INFINITIVE and word == "were"):
        return tagged  # GUM tags the subjunctive "were" as a base form
    if not known & t.VERB:
        return f.BARE if tagged & f.MODAL else tagged
    if known & t.BASE and tagged & (f.PAST | f.PARTICIPLE):  # suppose to: an ending is easily dropped
        return tagged
    return next(form for form, spelling in _SPELLINGS.items() if known & spelling)


def _verb(tagged: int, word: str, named: int) -> int:
    flags = tagged | _VERBS.get(word, 0)
    if not flags & f.AUXILIARY:
        flags |= named & (f.BE | f.HAVE | f.DO)
    if word == "be" and flags & f.PRESENT:
        return flags & ~f.VERB | f.BARE
    if flags & (f.BARE | f.INFINITIVE) and word in ("am", "are", "ai", "ain't"):
        return flags & ~f.VERB | f.PRESENT
    return flags


def _other(tagged: int, word: str) -> int:
    if word == "-":
        return f.HYPHEN
    if word in ("'s", "'", "s") and not tagged & (f.PRONOUN | f.PUNCTUATION):
        return f.DETERMINER | f.ARTICLE
    if word == "'":
        return f.QUOTE
    if word in ("to", "na", "ta"):
        return tagged & f.PREPOSITION | f.TO
    flags = tagged | _OTHERS.get(word, 0)
    if flags & f.SUBORDINATOR or (word == "that" and flags & f.PREPOSITION):
        return flags & ~f.PREPOSITION | f.SUBORDINATOR
    return flags
