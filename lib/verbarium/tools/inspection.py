"""How a corpus will be read, from the start of a few of its files."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from verbarium.config import Settings
from verbarium.corpus.columns import column_name
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.layout import Layout
from verbarium.corpus.oddities import OddityCount
from verbarium.corpus.running_text.models import release
from verbarium.corpus.streams import stored_bytes
from verbarium.store import corrections
from verbarium.store.piece import Piece
from verbarium.tools.reading import CorpusReader

FILES_CHECKED = 200
SAMPLE_BYTES = 1 << 20
TEXT_SAMPLE_BYTES = 32 << 10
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


def _verb_lines(piece: Piece) -> Iterator[str]:
    verbs, tokens = piece.verbs, piece.tokens
    yield f"  Verbs      {len(verbs):,} labelled in the first {piece.entry.summary.tokens:,} tokens"
    yield from (f"    {count:>7,}  {label}" for label, count in Counter(verbs["label"].to_pylist()).most_common())
    for verb in range(0, len(verbs), -(-len(verbs) // VERBS_SHOWN) or 1):
        row = verbs.slice(verb, 1).to_pylist()[0]
        token = tokens["sentence_starts"][row["in_piece"]].as_py() + row["position"] - 1
        first = max(token - CONTEXT_TOKENS, 0)
        words = tokens["word"].take(tokens["types"][first : token + CONTEXT_TOKENS + 1]).to_pylist()
        text = " ".join(f"[{word}]" if at == token else word for at, word in enumerate(words, first))
        yield _printable(f"    line {row['line']}: {row['label']} ({row['lemma']})  {text}")


def _correction_lines(piece: Piece) -> Iterator[str]:
    if (counts := piece.entry.summary.corrections) is not None:
        yield f"  Corrected  {sum(counts.values()):,} of those tokens"
        for kind, examples in corrections.examples(piece.corrections).items():
            yield f"    {counts[kind]:>7,}  {kind}, as in {_printable(examples[0])}"


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text)


def _describe(largest: CorpusFile, size: float, layout: Layout, reader: CorpusReader) -> Iterator[str]:
    yield f"  Format     {', '.join(filter(None, (layout.format, layout.encoding, layout.compression)))}"
    if layout.is_running_text:
        yield f"  Tagger     spaCy, with {release(reader.model)}"
        wrapped = f"wrapped at about {layout.wrap_width} characters, and joined"
        yield f"  Lines      {wrapped if layout.wrap_width else 'not wrapped'}"
        yield f"  Sentences  {SENTENCES['ignored'] if layout.marks == 'ignored' else 'found by spaCy'}"
    else:
        yield f"  Columns    {_columns(layout)}"
        yield f"  Tagset     {layout.tagset}"
        yield f"  Sentences  {SENTENCES[layout.marks]}"
    piece = next(
        reader.pieces_of({largest: layout}, TEXT_SAMPLE_BYTES if layout.is_running_text else SAMPLE_BYTES), None
    )
    if piece is None or not (summary := piece.entry.summary).tokens:
        yield "  Tokens     none at the start"
        return
    density = summary.tokens / stored_bytes(largest, layout.compression, summary.lines)
    yield f"  Tokens     about {float(f'{density * size:.2g}'):,.0f}"
    oddities = OddityCount()
    oddities.add(summary.oddities, summary.lines, summary.tokens)
    yield from (f"  Irregular  {note}" for note in oddities.described())
    if header := piece.place.open_header:
        yield _printable(f"  Document   {header}")
    yield from _verb_lines(piece)
    yield from _correction_lines(piece)


def inspect_corpus(sources: Sequence[str], settings: Settings) -> Iterator[str]:
    """The lines of a description. A file that a run would refuse from its start is refused here too."""
    reader = CorpusReader(settings)
    files = reader.files(sources)
    checked = files[:: -(-len(files) // FILES_CHECKED)]
    total = sum(file.size for file in files)
    some = f"; {len(checked):,} of them checked" if len(checked) < len(files) else ""
    yield f"{reader.language.name} corpus of {len(files):,} file{'s' * (len(files) > 1)}, {_size(total)}{some}"
    groups: dict[Layout, list[CorpusFile]] = {}
    layouts = reader.layouts(checked)
    for file, layout in layouts.items():
        groups.setdefault(replace(layout, wrap_width=bool(layout.wrap_width)), []).append(file)
    scale = total / max(sum(file.size for file in checked), 1)
    for members in groups.values():
        largest = max(members, key=lambda file: file.size)
        yield ""
        yield f"{largest.location}" + (f" and {len(members) - 1:,} more like it" if len(members) > 1 else "")
        yield from _describe(largest, scale * sum(file.size for file in members), layouts[largest], reader)
