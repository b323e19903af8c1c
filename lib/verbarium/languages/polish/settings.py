"""The settings that only Polish has."""

from verbarium.config import Settings
from verbarium.config.preparation import VerbSettings
from verbarium.config.section import PathSetting


class PolishVerbSettings(VerbSettings):
    pairs: PathSetting = None


class PolishSettings(Settings):
    lemma_states_aspect = True

    verbs: PolishVerbSettings = PolishVerbSettings()
