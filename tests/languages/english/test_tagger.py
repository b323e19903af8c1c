import pickle

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.languages.batches import as_studied, tokens_of
from verbarium.cues.contexts import NOT_A_WORD
from verbarium.languages import load_settings
from verbarium.languages.english.spelling import respelt


def tagger_of(english, values=None):
    return english.tagger(load_settings({"language": "en", **(values or {})}))


def context(tagging):
    """The words around the first verb group."""
    group = set(tagging.verbs.members[: tagging.verbs.member_starts[1]].tolist())
    kept = [word for at, word in enumerate(tagging.words) if word != NOT_A_WORD and at not in group]
    return " ".join(tagging.spellings.take(kept).to_pylist())


def test_the_papers_example(english, tagged):
    tagging = tagged("John/NNP is currently learning/VBG Russian/NNP .")
    assert [english.labels[label] for label in tagging.verbs.label] == ["present.progressive"]
    assert tagging.verbs.lemma.to_pylist() == ["learn"]
    assert tagging.verbs.superlemma.to_pylist() == [""]
    assert context(tagging) == "john currently russian"


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({}, "the neighbour not who travelled"),
        ({"context.lowercase": False}, "The Neighbour not who travelled"),
        ({"context.respell": False}, "the neighbor n't who traveled"),
        ({"context.letters_only": False}, "the neighbour not b52s who travelled"),
        ({"context.lemmatise_verbs": True}, "the neighbour not who travel"),
    ],
)
def test_context_settings(tagged, changed, expected):
    assert context(tagged("The Neighbor did n't see/VB 3/CD B52s , who traveled/VBD", settings=changed)) == expected


@pytest.mark.parametrize(
    ("verb", "lemma", "cell"),
    [
        ("found/VBD", "find", "past"),
        ("found/VBP", "found", "present"),
        ("lay/VBD", "lie", "past"),
        ("will lay/VB", "lay", "infinitive"),
        ("has Googled/VBN", "google", "past.participle"),
        ("is runnin'/VBG", "run", "present.participle"),
        ("is gon/gon/VBG", "go", "present.participle"),
        ("'s/VBZ glad/JJ", "be", "present.3sg"),
        ("RAN/Run/VBD", "run", "past"),
        ("realized/realize/VBD", "realise", "past"),
        ("practiced/practice/VBD", "practise", "past"),
        ("żółć/VBP", "żółć", "present"),
    ],
)
def test_lemmas_and_cells(tagged, verb, lemma, cell):
    verbs = tagged(f"She {verb} it").verbs
    assert (verbs.lemma.to_pylist(), verbs.cell.to_pylist()) == ([lemma], [cell])


def test_a_noun_read_as_a_verb_gets_the_verbs_lemma(tagged):
    assert tagged("She is building/building/NN1-VVG a house", "c5").verbs.lemma.to_pylist() == ["build"]


def test_american_spellings_become_british():
    pairs = """color:colour Colors:Colours COLORED:COLOURED watercolor:watercolour favorite:favourite centered:centred
    theaters:theatres organization:organisation emphasized:emphasised analyzing:analysing traveler:traveller
    fulfill:fulfil defense:defence catalog:catalogue molded:moulded gray:grey skeptical:sceptical anemia:anaemia
    pediatric:paediatric archeology:archaeology feces:faeces hemoglobin:haemoglobin anesthesia:anaesthesia
    leukemia:leukaemia gynecology:gynaecology esthetic:aesthetic orthopedic:orthopaedic hemorrhage:haemorrhage
    paleolithic:palaeolithic pedophile:paedophile smolder:smoulder plowed:ploughed fibers:fibres aging:ageing"""
    american, british = zip(*(pair.split(":") for pair in pairs.split()), strict=True)
    assert respelt(pa.array(american)).to_pylist() == list(british)
    assert respelt(pa.array(british)).to_pylist() == list(british)


def test_false_friends_keep_their_spelling():
    words = """size sized downsizing prize seized capsize maize Belize Pfizer citizen horizon check tire program meter
    parameter story draft license practice humorous honorary laboratory elaborate collaborate vigorous cluster blustered
    fulfilled appalling install stingray staging managing analysis glamorous error doctor literal filter"""
    assert respelt(pa.array(words.split())).to_pylist() == words.split()


def test_tagsets_know_their_own_tags(english):
    tags = {"penn": ["VBZ", "VHZ", "SENT", "PRP$"], "c5": ["VVD-VVN", "NN1", "PUN"], "ud": ["AUX|VerbForm=Fin", "ADP"]}
    for tagset, belongs in english.tagsets.items():
        assert all(map(belongs, tags[tagset]))
        assert not any(map(belongs, ["praet:sg:m1:perf", "walk", "", "NN1-walk"]))
    assert not english.tagsets["c5"]("NNS")
    assert not english.tagsets["penn"]("NN1")


def test_ud_tags_are_foreign_only_by_features_that_english_lacks(english):
    belongs = english.tagsets["ud"]
    assert all(
        map(belongs, ["VERB|Aspect=Perf|VerbForm=Part", "VERB|Aspect=Prog", "SPACE", "PRON|Case=Nom Number=Sing"])
    )
    assert not any(map(belongs, ["VERB|Aspect=Imp|Tense=Pres", "NOUN|Animacy=Inan", "ADJ|Case=Nom"]))


def test_the_fingerprint_follows_only_the_settings_that_shape_the_tagging(english):
    usual = pickle.loads(pickle.dumps(tagger_of(english))).fingerprint
    assert tagger_of(english, {"verbs.going_to_future": True}).fingerprint != usual
    assert tagger_of(english, {"seed": 9, "context.respell": False}).fingerprint == usual


def test_an_empty_batch(english):
    assert len(tagger_of(english).tag(tokens_of([]), "penn").verbs) == 0


SOUP = """will/VM0 could/VM0 'd/VM0 's/VBZ is/VBZ be/VBI been/VBN being/VBG have/VHB had/VHD do/VDB got/VVN going/VVG
gonna/VVG eat/VVI eat/VVB eating/VVG eaten/VVN put/VVD-VVN I'm/VBB to/TO0 and/CJC ,/PUN ?/PUN -/PUN (/PUL )/PUR not/XX0
just/AV0 she/PNP what/DTQ the/AT0 in/PRP fact/NN1 kind/NN1 3/CRD 's/POS its/DPS works/NN2 work/NN1
building/NN1 ate/VVD opened/VVN n't/XX0 ai/VBB gone/VVN ./PUN if/CJS people/NN0 let/VVB"""
TOKENS = [(word, "", tag) for word, tag in (text.split("/") for text in SOUP.split())]


@settings(max_examples=150)
@given(st.lists(st.lists(st.sampled_from(TOKENS), min_size=1, max_size=60), min_size=1, max_size=4), st.booleans())
def test_any_sentences_give_well_formed_groups(english, sentences, going_to_future):
    chosen = load_settings({"language": "en", "verbs.going_to_future": going_to_future})
    tagger, tokens = english.tagger(chosen), tokens_of(sentences)
    tagging = as_studied(tokens, chosen, "c5")
    verbs = tagging.verbs
    for main, members in zip(verbs.token, np.split(verbs.members, verbs.member_starts[1:-1]), strict=False):
        assert main in members
        assert (np.diff(members) > 0).all()
        assert len(set(np.searchsorted(tokens.sentence_starts, members, "right"))) == 1
    assert (tagging.words[verbs.token] != NOT_A_WORD).all()
    assert sum(tagging.tokens_left_out.values()) == (tagging.words == NOT_A_WORD).sum()
    alone = [tagger.tag(tokens_of([sentence]), "c5").verbs.label for sentence in sentences]
    assert np.concatenate(alone).tolist() == verbs.label.tolist()


def test_every_verb_is_labelled_or_counted(tagged):
    tagging = tagged("She has been trying/VBG to mend/VB it , and it could help/VB , so go/VB")
    assert len(tagging.verbs.token) + sum(tagging.verbs_left_out.values()) == 7
