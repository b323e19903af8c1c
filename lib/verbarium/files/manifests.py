"""How a folder is known to be ours, which of its files we wrote, and whether this Verbarium can read them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from verbarium.errors import VerbariumError
from verbarium.files.location import Location


def check_format(found: float, known: int, what: object) -> None:
    if found > known:
        raise VerbariumError(f"{what} was written by a newer Verbarium, in format {found:g}. Upgrade to read it.")


@dataclass(frozen=True)
class Manifest:
    """A kind of JSON file that lists what we wrote in its folder. We replace no file that it does not list."""

    name: str
    describes: str
    """Completes "this file is not ..."."""
    format: int
    lists: tuple[str, ...] = ()
    """The keys under which it lists files."""
    format_key: str = "format"
    marks: Mapping[str, str] = field(default_factory=dict)
    """Fixed entries, which tell it from another manifest of the same name."""

    def read(self, folder: Location) -> dict[str, Any] | None:
        """None if the folder has no such file."""
        where = folder / self.name
        try:
            content = where.read_json()
            if self.marks.items() <= content.items():
                check_format(content[self.format_key], self.format, where)
                if all(isinstance(content[key], dict | list) for key in self.lists):
                    return content
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (ValueError, KeyError, TypeError, AttributeError):
            pass
        raise VerbariumError(f"{where} is not {self.describes}. Move it, or choose another folder.")

    def write(self, folder: Location, content: Mapping[str, Any]) -> None:
        (folder / self.name).write_json({**self.marks, self.format_key: self.format, **content})

    def files(self, folder: Location) -> set[str]:
        content = self.read(folder)
        return {path for key in self.lists for path in content[key]} if content else set()


def check_free(folder: Location, paths: Iterable[str], ours: Collection[str] = ()) -> None:
    """Stop if one of these paths is taken by a file that is not among ours."""
    if folder.info().is_file:
        raise VerbariumError(f"{folder} is a file. Give --out a folder.")
    for path in paths:
        if path not in ours and (folder / path).exists():
            raise VerbariumError(f"{folder / path} was not written by Verbarium. Move it, or choose another folder.")
