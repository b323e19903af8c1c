"""Classes of words, by what may stand around them. The lists are model-labelled."""

from verbarium.languages.english import traits as t
from verbarium.languages.english.tagsets import by_name

# By lemma: each form that LemmInflect knows has the class.
VERB_CLASSES = by_name(
    {
        "need dare": t.SEMI_MODAL,
        "let make help": t.CAUSATIVE,
        "see hear watch feel notice": t.PERCEPTION,
        "advise ask demand desire insist mandate move order propose recommend request require stipulate suggest urge "
        "wish": t.MANDATIVE,
        "add admit agree announce argue assume believe bet claim conclude confirm decide discover doubt ensure expect "
        "explain fear feel figure find forget guess hear hope imagine indicate insist know learn mean mention note "
        "notice promise prove read realise realize reckon remember report reveal say see seem show state suggest "
        "suppose suspect swear tell think understand warn wish write": t.REPORTING,
        "aim attempt begin continue fail hate hope like love manage need plan promise refuse seem start tend try want "
        "wish": t.CATENATIVE,
        "appoint call consider crown declare deem designate dub elect entitle judge label name nickname ordain "
        "proclaim pronounce rank rate rename spell term title": t.NAMING | t.KEEPS_OBJECT,
        "afford allocate allow ask assign award bear charge deny feed find fine give grant guarantee hand hold issue "
        "keep leave locate make offer owe paint pay prescribe promise prove provide quote refuse render rule send "
        "serve set show situate take teach tell think turn vote wish": t.KEEPS_OBJECT,
        "apologise apologize appear arise arrive be become begin belong collapse come commence compete complain "
        "consist crawl creep cry depart depend die differ disappear drizzle emerge emigrate ensue erupt exist fall "
        "flee flourish frown gasp glance go graduate grin groan grow happen have hesitate hope hurry insist jump kneel "
        "lack last laugh leap linger listen live look migrate moan nod occur originate participate pause persist "
        "prevail proceed rain react remain reply resemble respond result rise scream seem shout sigh sit sleep smile "
        "snow stand stare stay struggle stumble succeed swim talk tend thrive try vanish wait walk wander want "
        "wonder": t.NEVER_PASSIVE,
        "appreciate hate hope love need recommend thank want": t.NEEDS_NO_SUBJECT,
        "care have know like mean mind remember see think understand": t.STATIVE,
        "become begin catch change come die emerge evolve fade fail fall gain grow happen improve increase look loom "
        "move prove seem sink slip spread start wear work": t.DEVELOPS,
    }
)

WORD_CLASSES = by_name(
    {
        "got": t.NEVER_PASSIVE | t.KEEPS_OBJECT,
        "been": t.KEEPS_OBJECT,
        "let's": t.CAUSATIVE,
        "crucial essential imperative important necessary vital": t.MANDATIVE,
        "afraid certain clear glad like so sorry sure": t.REPORTING,
        "addicted bored complicated dated done expired gone headed inclined interested outdated overpriced pleased "
        "related scared skilled sophisticated stuck talented tired": t.STATE,
        "accommodating amazing annoying appealing boring caring charming confusing daunting disappointing disgusting "
        "exciting fascinating interesting lacking outstanding promising refreshing rewarding stunning tempting "
        "welcoming willing": t.STATE,
        "attached based compared located related situated": t.PREPOSITIONAL,
        "aim favorite favourite goal hobby mistake objective priority purpose trick": t.AIM | t.SHELL_NOUN,
        "alternative challenge idea key option part point secret solution step task": t.SHELL_NOUN,
        "battle damage design drag exercise harm research service sport stuff test time trade training "
        "work": t.ACTIVITY,
        "please regards thanks welcome": t.FORMULA,
        "i we you u ya they these those people police all both few many most others several some": t.PLURAL,
        "company couple crew data faculty family half lot majority media none number percent rest staff team": t.PLURAL,
        "this that these those": t.DEMONSTRATIVE,
        "that which who": t.RELATIVE,
        "after as because before cause cos once since till until": t.CONJUNCTION,
        "but so": t.CONTRASTING,
        "i ill": t.FIRST_SINGULAR,
        "you u ya your": t.YOU,
        "that": t.THAT,
        "by": t.BY,
        "of": t.OF,
        "every": t.EVERY,
        "let": t.LET,
        "am": t.AM,
        "better best": t.BETTER,
        "free sure": t.URGING,
        ".": t.FULL_STOP,
        "'s s": t.CLITIC_S,
        "ai": t.AINT,
        "don't doesn't didn't dont doesnt didnt": t.NEGATED,
        "its your ill": t.HOMOPHONE,
    }
)
