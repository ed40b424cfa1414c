"""What a subject builds, and the stamps that say whether it is up to date."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path
from typing import Protocol

from kit.studio import ASSETS, SOURCE


@dataclass(frozen=True)
class Request:
    names: Sequence[str] = ()
    draft: bool = False
    force: bool = False
    matched: set[str] = field(default_factory=set)

    def wants(self, name: str) -> bool:
        patterns = [pattern for pattern in self.names if fnmatch(name, pattern)]
        self.matched.update(patterns)
        return not self.names or bool(patterns)


class Output(Protocol):
    @property
    def path(self) -> str:
        """Under assets/."""

    def build(self, request: Request) -> str | None:
        """Brings the files up to date, and says what it did, if anything."""


class Stamp:
    """The committed hash of what an output was last made from, so that a fresh checkout rebuilds nothing."""

    def __init__(self, path: str, ingredients: Sequence[str | bytes]) -> None:
        self.output = ASSETS / path
        self.file = SOURCE / "stamps" / (path.replace("/", "-") + ".sha")
        sha = hashlib.sha256()
        for ingredient in ingredients:
            sha.update(ingredient.encode() if isinstance(ingredient, str) else ingredient)
        self.digest = sha.hexdigest()[:32] + "\n"

    def is_fresh(self) -> bool:
        return self.output.exists() and self.file.exists() and self.file.read_text() == self.digest

    def save(self) -> None:
        self.file.parent.mkdir(exist_ok=True)
        self.file.write_text(self.digest)


def read_sources(patterns: Sequence[str]) -> list[bytes]:
    """The files that globs under assets/source/ match."""
    found = [sorted(SOURCE.glob(pattern)) for pattern in patterns]
    if not all(found):
        raise FileNotFoundError(f"no source matches {patterns[found.index([])]}")
    return [path.read_bytes() for paths in found for path in paths]


@dataclass(frozen=True)
class File:
    """Any other file: `write` is called with its full path when one of `sources` (globs) has changed."""

    path: str
    write: Callable[[Path], None]
    sources: Sequence[str]

    def build(self, request: Request) -> str | None:
        stamp = Stamp(self.path, read_sources(self.sources))
        if not request.wants(stamp.output.stem) or (stamp.is_fresh() and not request.force):
            return None
        stamp.output.parent.mkdir(parents=True, exist_ok=True)
        self.write(stamp.output)
        stamp.save()
        return "written"
