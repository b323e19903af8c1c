"""Each kind of slip that is mended, and beside it right tags that must stand."""

import pytest

PASTS = [
    ("She has painted/VBD the door", "has painted: present.perfect"),
    ("Was the door painted/VBD ?", "Was painted: past.simple"),
    ("She has come/VBN and painted/VBD it", "has come: present.perfect; has painted: present.perfect"),
    (
        "She took/VBD what he had baked/VBN and vanished/VBD",
        "took: past.simple; had baked: past.perfect; vanished: past.simple",
    ),
    ("She would have/VB went/VBD", ""),
    ("The views/NNS expressed/VBD in it are wrong/JJ .", "are: present.simple"),
    ("She owns/VBZ a barge called/VBD Rose/NNP .", "owns: present.simple"),
    ("She thinks/VBZ the barge leaked/VBD .", "thinks: present.simple; leaked: past.simple"),
    ("She likes/VBZ the barge the smith mended/VBD .", "likes: present.simple; mended: past.simple"),
    ("The painted/VBD door creaks/VBZ", "creaks: present.simple"),
    ("I got/VBD ta/TO go/VB", ""),
    ("She painted/VBN the door", "painted: past.simple"),
    ("The fair opened/VBN in spring .", "opened: past.simple"),
    ("Fair opened/VBN in spring", ""),
    ("The fair opened/VBN in spring is over/RB .", "is: present.simple"),
    ("The smith , a cousin , mended/VBN the gate .", "mended: past.simple"),
    ("She came/VBD in and closed/VBN the door", "came: past.simple; closed: past.simple"),
    ("Ordered/VBN a pizza .", "Ordered: past.simple"),
    ("Ordered/VBN by a guest .", ""),
    ("Rinse/VB it and put/VBD it in the rack", ""),
    ("She rinsed/VBD it and put/VB it in the rack", "rinsed: past.simple; put: past.simple"),
]
BASE_FORMS = [
    ("They mend/VB nets/NNS", "mend: present.simple"),
    ("The owners/NNS of the barge mend/VB nets/NNS .", "mend: present.simple"),
    ("The owners/NNS , however/RB , mend/VB nets/NNS .", "mend: present.simple"),
    ("They sit/VBP and mend/VB nets/NNS", "sit: present.simple; mend: present.simple"),
    ("If they tear/VBP , mend/VB them", "tear: present.simple"),
    ("They tear/VBP , but mend/VB them", "tear: present.simple"),
    ("They leak/VBP and please call/VB me", "leak: present.simple"),
    ("She insists/VBZ that they mend/VB it", "insists: present.simple"),
    ("She saw/VBD the men/NNS mend/VB it", "saw: past.simple"),
    ("Hope/VB it fits/VBZ", "Hope: present.simple; fits: present.simple"),
    ("She will mend/VBP it", "will mend: future.simple"),
    ("She let/VBD the men/NNS mend/VBP it", "let: past.simple"),
    ("Do/VBP n't mend/VB it", ""),
    ("Do/VBP n't know/VB", "Do know: present.simple"),
    ("In a pan , melt/VBP the butter", ""),
    ("Melt/VB it and add/VBP salt", ""),
]
SPELLINGS = [
    ("We knelt/VBP", "knelt: past.simple"),
    ("She mends/VB nets/NNS", "mends: present.simple"),
    ("You ’ve/NNS been/VBD mending/VBG it", "’ve been mending: present.perfect_progressive"),
    ("I shrunk/VBD it", "shrunk: past.simple"),
    ("I dont/NN mend/VBP nets/NNS", "dont mend: present.simple"),
]
WORD_CLASSES = [
    ("They are shopping/NN", "are shopping: present.progressive"),
    ("It was drizzling/NN", "was drizzling: past.progressive"),
    ("The smith is building/NN a gate", "is building: present.progressive"),
    ("It is building/NN work", "is: present.simple"),
    ("She is charming/JJ", "is: present.simple"),
    ("It was amazing/VBG", "was: past.simple"),
    ("The money is gone/VBN", "is: present.simple"),
    ("It was surrounded/JJ by nets/NNS", "was surrounded: past.simple"),
    ("I do/VBP n't like/IN it", "do like: present.simple"),
    ("He did comment/NN on/IN it", "did comment: past.simple"),
    ("He did research/NN on/IN it", "did: past.simple"),
    ("Does the river flow/NN by it ?", "Does flow: present.simple"),
    ("We fish/NN in it", "fish: present.simple"),
    ("The law penalizes/NNS them", "penalizes: present.simple"),
    ("The price rises/NNS in spring .", "rises: present.simple"),
    ("Price rises/NNS in spring", ""),
    ("The price rises/NNS in spring hurt/VBD .", "hurt: past.simple"),
    ("It hums/VBZ and vibrates/NNS", "hums: present.simple; vibrates: present.simple"),
    ("She had a head start/VBP", "had: past.simple"),
    ("She sent/VBD ten/CD glass windows/VBZ", "sent: past.simple"),
    ("Open/JJ at/IN 9/CD am", ""),
    ("=====/VBP", ""),
    ("The soup 's/POS cold/JJ .", "'s: present.simple"),
    ("The cook 's/POS cold/JJ soup .", ""),
    ("The dog 's/POS barking .", "'s barking: present.progressive"),
    ("The dog 's/POS barking woke/VBD me .", "woke: past.simple"),
    ("The cook 's/POS left/VBD the kitchen", "'s left: present.perfect"),
    ("Then/RB Will/MD opened/VBN the door .", "opened: past.simple"),
    ("Will/MD signed/VBN copies/NNS sell/VB ?", "Will sell: future.simple"),
    ("I was walkin/VB home/RB", "was walkin: past.progressive"),
    ("Do/VBP sit/VB down/RB", ""),
    ("Its/PRP$ a shame", "Its: present.simple"),
    ("Its/PRP$ lid fell/VBD", "fell: past.simple"),
    ("Your/PRP$ not going/VBG", "Your going: present.progressive"),
]


@pytest.mark.parametrize(("sentence", "expected"), [*PASTS, *BASE_FORMS, *SPELLINGS, *WORD_CLASSES])
def test_groups(groups, sentence, expected):
    assert groups(sentence) == expected


@pytest.mark.parametrize(
    ("verb", "lemma", "cell"),
    [
        ("wasted/wast/VBD", "waste", "past"),
        ("found/found/VBD", "find", "past"),
        ("is singing/singe/VBG", "sing", "present.participle"),
        ("is shopping/shopping/NN for/IN", "shop", "present.participle"),
        ("has mended/mend/VBD", "mend", "past.participle"),
        ("zorbed/zorb/VBD", "zorb", "past"),
    ],
)
def test_lemmas_and_cells_follow_the_mended_form(tagged, verb, lemma, cell):
    verbs = tagged(f"She {verb} it").verbs
    assert (verbs.lemma.to_pylist(), verbs.cell.to_pylist()) == ([lemma], [cell])


@pytest.mark.parametrize(
    ("sentence", "corrections"),
    [
        ("She has painted/VBD the door", {"form class": 1}),
        ("She knelt/VBP", {"form class": 1}),
        ("They are shopping/NN for/IN it", {"missed verb": 1}),
        ("Open/JJ at/IN 9/CD am", {"not a verb": 1}),
        ("She has painted/VBN it , so please sit/VB", {}),
        ("She would/VBD n't go/VB , and I 'm glad/JJ", {}),
    ],
)
def test_corrections_are_counted_by_kind(tagged, sentence, corrections):
    assert tagged(sentence).corrections == corrections


def test_a_recovered_verb_does_not_show_its_tense_in_a_context(tagged):
    read = tagged("She works/NNS", settings={"context.lemmatise_verbs": True})
    assert read.spellings.take(read.words).to_pylist() == ["she", "work"]


def test_without_the_check_tags_stand(tagged, groups):
    sentence, unchecked = "She painted/VBN it and they are shopping/NN and he knelt/VBP", {"verbs.check": False}
    assert groups(sentence) == "painted: past.simple; are shopping: present.progressive; knelt: past.simple"
    assert groups(sentence, settings=unchecked) == "are: present.simple; knelt: present.simple"
    assert not hasattr(tagged(sentence, settings=unchecked), "corrections")
