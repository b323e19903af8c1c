"""The folder of an inflection run: tables, figures, report.html and run.json."""

import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from matplotlib.figure import Figure

from verbarium import __version__
from verbarium.errors import VerbariumError
from verbarium.files.location import Location
from verbarium.files.manifests import Manifest, check_free
from verbarium.files.tables import write_tsv
from verbarium.progress import log
from verbarium.report.energy import WATTS_PER_CORE, Energy, cpu_seconds
from verbarium.report.figures import render_figure
from verbarium.report.page import Facts, Page, Picture, Section, Table
from verbarium.report.text import Text

MANIFEST = Manifest(
    "run.json",
    "the record of an inflection run (a corpus study's, perhaps)",
    format=1,
    lists=("files",),
    format_key="version",
    marks={"format": "verbarium-inflection-run"},
)
REPORT, SUMMARY = "report.html", "tables/summary.tsv"


class RunFolder:
    """Collects a run's files, and writes them in ``finish``, in place of an earlier run of the same model.

    Make it before the work starts: it refuses a folder that is not free, and starts the CPU clock.
    """

    def __init__(self, out: Location | os.PathLike[str] | str, model: str, watts: float = WATTS_PER_CORE) -> None:
        self.location, self.model, self.watts = Location.of(out), model, watts
        if not 0 < watts < math.inf:
            raise VerbariumError(f"Cannot estimate electricity with {watts} watts. Give a number above 0.")
        self._started = cpu_seconds()
        self._writers: dict[str, Callable[[Location], None]] = {}
        self._earlier = self._earlier_files()
        check_free(self.location, [REPORT, SUMMARY], self._earlier)

    def file(self, name: str, write: Callable[[Location], None]) -> None:
        """Add any other file, with the function that writes it."""
        self._writers[name] = write

    def table(self, name: str, data: Any, caption: str = "", **display: Any) -> Table:
        """Add ``tables/NAME.tsv``, and return it as a part of the page; ``display`` holds ``Table``'s options."""
        self._writers[f"tables/{name}.tsv"] = partial(write_tsv, data)
        return Table(data, caption, file=f"tables/{name}.tsv", **display)

    def figure(self, figure: Figure, name: str, data: Any, caption: str, alt: str) -> Picture:
        """Add ``figures/NAME.svg``, ``.pdf`` and the plotted ``data`` as ``.tsv``, and return the page's part."""
        files, picture = render_figure(figure, name, caption, alt)
        for suffix, content in files.items():
            self._writers[f"figures/{name}.{suffix}"] = partial(Location.write_bytes, data=content)
        self._writers[f"figures/{name}.tsv"] = partial(write_tsv, data)
        return picture

    def finish(self, page: Page, summary: Mapping[str, float], settings: Mapping[str, Any]) -> None:
        """Write everything. The page gains sections for the summary, the settings (JSON values) and the cost."""
        values = [float(value) for value in summary.values()]
        self.table("summary", {"measure": list(summary), "value": values})
        measures = Table({"measure": list(summary), "value": _rounded(values)}, searchable=True, file=SUMMARY)
        energy = Energy(cpu_seconds() - self._started, self.watts)
        stated = {name: f"{value:g}" if isinstance(value, float) else value for name, value in settings.items()}
        closing = [
            Section("All measures", [measures]),
            Section("Settings and cost", [Facts(stated), energy.facts()]),
        ]
        self._writers[REPORT] = replace(page, sections=[*page.sections, *closing]).write
        check_free(self.location, self._writers, self._earlier)
        # Claiming the files first lets the next run replace what an interrupted one leaves.
        self._write_manifest(sorted(self._earlier | set(self._writers)), complete=False)
        for name in self._earlier:
            (self.location / name).delete()
        for name, write in self._writers.items():
            write(self.location / name)
        cost = {"cpu_seconds": round(energy.cpu_seconds, 2), "watts": energy.watts, "estimated_kwh": energy.kwh}
        self._write_manifest(sorted(self._writers), complete=True, settings=dict(settings), **cost)
        paragraphs = (str(part) for part in page.findings if isinstance(part, str | Text))
        log.info("%s\nReport: %s", "\n".join(paragraphs), self.location / REPORT)

    def _write_manifest(self, files: list[str], **details: Any) -> None:
        MANIFEST.write(self.location, {"verbarium": __version__, "model": self.model, **details, "files": files})

    def _earlier_files(self) -> set[str]:
        if not (earlier := MANIFEST.read(self.location)):
            return set()
        if (model := earlier.get("model")) != self.model:
            raise VerbariumError(f"{self.location} holds the results of 'inflect {model}'. Choose another folder.")
        # Only names that are really below the folder count, whatever the manifest says.
        return set(earlier["files"]) & set(self.location.files())


def _rounded(values: Sequence[float]) -> list[str]:
    return [
        "–" if math.isnan(value) else f"{value:,.0f}" if value.is_integer() else f"{value:,.4f}" for value in values
    ]
