"""What the rules know of a token: a set of flags, the same for every tagset. Test one with ``token & BE``."""

# Verb forms.
PRESENT = 1 << 0
PAST = 1 << 1
INFINITIVE = 1 << 2
PARTICIPLE = 1 << 3
ING = 1 << 4
IMPERATIVE = 1 << 5
SUBJUNCTIVE = 1 << 6
BARE = 1 << 7  # CLAWS's finite base form: present, imperative or subjunctive
WILL = 1 << 8  # and shall
MODAL = 1 << 9  # all the others
FINITE = PRESENT | PAST | WILL | MODAL
TENSED = FINITE | BARE | IMPERATIVE  # whatever can head a clause
VERB = FINITE | INFINITIVE | PARTICIPLE | ING | IMPERATIVE | SUBJUNCTIVE | BARE

THIRD_SINGULAR = 1 << 10

# Particular verbs. A contraction such as 's may be two of them.
BE = 1 << 11
HAVE = 1 << 12
DO = 1 << 13
GET = 1 << 14
GOING = 1 << 15
HAS_SUBJECT = 1 << 16  # I'm, written as one token
AUXILIARY = BE | HAVE | DO | GET | WILL | MODAL

# Parts of speech.
NOUN = 1 << 17
PRONOUN = 1 << 18
DETERMINER = 1 << 19
ADJECTIVE = 1 << 20
NUMBER = 1 << 21
ADVERB = 1 << 22
PREPOSITION = 1 << 23
TO = 1 << 24
COORDINATOR = 1 << 25
SUBORDINATOR = 1 << 26
WH = 1 << 27
INTERJECTION = 1 << 28
NOMINAL = NOUN | PRONOUN | NUMBER
OPENER = SUBORDINATOR | WH

# Particular words.
NAME = 1 << 29
PLURAL = 1 << 30
HEDGE = 1 << 31  # kind of
NOMINATIVE = 1 << 32  # I, they
ACCUSATIVE = 1 << 33  # me, them
SINGULAR = 1 << 34  # he, it
THERE = 1 << 35
ARTICLE = 1 << 36  # the, my, 's: a noun must follow
FLOATING = 1 << 37  # they have all left
NEGATION = 1 << 38
INVERTING = 1 << 39  # never have I seen
PLACE = 1 << 40  # she is out shopping
ADVERBIAL_NOUN = 1 << 41  # in fact, last week

# Punctuation.
COMMA = 1 << 42
STOP = 1 << 43  # any other mark that ends a clause
QUESTION = 1 << 44
QUOTE = 1 << 45
OPENING = 1 << 46
CLOSING = 1 << 47
HYPHEN = 1 << 48
EDGE = 1 << 49  # before a sentence's first token, and after its last
BLANK = 1 << 50  # white space, which the rules never see
BREAK = COMMA | STOP | OPENING | CLOSING | EDGE
PUNCTUATION = BREAK | QUOTE | HYPHEN

# Set by the rules.
HELPS = 1 << 51  # an auxiliary whose next verb has been found
NO_VERB = 1 << 52  # stands where a verb's form would, to compare a token with its tag
