"""A design's events as files that pyndl reads."""

from dataclasses import dataclass

from verbarium.analysis.designs import fullest
from verbarium.analysis.event_files import export_events
from verbarium.config import Settings
from verbarium.config.training import cue_set_name
from verbarium.cues.events import PARTS
from verbarium.errors import VerbariumError
from verbarium.exports.folder import ExportFolder
from verbarium.files.location import Location
from verbarium.progress import log
from verbarium.runs.results import Run


@dataclass(frozen=True)
class EventExport:
    run: Run
    settings: Settings
    design: str
    cues: str

    @classmethod
    def of(cls, run: Run, settings: Settings, design: str | None, cues: str | None) -> "EventExport":
        """By default the design ``all``, with the study's fullest cue set."""
        if "events" not in run.record["stages"]:
            raise VerbariumError("The run has no events yet. Make them with: verbarium events --out DIR")
        try:
            return cls(run, settings, (design or "all").lower(), cue_set_name(cues or fullest(settings.training.cues)))
        except ValueError as error:
            raise VerbariumError(f"{error}.") from None

    @property
    def names(self) -> dict[str, str]:
        """The path in the folder of each part's file."""
        return {f"{part}.tab.gz": f"events.{self.design}.{self.cues}/{part}.tab.gz" for part in PARTS}

    def write(self, folder: ExportFolder, work: Location) -> list[str]:
        sizes = export_events(self.run.events, self.run.verb_counts, self.settings, self.design, self.cues, work)
        origin = {"result": self.run.record["stages"]["events"]["result"]}
        for file, name in self.names.items():
            if file not in sizes:
                folder.remove(name)
                continue
            options = {"design": self.design, "cues": self.cues}
            with folder.adding(name, {"table": "events", "rows": sizes[file], "options": options} | origin) as partial:
                (work / file).copy_to(partial)
            log.info("%s: %s events", folder.root / name, f"{sizes[file]:,}")
        return [self.names[file] for file in sizes]
