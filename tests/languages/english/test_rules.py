import pytest

TWELVE = {
    "ate/VBD": "past.simple",
    "was eating/VBG": "past.progressive",
    "had eaten/VBN": "past.perfect",
    "had been eating/VBG": "past.perfect_progressive",
    "eats/VBZ": "present.simple",
    "is eating/VBG": "present.progressive",
    "has eaten/VBN": "present.perfect",
    "has been eating/VBG": "present.perfect_progressive",
    "will eat/VB": "future.simple",
    "will be eating/VBG": "future.progressive",
    "will have/VB eaten/VBN": "future.perfect",
    "will have/VB been eating/VBG": "future.perfect_progressive",
}


@pytest.mark.parametrize(("group", "label"), TWELVE.items())
def test_each_label(groups, group, label):
    assert groups(f"She {group} .") == " ".join(text.split("/")[0] for text in group.split()) + f": {label}"


PENN = [
    # Passives
    ("It is being eaten/VBN", "is being eaten: present.progressive"),
    ("It had been eaten/VBN", "had been eaten: past.perfect"),
    ("He got/VBD arrested/VBN", "got arrested: past.simple"),
    ("He was given/VBN money", "was given: past.simple"),
    ("Attached/VBN is a draft", "Attached is: present.simple"),
    # Questions and other inversions
    ("Did she not go/VB ?", "Did go: past.simple"),
    ("What has the man in the hat been doing/VBG ?", "has been doing: present.perfect_progressive"),
    ("Will the man who called/VBD come/VB ?", "called: past.simple; Will come: future.simple"),
    ("Never had the town seen/VBN it", "had seen: past.perfect"),
    ("Had the dam held/VBN , it would stand/VB", "Had held: past.perfect"),
    ("Had the car mended/VBN .", "Had: past.simple"),
    ("Is this a picture taken/VBN in spring ?", "Is: present.simple"),
    # Words inside a group
    ("They have/VBP all already left/VBN", "have left: present.perfect"),
    ("It is in fact rising/VBG", "is rising: present.progressive"),
    ("It was slowly but surely rising/VBG", "was rising: past.progressive"),
    ("It has since grown/VBN", "has grown: present.perfect"),
    ("It has , I think/VBP , grown/VBN", "think: present.simple; has grown: present.perfect"),
    # Neighbours that are no group
    ("There is a man standing/VBG", "is: present.simple"),
    ("She is out shopping/VBG", "is: present.simple"),
    ("They are trained/VBN nurses", "are: present.simple"),
    ("The aim is winning/VBG", "is: present.simple"),
    ("The goal is changing/VBG minds/NNS", "is: present.simple"),
    ("The next/JJ step is testing/VBG it", "is: present.simple"),
    ("The best/JJS part was working/VBG in it", "was: past.simple"),
    ("The idea is gaining/VBG ground", "is gaining: present.progressive"),
    ("That/DT part was working/VBG well/RB", "was working: past.progressive"),
    ("The goal is getting/VBG closer/JJR", "is getting: present.progressive"),
    ("He had the car mended/VBN", "had: past.simple"),
    ("He has to go/VB", "has: present.simple"),
    # Contractions
    ("I wo n't go/VB", "wo go: future.simple"),
    ("I ca n't go/VB", ""),
    ("He 's/VBZ gone/VBN", "'s gone: present.perfect"),
    ("He ’s/VBZ eaten/VBN the cake", "’s eaten: present.perfect"),
    ("It 's/VBZ eaten/VBN by mice", "'s eaten: present.simple"),
    ("He 's/have/VBZ eaten/VBN", "'s eaten: present.perfect"),
    ("He 's/be/VBZ been running/VBG", "'s been running: present.perfect_progressive"),
    ("He 's/be/VBZ lost/VBN his/PRP$ leg", "'s lost: present.perfect"),
    ("He 's/'s/VBZ made/VBN a fuss", "'s made: present.perfect"),
    ("He 's/be/VBZ called/VBN the boss", "'s called: present.simple"),
    ("It 's/be/VBZ washed/VBN every/DT day", "'s washed: present.simple"),
    ("He 'd/MD gone/VBN", "'d gone: past.perfect"),
    ("He 'd/VBD go/VB", ""),
    ("He would 've/VBP gone/VBN", ""),
    ("John 's/POS broken/VBN arm", ""),
    ("I'm/PRP running/VBG", "I'm running: present.progressive"),
    ("They’ll/NN go/VB", "They’ll go: future.simple"),
    ("She won't/MD go/VB", "won't go: future.simple"),
    ("She doesn't/VBZ know/VB", "doesn't know: present.simple"),
    ("She could've/MD gone/VBN", ""),
    # Coordination
    ("He has come/VBN and gone/VBN", "has come: present.perfect; has gone: present.perfect"),
    (
        "It was cut/VBN , dried/VBN and sold/VBN",
        "was cut: past.simple; was dried: past.simple; was sold: past.simple",
    ),
    ("It was built/VBN of stone , designed/VBN by him", "was built: past.simple"),
    ("He will try/VB to come/VB and see/VB", "will try: future.simple"),
    ("He would come/VB and go/VB", ""),
    # White space
    ("It has \u200b/_SP never \u200b/_SP rained/VBN", "has rained: present.perfect"),
    ("\u200b/_SP", ""),
    # TreeTagger's tags, and its slips
    ("She has/VHZ been/VBN running/VVG", "has been running: present.perfect_progressive"),
    ("She was/VBD a nurse and ran/VVD ./SENT", "was: past.simple; ran: past.simple"),
    ("It does n't matter/NN", "does matter: present.simple"),
    ("She did n't come/VVN", "did come: past.simple"),
]
C5 = [
    ("She has walked/VVD-VVN", "has walked: present.perfect"),
    ("She walked/VVN-VVD", "walked: past.simple"),
    ("The man walked/VVD-VVN", "walked: past.simple"),
    ("A house built/VVN-VVD by him fell/VVD", "fell: past.simple"),
    ("She has come/VVN and talked/VVD-VVN", "has come: present.perfect; has talked: present.perfect"),
    ("She came/VVD and talked/VVN-VVD", "came: past.simple; talked: past.simple"),
    ("She works/NN2-VVZ", "works: present.simple"),
    ("The works/VVZ-NN2 closed/VVD", "closed: past.simple"),
    ("She has finished/AJ0-VVN", "has finished: present.perfect"),
    ("She is tired/AJ0-VVN", "is: present.simple"),
    ("She is building/NN1-VVG a house", "is building: present.progressive"),
    ("It will work/NN1-VVB", "will work: future.simple"),
    ("They work/VVB and sleep/VVB", "work: present.simple; sleep: present.simple"),
    ("People/NN0 , in fact , work/VVB", "work: present.simple"),
    ("Please sit/VVB and wait/VVB", ""),
    ("Do/VDB n't go/VVI", ""),
    ("Do/VDB you know/VVB ?", "Do know: present.simple"),
    ("She made/VVD it work/VVB", "made: past.simple"),
    ("They ’re/AJ0 running/VVG", "’re running: present.progressive"),
]
PRESENT = "Mood=Ind|Tense=Pres|VerbForm=Fin"
UD = [
    (
        f"I/PRON have/AUX|{PRESENT} nt/PART left/VERB|Tense=Past|VerbForm=Part",
        "have left: present.perfect",
    ),
    ("I/PRON will/AUX|VerbForm=Fin go/VERB|VerbForm=Inf", "will go: future.simple"),
    ("I/PRON may/AUX|VerbForm=Fin go/VERB|VerbForm=Inf", ""),
    (f"I/PRON will/will/AUX|{PRESENT} go/VERB|VerbForm=Inf", "will go: future.simple"),
    ("I/PRON will/VERB|VerbType=Mod go/VERB|VerbForm=Inf", "will go: future.simple"),
    ("I/PRON shall/VERB|VerbForm=Fin go/VERB|VerbForm=Inf", "shall go: future.simple"),
    (f"I/PRON can/can/VERB|{PRESENT} go/VERB|VerbForm=Inf", ""),
    ("I/PRON would/will/AUX|Mood=Ind|Tense=Past|VerbForm=Fin go/VERB|VerbForm=Inf", ""),
    ("I/PRON should/shall/AUX|VerbForm=Fin go/VERB|VerbForm=Inf", ""),
    (f"I/PRON need/AUX|{PRESENT} not/PART go/VERB|VerbForm=Inf", ""),
    ("I/PRON will/AUX can/VERB|VerbForm=Inf pears/NOUN", "will can: future.simple"),
    ("I/PRON willed/will/VERB|Tense=Past|VerbForm=Fin it/PRON", "willed: past.simple"),
    (
        f"I/PRON am/AUX|{PRESENT} \u200b/SPACE going/VERB|Aspect=Prog|Tense=Pres|VerbForm=Part",
        "am going: present.progressive",
    ),
    ("if/SCONJ it/PRON were/AUX|Mood=Sub|Tense=Past|VerbForm=Fin true/ADJ", ""),
]


@pytest.mark.parametrize(
    ("tagset", "sentence", "expected"),
    [(tagset, *case) for tagset, cases in {"penn": PENN, "c5": C5, "ud": UD}.items() for case in cases],
)
def test_groups(groups, tagset, sentence, expected):
    assert groups(sentence, tagset) == expected


@pytest.mark.parametrize(
    ("sentence", "reasons"),
    [
        ("She could have/VHI gone/VVN", {"auxiliary": 2, "modal": 1}),
        ("Go/VVB away", {"imperative": 1}),
        ("that he go/VVB", {"subjunctive": 1}),
        ("to go/VVI swimming/VVG", {"non-finite": 2}),
        ("Yes , I have/VHB .", {"ellipsis": 1}),
        ("She will .", {"ellipsis": 1}),
        ("John does n't .", {"ellipsis": 1}),
        ("John has too .", {"ellipsis": 1}),
        ("So did I .", {"ellipsis": 1}),
        ("It rained/VVD , did n't it ?", {"ellipsis": 1}),
        ("I know/VVB what he did .", {}),
    ],
)
def test_verbs_without_a_label_are_counted_by_reason(tagged, sentence, reasons):
    assert tagged(sentence, "c5").verbs_left_out == reasons


@pytest.mark.parametrize(
    ("sentence", "by_default", "as_future"),
    [
        ("She is going/VBG to eat/VB", "is going: present.progressive", "is going to eat: future.simple"),
        ("I 'm gon/VBG na eat/VB", "'m gon: present.progressive", "'m gon na eat: future.simple"),
        ("I 'm gonna/VBG be eating/VBG", "'m gonna: present.progressive", "'m gonna be eating: future.progressive"),
        ("She is going/VBG to town", "is going: present.progressive", "is going: present.progressive"),
        ("She was going/VBG to eat/VB", "was going: past.progressive", "was going: past.progressive"),
    ],
)
def test_going_to(groups, sentence, by_default, as_future):
    assert groups(sentence) == by_default
    assert groups(sentence, settings={"verbs.going_to_future": True}) == as_future
