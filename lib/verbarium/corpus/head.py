"""Finding a file's layout from its first lines."""

import codecs
import re
from contextlib import closing
from dataclasses import replace

import numpy as np

from verbarium.config.corpus import CorpusSettings
from verbarium.corpus.chunks import MAX_LINE_BYTES, text_blocks
from verbarium.corpus.columns import ColumnFault, Columns, choose_columns
from verbarium.corpus.files import CorpusFile
from verbarium.corpus.layout import Layout, Marks, Tagsets
from verbarium.corpus.lines import BLANK, CLOSES, DOC, DOC_END, OPENS, TEXT, TEXT_END, TOKEN, UNREAD, Lines, classify
from verbarium.corpus.paragraphs import wrap_width
from verbarium.corpus.signs_of_tags import is_named_as_text, sign_of_tags
from verbarium.corpus.spans import as_bytes
from verbarium.corpus.streams import FIRST_BLOCK_BYTES, compression_of
from verbarium.errors import VerbariumError

SAMPLE_TOKENS = 250
MAX_HEAD_BYTES = 16 << 20
CONLLU_LINE = re.compile(rb"^[0-9]+(?:\t[^\t\n]*){9}", re.MULTILINE)
XML_TOKENS = {
    "bnc": re.compile(rb"<bncDoc[\s>]"),
    "xces": re.compile(rb"<cesAna[\s>]"),
    "ccl": re.compile(rb"<chunkList[\s>]"),
    "tei": re.compile(rb"<(?:\w+:)?(?:TEI|teiCorpus|teiHeader)[\s>.]|<w\s[^<>]*>[^<\n]+</w>"),
}
TABBED_TOKEN = re.compile(rb"^[^<\s][^\t\n<>]*\t[^\s<]", re.MULTILINE)
DECLARED_ENCODING = re.compile(rb"\s*<\?xml[^<>]*encoding=[\"']([\w-]+)")
SYMBOL_IN_A_WORD = re.compile(r"[^\W\d_][\x80-\x9f¡-©®-±¶¸¿×÷˘-˝‚†‡‰‹›€™\ufffd]+[^\W\d_]")
MOST_GARBLED_WORDS = 0.01
ENDING_TOKEN = re.compile(rb"(?:^|\t)[.;?!]+\t.*", re.MULTILINE)


def find_layout(file: CorpusFile, settings: CorpusSettings, tagsets: Tagsets) -> Layout:
    """Raises ``VerbariumError`` if the head of the file does not fit the settings or any of the tagsets."""
    if settings.tagset and settings.tagset not in tagsets:
        raise VerbariumError(
            f"This language has no tagset {settings.tagset!r}. Choose from {', '.join(tagsets)}, or check --language."
        )
    layout = Layout("vertical", "", bool, compression_of(file), settings.encoding)
    head, lines = _head(file, layout)
    _refuse_other_files(file, head, layout)
    layout = replace(layout, format=settings.format or _xml_format(head, lines) or _line_format(head, lines))
    text = head[:FIRST_BLOCK_BYTES].decode(layout.chunk_encoding, "replace").removeprefix("\ufeff")
    layout = replace(layout, is_blank=not text.strip() and not head[FIRST_BLOCK_BYTES:].strip())
    may_be_text = layout.format == "vertical" and not (settings.format or settings.columns or layout.is_blank)
    sign = sign_of_tags(text) if may_be_text and text.strip() else None
    if layout.is_running_text or (may_be_text and not sign and is_named_as_text(file.location.name)):
        if not settings.format:
            _refuse_garbled_text(file, text, layout)
        marks: Marks = "ignored" if settings.sentences == "punctuation" else "none"
        return replace(layout, format="text", marks=marks, wrap_width=wrap_width(text))
    if layout.is_xml and "encoding" not in settings.model_dump(exclude_defaults=True):
        layout = replace(layout, encoding=_declared_encoding(file, head))
    if layout.format != "vertical":
        head, lines = _head(file, layout)
    if layout.format == "vertical" and not len(lines.token_lines) and np.any(lines.kinds & UNREAD):
        raise VerbariumError(f"{file.location} is XML of no known format. Leave it out, or set corpus.format.")
    try:
        columns, tagset = choose_columns(_rows(head, lines, layout), layout.format, settings, tagsets)
    except ColumnFault as fault:
        raise VerbariumError(f"{file.location}: {fault}{_as_text(file, sign) if may_be_text else ''}") from None
    raw_output = layout.format == "vertical" and columns == Columns(0, 2, (1,)) and not settings.columns
    return replace(
        layout,
        format="treetagger" if raw_output else layout.format,
        tagset=tagset,
        accepts=tagsets[tagset],
        marks="ignored" if settings.sentences == "punctuation" else _marks(head, lines, layout),
        documents=_documents(lines),
        max_sentence_tokens=settings.max_sentence_tokens,
        **columns._asdict(),
    )


def _as_text(file: CorpusFile, sign: str | None) -> str:
    """For a file that is no tagged corpus, how to have it read as running text."""
    if sign and not is_named_as_text(file.location.name):
        return ""
    seen = f" It was not taken for running text, as it has {sign}." if sign else ""
    return f"{seen} If it is running text with no tags or markup, use --set corpus.format=text."


def _head(file: CorpusFile, layout: Layout) -> tuple[bytes, Lines]:
    """The start of the file: one block, or more to reach a sample of tokens."""
    head = b""
    with closing(text_blocks(file, layout)) as blocks:
        for block in blocks:
            head += block
            lines = classify(as_bytes(head), layout.format == "conllu")
            if (
                len(lines.token_lines) >= SAMPLE_TOKENS
                or (not layout.is_xml and _xml_format(head, lines))
                or len(head) > MAX_HEAD_BYTES
            ):
                return head, lines
    return head, classify(as_bytes(head), layout.format == "conllu")


def _refuse_other_files(file: CorpusFile, head: bytes, layout: Layout) -> None:
    if head.startswith((b"PK\x03\x04", b"7z\xbc\xaf", b"Rar!\x1a")) or head[257:262] == b"ustar":
        fault = "is an archive or a workbook. Unpack it, or save tokens as tab-separated text and attributes as CSV"
    elif head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        fault = "is UTF-16 text. Save it as UTF-8 or, if all files are UTF-16, use --set corpus.encoding=utf-16"
    elif b"\0" in head[:1024]:
        fault = f"is not {layout.encoding.upper()} text. Leave it out, or set corpus.encoding"
    elif head.count(b"\r", 0, 4096) > 2 * head.count(b"\n", 0, 4096) + 1:
        fault = "ends its lines with a carriage return alone. Save it with LF or CRLF line endings"
    else:
        return
    raise VerbariumError(f"{file.location} {fault}.")


def _refuse_garbled_text(file: CorpusFile, text: str, layout: Layout) -> None:
    """A tagger would label such words all the same."""
    words = text.split()
    garbled = list(filter(SYMBOL_IN_A_WORD.search, words))
    if len(set(garbled)) > max(3, MOST_GARBLED_WORDS * len(words)):
        raise VerbariumError(
            f"{file.location}, read as {layout.encoding.upper()}, has garbled words such as {garbled[0][:30]!r}. "
            "Save it as UTF-8 from its own encoding, or name that in corpus.encoding if all files share it. "
            "To go on anyway, use --set corpus.format=text."
        )


def _xml_format(head: bytes, lines: Lines) -> str | None:
    if head[:1024].removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<"):
        for name, pattern in XML_TOKENS.items():
            if pattern.search(head, 0, FIRST_BLOCK_BYTES):
                # A vertical may be wrapped in the same elements.
                wrapped = b"\t" in head and len(TABBED_TOKEN.findall(head)) > len(lines.kinds) / 3
                return None if wrapped else name
    return None


def _line_format(head: bytes, lines: Lines) -> str:
    if np.any(lines.kinds & OPENS):
        return "vertical"
    numbered = len(CONLLU_LINE.findall(head.removeprefix(codecs.BOM_UTF8)))
    return "conllu" if numbered > len(lines.token_lines) / 2 else "vertical"


def _declared_encoding(file: CorpusFile, head: bytes) -> str:
    declared = DECLARED_ENCODING.match(head)
    try:
        return CorpusSettings(encoding=declared[1].decode()).encoding if declared else "utf-8"
    except ValueError:
        raise VerbariumError(f"{file.location} declares an unknown encoding. Set corpus.encoding.") from None


def _rows(head: bytes, lines: Lines, layout: Layout) -> list[list[str]]:
    """Bytes that cannot be decoded are left for the parser, which knows their place."""
    encoding = layout.chunk_encoding
    spans = zip(lines.token_starts[:SAMPLE_TOKENS].tolist(), lines.token_ends[:SAMPLE_TOKENS].tolist(), strict=True)
    return [
        head[start : min(end, start + MAX_LINE_BYTES)].decode(encoding, "replace").split("\t") for start, end in spans
    ]


def _marks(head: bytes, lines: Lines, layout: Layout) -> Marks:
    if layout.format == "conllu":
        return "blank lines"
    if np.any(lines.kinds & (OPENS | CLOSES)):
        return "elements"
    kinds = lines.kinds[lines.kinds & (TOKEN | BLANK) != 0]
    runs = np.count_nonzero((kinds[:-1] == TOKEN) & (kinds[1:] == BLANK))
    if not runs or runs > 0.8 * len(lines.token_lines):
        return "none"
    # Blank lines that are much rarer than full stops part paragraphs.
    return "blank lines" if 2 * (runs + 1) > len(ENDING_TOKEN.findall(head)) else "none"


def _documents(lines: Lines) -> tuple[str, ...]:
    """Where one of ``<doc>`` and ``<text>`` holds the other, only the outer one is a document."""
    first = (
        lines.kinds[lines.kinds & (DOC | TEXT | DOC_END | TEXT_END) != 0][:2] & (DOC | TEXT | DOC_END | TEXT_END)
    ).tolist()
    return ("doc",) if first == [DOC, TEXT] else ("text",) if first == [TEXT, DOC] else ("doc", "text")
