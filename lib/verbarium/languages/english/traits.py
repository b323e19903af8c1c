"""What the rules know of a word from its spelling, whatever its tag. Test one with ``w[at] & t.BASE``."""

# What the spelling can be.
BASE = 1 << 0
S_FORM = 1 << 1
PAST = 1 << 2
PARTICIPLE = 1 << 3
ING = 1 << 4
NOUN = 1 << 5
ADJECTIVE = 1 << 6
ADVERB = 1 << 7
VERB = BASE | S_FORM | PAST | PARTICIPLE | ING
NOT_VERB = NOUN | ADJECTIVE | ADVERB
NEVER_VERB = 1 << 8  # LemmInflect knows the word, but not as a verb
UNKNOWN = 1 << 9
SYMBOL = 1 << 10  # 42, ===, #tag
SUSPECT = 1 << 11  # tagged as something else, but can be a verb
DOUBTFUL = 1 << 12  # VVD-VVN: the tagger itself named two readings

# Classes of verbs.
SEMI_MODAL = 1 << 13  # need, dare
CAUSATIVE = 1 << 14  # let, make, help: an object and a bare infinitive follow
PERCEPTION = 1 << 15  # see, hear: they may
MANDATIVE = 1 << 16  # insist, essential: a subjunctive may follow
REPORTING = 1 << 17  # think, sure: a clause may follow with no "that"
CATENATIVE = 1 << 18  # attempt, hope: "to" and an infinitive follow
KEEPS_OBJECT = 1 << 19  # given, called: a noun can follow the passive
NAMING = 1 << 20  # called: and usually does
NEVER_PASSIVE = 1 << 21  # been, gone
NEEDS_NO_SUBJECT = 1 << 22  # thank you
STATIVE = 1 << 23  # don't know: no order
DEVELOPS = 1 << 24  # grow, spread: what an idea can do

# Classes of other words.
STATE = 1 << 25  # gone, amazing: after "be", an adjective
PREPOSITIONAL = 1 << 26  # compared to, based on
SHELL_NOUN = 1 << 27  # the next step is testing, but: the idea is spreading
AIM = 1 << 28  # a shell noun that seldom does anything
ACTIVITY = 1 << 29  # did research: the object of "do"
FORMULA = 1 << 30  # please, welcome
PLURAL = 1 << 31  # we, people, many: takes a base form, with no tag to say so
DEMONSTRATIVE = 1 << 32
RELATIVE = 1 << 33
CONJUNCTION = 1 << 34  # since, as: often tagged as a preposition
CONTRASTING = 1 << 35  # but, so: a new clause is likelier than a second verb

# Particular words.
FIRST_SINGULAR = 1 << 36
YOU = 1 << 37
THAT = 1 << 38
BY = 1 << 39
OF = 1 << 40
EVERY = 1 << 41
LET = 1 << 42
AM = 1 << 43
BETTER = 1 << 44  # 'd better
URGING = 1 << 45  # make sure, feel free
FULL_STOP = 1 << 46

# Contractions.
CONTRACTED = 1 << 47
CLITIC_S = 1 << 48  # is, has, does, us or a possessive
AINT = 1 << 49
NEGATED = 1 << 50  # don't, written as one token
HOMOPHONE = 1 << 51  # its, your, ill: often written for it's, you're, I'll
