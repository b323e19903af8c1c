"""The settings that only English has."""

from verbarium.config import Settings
from verbarium.config.preparation import ContextSettings, VerbSettings


class EnglishVerbSettings(VerbSettings):
    going_to_future: bool = False

    def remarks(self) -> list[str]:
        return ["‘Be going to’ counted as a future."] * self.going_to_future


class EnglishContextSettings(ContextSettings):
    respell: bool = False

    def treatments(self) -> dict[str, bool]:
        return super().treatments() | {"put in a standard spelling": self.respell}


class EnglishSettings(Settings):
    verbs: EnglishVerbSettings = EnglishVerbSettings()
    context: EnglishContextSettings = EnglishContextSettings()
