"""The whole report, section by section."""

from verbarium.files.location import Location
from verbarium.languages.base import Language, PairList
from verbarium.report.page import Page, Section
from verbarium.report.study import wording as say
from verbarium.report.study.charts import Gallery
from verbarium.report.study.corpus import correction_parts, coverage_parts, funnel_parts, repeat_parts
from verbarium.report.study.cues import cue_parts
from verbarium.report.study.findings import findings
from verbarium.report.study.frequencies import frequency_parts
from verbarium.report.study.methods import method_parts
from verbarium.report.study.mistakes import mistake_parts
from verbarium.report.study.outcomes import outcome_parts
from verbarium.report.study.published import published_parts
from verbarium.report.study.results import Results
from verbarium.report.study.scores import score_parts
from verbarium.report.study.training import training_parts
from verbarium.runs.results import StoredRun

SCREEN_ONLY = {"Sample errors", "Training", "Repeated sentences", "Corrected tags", "Lexicon coverage"}


def write_report(run: StoredRun, language: Language, pairs: PairList, folder: Location) -> None:
    """Write ``report.html`` and ``figures/`` into the folder."""
    results, gallery = Results(run, language, pairs), Gallery(folder)
    contents = {
        "Usage in the corpus": frequency_parts(results, gallery),
        "The models": score_parts(results, gallery),
        "Outcome by outcome": outcome_parts(results, gallery),
        "Cues": cue_parts(results, gallery),
        "Sample errors": mistake_parts(results),
        "Training": training_parts(results, gallery),
        "Beside the published study": published_parts(results),
        "From tokens to events": funnel_parts(results),
        "Repeated sentences": repeat_parts(results),
        "Corrected tags": correction_parts(results),
        "Lexicon coverage": coverage_parts(results),
        "Methods": method_parts(results),
    }
    filled = {title: parts for title, content in contents.items() if (parts := list(content))}
    sections = [Section(title, parts, printed=title not in SCREEN_ONLY) for title, parts in filled.items()]
    title = f"Tense and aspect in {language.name}"
    page = Page(title, findings(results), sections, _subtitle(results), alphabet=run.settings.language)
    page.write(folder / "report.html")


def _subtitle(results: Results) -> str:
    files = results.run.record["inputs"]
    corpus = files[0]["name"] if len(files) == 1 else say.counted(len(files), "file")
    sizes = {"token": results.counts["tokens"], "event": results.counts["events"], "model": len(results.rows("models"))}
    described = ", ".join(say.counted(count, noun) for noun, count in sizes.items())
    return f"{'The bundled sample' if results.is_bundled_sample else corpus}: {described}"
