"""The command line. Commands import their work only when they run, so that help is instant."""

import logging
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

import typer

from verbarium import __version__
from verbarium.errors import VerbariumError

COMMAND_MODULES = ("study", "corpus", "export", "looking", "audit", "survey", "learn", "upkeep", "cluster", "inflect")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"verbarium {__version__}")
        raise typer.Exit


def build_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback()
    def verbarium(
        version: bool = typer.Option(False, "--version", callback=_show_version, help="Show the version."),
    ) -> None:
        """From a corpus to a trained, evaluated model of verb tense and aspect.

        Start with: verbarium run --out DIR
        """

    for name in COMMAND_MODULES:
        app.add_typer(import_module(f"{__name__}.{name}").commands)
    return app


def _exit_cleanly_on_sigterm() -> None:
    """pyndl ends its forked workers with SIGTERM, and hangs if one handles it.

    A worker may be sent it before it has dropped our handler, so the signal is held back until then.
    """

    def in_child() -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])

    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    os.register_at_fork(
        before=lambda: signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM]),
        after_in_parent=lambda: signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM]),
        after_in_child=in_child,
    )


def main(arguments: Sequence[str] | None = None) -> None:
    if arguments is None and sys.getfilesystemencoding() == "ascii":  # no other name of a file could be opened
        again = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, again, os.environ | {"PYTHONUTF8": "1"})
    _exit_cleanly_on_sigterm()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    logging.basicConfig(format="%(message)s")
    logging.getLogger("verbarium").setLevel(logging.INFO)
    try:
        build_app()(arguments, prog_name="verbarium")
    except BrokenPipeError:
        os._exit(0)
    except (VerbariumError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(getattr(error, "exit_code", 1))
