"""When a token's settled form counts as a correction of its tag, and how that is named."""

from verbarium.languages.english import flags as f

ANY_FORM = f.VERB | f.NO_VERB
# Penn has one tag for these, so to tell them apart corrects nothing.
_UNINFLECTED = f.INFINITIVE | f.IMPERATIVE | f.SUBJUNCTIVE | f.BARE
_MODALS = f.WILL | f.MODAL
_PENN_TAGS = {_MODALS: "MD", f.ING: "VBG", f.PARTICIPLE: "VBN", f.PAST: "VBD", _UNINFLECTED: "VB", f.PRESENT: "VBP"}


def agreeing_forms(tagged: int) -> int:
    """The forms that bear a tag out. A modal is one under any verb's tag."""
    if not tagged & f.VERB:
        return f.NO_VERB
    if tagged & f.BARE:
        return _UNINFLECTED | f.PRESENT | _MODALS
    return (_UNINFLECTED if tagged & _UNINFLECTED else tagged & f.VERB) | _MODALS


def correction(agreeing: int, flags: int) -> str:
    if (flags & f.VERB or f.NO_VERB) & agreeing:
        return ""
    return "missed verb" if agreeing & f.NO_VERB else "form class" if flags & f.VERB else "not a verb"


def penn_tag(flags: int) -> str:
    """Empty for what is no verb."""
    if flags & f.PRESENT and flags & f.THIRD_SINGULAR:
        return "VBZ"
    return next((tag for forms, tag in _PENN_TAGS.items() if flags & forms), "")
