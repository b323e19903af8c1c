from dataclasses import replace

import pytest

from tests.languages.batches import tokens_of
from verbarium.cues.contexts import NOT_A_WORD
from verbarium.languages import load_settings


def words(tagging, without=()):
    kept = [word for at, word in enumerate(tagging.words) if word != NOT_A_WORD and at not in without]
    return " ".join(tagging.spellings.take(kept).to_pylist())


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("I wo n't go/VB", "i will not go"),
        ("I ca n’t go/VB", "i can not go"),
        ("We sha/MD n't , they 'll", "we shall not they will"),
        ("I 'm sure/JJ they ’re/VBP out and we 've/VBP lost/VBN", "i am sure they are out and we have lost"),
        ("He 's/VBZ out", "he is out"),
        ("He 's/be/VBZ lost/VBN a glove", "he has lost a glove"),
        ("Let/VB 's/POS go/VB", "let us go"),
        ("John 's/POS glove", "john glove"),
        ("He 'd/MD gone/VBN", "he had gone"),
        ("He 'd/VBD go/VB", "he would go"),
        ("He 'd/MD better/RB go/VB", "he had better go"),
        ("I 'm gon/VBG na go/VB", "i am going to go"),
        ("I wan/VBP na go/VB", "i want to go"),
        ("I ai/VBP n't going/VBG", "i am not going"),
        ("They ai/VBP n't out", "they are not out"),
        ("He ai/VBZ n't been out", "he has not been out"),
        ("Built/VBN ca/RB 1900/CD by Na/NNP in NT/NNP", "built ca by na in nt"),
        ("I'm/PRP sure/JJ they don't/VBP mind/VB", "i sure they not mind"),
    ],
)
def test_contexts_spell_contractions_out(tagged, sentence, expected):
    assert words(tagged(sentence)) == expected


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"context.respell": False}, "wo n't he say he 's seen it i do n't"),
        ({"context.lowercase": False}, "Will not he say he has seen it I DO NOT"),
        ({"context.lemmatise_verbs": True}, "will not he say he have see it i do not"),
    ],
)
def test_context_settings(tagged, changed, expected):
    assert words(tagged("Wo n't he say/VB he 's/VBZ seen/VBN it , I DO/VBP N'T", settings=changed)) == expected


@pytest.mark.parametrize("respell", [True, False])
@pytest.mark.parametrize(
    ("sentence", "context"),
    [
        ("She 'll have/VB gone/VBN home", "she home"),
        ("The cook 's/POS been out", "the cook out"),
        ("She didn't/VBD go/VB home", "she home"),
        ("She 's/VBZ gon/VBG na go/VB home", "she home"),
    ],
)
def test_nothing_of_a_group_stays_in_its_context(tagged, sentence, context, respell):
    tagging = tagged(sentence, settings={"context.respell": respell, "verbs.going_to_future": True})
    assert words(tagging, without=tagging.verbs.members.tolist()) == context


def test_a_whole_contraction_gives_the_form_of_its_verb(tagged):
    assert tagged("I’m/PRP out but she isn't/VBZ in it").verbs.form.to_pylist() == ["’m", "is"]


def test_further_types_do_not_grow_with_the_batch(english):
    sentence = [("He", "he", "PRP"), ("'s", "be", "VBZ"), ("n't", "not", "RB"), ("out", "out", "RB")]
    batch = tokens_of([sentence] * 50)
    tokens = replace(batch, types=batch.types % 4, word=batch.word[:4], lemma=batch.lemma[:4], tag=batch.tag[:4])
    read = english.tagger(load_settings({"language": "en"})).tag(tokens, "penn").words
    assert read.spellings[len(tokens.word) :].to_pylist() == ["'s", "n't"]
    assert read.spelt_out.to_pylist() == ["is", "not"]
