import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbarium.corpus.spacing import as_text
from verbarium.languages import load_language


@pytest.mark.parametrize(
    ("language", "tokens", "text"),
    [
        ("pl", "Zrobił by m to , gdyby ś chciał …", "Zrobiłbym to, gdybyś chciał…"),
        ("pl", "— Szedł em 5 m , by wrócić ; miło by było ? !", "— Szedłem 5 m, by wrócić; miło by było?!"),
        ("pl", "Rzekł : „ Byli śmy ( tam ) “ i » już « .", "Rzekł: „Byliśmy (tam)“ i »już«."),
        ("pl", 'koniec . " ', 'koniec."'),
        ("en", "I do n't know , he 's gon na get em .", "I don't know, he's gonna get em."),
        ("en", '" Yes , " she said , “ a well - known $ 5 ” .', '"Yes," she said, “a well-known $5”.'),
        ("en", "the boys ' dog ’s ' big ' bone", "the boys' dog’s 'big' bone"),
        ("en", "he says ' no ' twice", "he says 'no' twice"),
    ],
)
def test_tokens_are_joined_as_a_person_writes_them(language, tokens, text):
    assert as_text(tokens.split(), load_language(language).joined) == text


@given(st.lists(st.sampled_from(["a", "m", "był", "by", "'", '"', "„", "“", "(", ")", ",", "<b>", ""])))
def test_only_spaces_are_added(tokens):
    assert as_text(tokens, load_language("pl").joined).replace(" ", "") == "".join(tokens)
