"""From a tagged corpus to a trained, evaluated model of verb tense and aspect."""

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

# Each name loads on first use, so that the command line starts at once.
_HOMES = {
    "run": "stages.api",
    "Run": "runs.results",
    "export": "exports.api",
    "NDLClassifier": "learning.classifier",
    "learn_from_files": "learning.from_files",
    "Weights": "learning.weights",
    "VerbariumError": "errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
