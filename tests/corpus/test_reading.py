import bz2
import gzip
import lzma
import pickle
import unicodedata

import pytest
from xopen import xopen

from verbarium.compute.arrays import strings_of
from verbarium.config import CorpusSettings
from verbarium.corpus import oddities
from verbarium.corpus.documents import document_attribute, document_ids
from verbarium.corpus.reading import read_corpus
from verbarium.errors import VerbariumError
from verbarium.languages import load_language

ROWS = [("Żona", "żona", "subst:sg:nom:f"), ("wiozła", "wieźć", "praet:sg:f:imperf"), (".", ".", "interp")]
TOKENS = "".join(f"{word}\t{lemma}\tXx\t{tag}\t1\n" for word, lemma, tag in ROWS)
SENTENCE = f"<s>\n{TOKENS}</s>\n"
CLEAN = f'<doc id="a">\n{SENTENCE * 2}</doc>\n'
CONLLU = """\
# newdoc id = a&b
# meta::genre = "news"
# text = Zrobiłem.
1-2\tZrobiłem\t_\t_\t_\t_\t_\t_\t_\t_
1\tZrobił\tzrobić\tVERB\t{}\tAspect=Perf|Tense=Past\t0\troot\t_\t_
2\tem\t_\tAUX\t{}\tPerson=1\t1\taux\t_\t_
2.1\tjest\tbyć\tAUX\t_\t_\t_\t_\t_\t_
3\t&amp;\t&amp;\tPUNCT\t{}\t_\t1\tpunct\t_\t_

"""


def zstd(data, path):
    with xopen(path / "part.zst", "wb", threads=0) as sink:
        sink.write(data)
    return (path / "part.zst").read_bytes()


COMPRESSORS = [lambda data, _, module=module: module.compress(data) for module in (gzip, bz2, lzma)] + [zstd]


def test_structure_is_not_tokens(read):
    text = '<?xml version="1.0"?>\n<!-- a > b -->\n# a note\n<doc did="1" did="2" t="a\t>b">\n\n<s id="7">\n<g/>\n'
    found = read(text + TOKENS + "\n</s></doc>\n")
    assert (found.sentences, found.lines, found.oddities) == ([ROWS], [8, 9, 10], {})
    assert document_ids(strings_of([found.documents[0][1]])).to_pylist() == ["1"]


@pytest.mark.parametrize(
    ("written", "word", "lemma"),
    [
        *(
            (f"{word}\t{word}", word, word)
            for word in ("<", '"', "#", "_", "New York", "|", ":", "<b>", "PRL-u", "&x;")
        ),
        ("&amp;lt;\t&#380;&#x17C;", "&lt;", "żż"),
        ("<\t<unknown>", "<", ""),
        ("x\t&lt;unknown&gt;", "x", ""),
        ("7\t@card@", "7", ""),
        ("x\t_", "x", ""),
        ("ma\tmieć|mój", "ma", "mieć"),
        ("ma\t|mieć|mój|", "ma", "mieć"),
        ("led\tlead-v", "led", "lead"),
        ("ma\tmieć:v1", "ma", "mieć"),
    ],
)
def test_awkward_tokens(read, written, word, lemma):
    assert read(f"<s>\n{TOKENS}{written}\tXx\txxx\n</s>\n").tokens == [*ROWS, (word, lemma, "xxx")]


@pytest.mark.parametrize(
    ("saved", "settings"),
    [
        (CLEAN.replace("\n", "\r\n"), {}),
        ("\ufeff" + CLEAN.rstrip(), {}),
        (CLEAN.replace("\t1\n", "\r\n"), {}),
        (CLEAN.replace(">\n", ">\t\t\t\t\n"), {}),
        (unicodedata.normalize("NFD", CLEAN), {}),
        (CLEAN.encode("cp1250"), {"encoding": "Windows-1250"}),
        (CLEAN.encode("utf-16"), {"encoding": "UTF-16"}),
        (CLEAN.replace("\tXx", "").replace("\t1", ""), {}),
        (CLEAN, {"columns": "Form, Lemma, _, POS"}),
    ],
)
def test_ways_of_saving_give_one_result(read, saved, settings):
    assert read(saved, **settings) == read(CLEAN)


@pytest.mark.parametrize("compress", COMPRESSORS)
def test_compressed_files_are_read_whole_or_not_at_all(read, compress, tmp_path):
    member = compress(CLEAN.encode() * 20, tmp_path)
    assert read(member * 2, piece_bytes=500) == read(CLEAN * 40)
    for lost in (1, 9, len(member) // 2):
        with pytest.raises(VerbariumError, match="truncated or damaged"):
            read((member * 2)[:-lost])


@pytest.mark.parametrize("how", [{}, {"piece_bytes": 999}, {"piece_bytes": 999, "ranges": True}])
def test_a_bad_byte_is_placed(read, how):
    with pytest.raises(VerbariumError, match=r"corpus.txt, line 502: byte 0xAF is not UTF-8.*corpus.encoding"):
        read((SENTENCE * 100).encode() + SENTENCE.encode("cp1250"), **how)


def test_a_piece_one_byte_short_of_the_file(read):
    assert read(CLEAN, piece_bytes=len(CLEAN.encode()) - 1, ranges=True) == read(CLEAN)


@pytest.mark.parametrize(
    ("fault", "kind", "line"),
    [
        ("<s>\nkot\tkot\n</s>\n", oddities.INCOMPLETE, 1002),
        ("kot\tkot\tXx\tsubst\n", oddities.STRAY, 1001),
        ("<s>\nkot\tkot\tXx\tsubst\n", oddities.UNCLOSED, 1001),
        ("<s>\nkot\tkot\tXx\tNN\n</s>\n", oddities.FOREIGN, 1002),
    ],
)
def test_a_few_oddities_are_counted_and_many_stop(read, fault, kind, line):
    found = read(SENTENCE * 200 + fault)
    assert (found.oddities, found.tokens[-1][0]) == ({kind: (1, line)}, "kot")
    with pytest.raises(VerbariumError, match=f"corpus.txt, line {line}: the first of 50 {kind}"):
        read(SENTENCE * 200 + fault * 50, piece_bytes=4000)


def test_marks_that_begin_after_the_head_stop(read):
    with pytest.raises(VerbariumError, match="line 3001: .* began without them"):
        read(TOKENS * 1000 + SENTENCE * 100)


def test_what_ends_a_sentence(read):
    unfinished = TOKENS.replace(".\t.", ",\t,")
    assert read(unfinished + TOKENS * 2).words == ["Żona wiozła , Żona wiozła .", "Żona wiozła ."]
    assert read(f"{unfinished}\n{TOKENS}\n").words == ["Żona wiozła ,", "Żona wiozła ."]
    assert len(read(f"{TOKENS * 5}\n" * 3).sentences) == 15
    assert len(read(f"<s>\n{TOKENS * 3}</s>\n").sentences) == 1
    assert len(read(f"<s>\n{TOKENS * 3}</s>\n", sentences="punctuation").sentences) == 3


def test_only_the_outer_of_doc_and_text_is_a_document(read):
    assert read(f'<doc id="a">\n<text id="b">\n{SENTENCE}</text>\n</doc>\n').documents == [(0, 'id="a"')]


def test_conllu(read):
    with_xpos = read(CONLLU.format("praet:sg:m1:perf", "aglt:sg", "interp") * 2)
    assert with_xpos.sentences[1] == [
        ("Zrobił", "zrobić", "praet:sg:m1:perf"),
        ("em", "", "aglt:sg"),
        ("&amp;", "&amp;", "interp"),
    ]
    assert (with_xpos.lines[:3], with_xpos.oddities) == ([5, 6, 8], {})
    headers = strings_of(header for _, header in with_xpos.documents)
    assert document_ids(headers).to_pylist() == ["a&b"] * 2
    assert document_attribute(headers, "genre").to_pylist() == ['"news"'] * 2
    without = read(CONLLU.format("_", "_", "_"))
    assert [tag for _, _, tag in without.tokens] == ["VERB|Aspect=Perf|Tense=Past", "AUX|Person=1", "PUNCT"]
    assert without.layout.tagset == "ud"


def test_attributes_are_not_found_inside_values():
    headers = strings_of(['title="an id=\'x\'" xml:id="b"', "did='c' ID = d", 'valid="e"', ""])
    assert document_ids(headers).to_pylist() == ["b", "d", "", ""]


def test_raw_treetagger_and_bare_tags(read):
    raw = read("It\tPP\tit\nthat\t\tIN\tthat\nran\tVVD\trun\nZog\tNP\t<unknown>\n.\tSENT\t.\n", "en")
    assert raw.tokens[1:4] == [("that", "that", "IN"), ("ran", "run", "VVD"), ("Zog", "", "NP")]
    bare = read("It\tPNP\nran\tVVD-VVN\n", "en")
    assert (bare.tokens[1], bare.layout.tagset) == (("ran", "", "VVD-VVN"), "c5")


@pytest.mark.parametrize(
    ("text", "settings", "message"),
    [
        ("kot\tsubst:sg\tkot\tx\n" * 9, {}, "Column 2 holds nkjp tags.*--columns word,tag,lemma"),
        (CLEAN, {"language": "en"}, "Column 4 holds Polish NKJP"),
        (CLEAN, {"tagset": "ud"}, "Column 4 holds nkjp"),
        (CLEAN, {"tagset": "penn"}, "no tagset 'penn'"),
        ("1\tkota\tkot\tsubst:sg\n" * 9, {}, "numbers, not words.*--columns _,word,lemma,tag"),
        ("".join(f"kot\tkot{n}\tXx\tsubst\n" for n in range(40)), {}, "--columns lemma,word,_,tag"),
        ("ran\trun\tx\tVERB\n" * 9, {"language": "en"}, "no column holds|No column holds"),
        (CONLLU.format("NN", "DT", "."), {}, r"Column 5 \(XPOS\) holds English Penn"),
        (CLEAN.replace("\t", " "), {}, "no tabs"),
        (CLEAN.replace("\n", "\r"), {}, "carriage return"),
        (CLEAN.encode("utf-16"), {}, "corpus.encoding=utf-16"),
        (b"PK\x03\x04", {}, "archive"),
        ("<html>\n<b>Hello</b>\n</html>", {}, "no known format"),
        (SENTENCE * 100 + "x" * (1 << 20) + "\n", {}, "line 501: the line is over the limit"),
        (SENTENCE + f"<s>\n{TOKENS * 4}</s>", {"max_sentence_tokens": 10}, "line 7: this sentence has over 10"),
    ],
    ids=lambda value: "" if isinstance(value, dict) else repr(value[:20]),
)
def test_refusals(read, text, settings, message):
    with pytest.raises(VerbariumError, match=message):
        read(text, **settings)


def test_an_empty_file_has_no_tokens(read):
    assert read("").tokens == read(gzip.compress(b"")).tokens == []


@pytest.mark.parametrize("language", ["pl", "en"])
def test_layouts_can_be_sent_and_fingerprinted(read, language):
    layout = read("", language).layout
    assert pickle.loads(pickle.dumps(layout)) == layout
    assert "0x" not in repr(layout)


def test_many_distinct_lines_stay_distinct(read):
    words = [f"k{'o' * (n % 19)}{n % 9001}" for n in range(30_000)]
    text = "".join(f"<s>\n{word}\t{word}\tXx\tsubst\n</s>\n" for word in words)
    assert read(text).words == words


@pytest.mark.parametrize(
    ("features", "language"),
    [("Mood=Ind|Tense=Past|VerbForm=Fin", "pl"), ("Aspect=Perf|Mood=Ind|Tense=Past|VerbForm=Fin", "en")],
)
def test_ud_features_of_another_language_stop_the_run(tmp_path, features, language):
    nouns = "".join(f"{number}\tkot\tkot\tNOUN\t_\tNumber=Sing\t_\t_\t_\t_\n" for number in range(2, 12))
    (tmp_path / "c.conllu").write_text(f"1\tdal\tdać\tVERB\t_\t{features}\t_\t_\t_\t_\n{nouns}\n" * 30, "utf-8")
    with pytest.raises(VerbariumError, match="--language"):
        list(read_corpus([str(tmp_path / "c.conllu")], CorpusSettings(), load_language(language).tagsets))
