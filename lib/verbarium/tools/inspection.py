"""How a corpus will be read, from the start of a few of its files."""

from collections import Counter
from collections.abc import Iterator, Sequence

import pyarrow as pa

from verbarium.config import Settings
from verbarium.corpus.chunks import stream_chunks
from verbarium.corpus.columns import column_name
from verbarium.corpus.files import CorpusFile, list_files
from verbarium.corpus.head import find_layout
from verbarium.corpus.layout import Layout
from verbarium.corpus.oddities import Oddities, add_oddities, describe_oddities
from verbarium.corpus.reading import parse
from verbarium.corpus.streams import stored_bytes
from verbarium.corpus.tokens import Tokens
from verbarium.languages import load_language
from verbarium.languages.base import Language, Tagger
from verbarium.tools.verb_listing import verb_columns

FILES_CHECKED = 200
SAMPLE_BYTES = 1 << 20
VERBS_SHOWN = 8
CONTEXT_TOKENS = 4
SENTENCES = {
    "elements": "marked by elements such as <s>",
    "blank lines": "parted by blank lines",
    "none": "no marks found, so . ; ? ! end them",
    "ignored": ". ; ? ! end them, as set",
}


def _size(size: float) -> str:
    unit, name = next((pair for pair in ((1e9, "GB"), (1e6, "MB")) if size >= pair[0]), (1e3, "KB"))
    return f"{size / unit:,.1f} {name}"


def _columns(layout: Layout) -> str:
    tags = column_name(layout.format, layout.tag)
    if layout.is_xml or layout.format == "conllu":
        return f"tags in {tags}"
    lemmas = "no lemmas" if layout.lemma is None else f"lemmas in column {layout.lemma + 1}"
    return f"words in column {layout.word + 1}, {lemmas}, tags in {tags}"


def _verb_lines(tokens: Tokens, layout: Layout, language: Language, tagger: Tagger) -> Iterator[str]:
    verbs = tagger.tag(tokens, layout.tagset).verbs
    rows = pa.table(verb_columns(tokens, verbs, language, 0))
    labels = Counter(rows["label"].to_pylist())
    yield f"  Verbs      {len(verbs):,} labelled in the first {len(tokens):,} tokens"
    yield from (f"    {count:>7,}  {label}" for label, count in labels.most_common())
    for verb in range(0, len(verbs), -(-len(verbs) // VERBS_SHOWN) or 1):
        row, token = rows.slice(verb, 1).to_pylist()[0], int(verbs.token[verb])
        around = range(max(token - CONTEXT_TOKENS, 0), min(token + CONTEXT_TOKENS + 1, len(tokens)))
        text = " ".join(("[{}]" if i == token else "{}").format(tokens.word[tokens.types[i]]) for i in around)
        shown = "".join(character if character.isprintable() else "?" for character in f"({row['lemma']})  {text}")
        yield f"    line {row['line']}: {row['label']} {shown}"


def _describe(
    files: list[CorpusFile], size: float, layout: Layout, language: Language, tagger: Tagger
) -> Iterator[str]:
    largest = max(files, key=lambda file: file.size)
    yield f"{largest.location}" + (f" and {len(files) - 1:,} more like it" if len(files) > 1 else "")
    yield f"  Format     {', '.join(filter(None, (layout.format, layout.encoding, layout.compression)))}"
    yield f"  Columns    {_columns(layout)}"
    yield f"  Tagset     {layout.tagset}"
    yield f"  Sentences  {SENTENCES[layout.marks]}"
    chunk = next(stream_chunks(largest, layout, SAMPLE_BYTES), None)
    if chunk is None or not len(tokens := parse(chunk, layout)):
        yield "  Tokens     none at the start"
        return
    density = len(tokens) / stored_bytes(largest, layout.compression, tokens.line_count)
    yield f"  Tokens     about {float(f'{density * size:.2g}'):,.0f}"
    oddities: Oddities = {}
    add_oddities(oddities, tokens.oddities, 0)
    yield from (f"  Irregular  {note}" for note in describe_oddities(oddities))
    yield from _verb_lines(tokens, layout, language, tagger)


def inspect_corpus(sources: Sequence[str], settings: Settings) -> Iterator[str]:
    """The lines of a description. A file that a run would refuse from its start is refused here too."""
    language = load_language(settings.language)
    files = list_files(sources)
    checked = files[:: -(-len(files) // FILES_CHECKED)]
    total = sum(file.size for file in files)
    some = f"; {len(checked):,} of them checked" if len(checked) < len(files) else ""
    yield f"{language.name} corpus of {len(files):,} file{'s' * (len(files) > 1)}, {_size(total)}{some}"
    groups: dict[Layout, list[CorpusFile]] = {}
    for file in checked:
        groups.setdefault(find_layout(file, settings.corpus, language.tagsets), []).append(file)
    tagger = language.tagger(settings)
    scale = total / max(sum(file.size for file in checked), 1)
    for layout, members in groups.items():
        yield ""
        yield from _describe(members, scale * sum(file.size for file in members), layout, language, tagger)
