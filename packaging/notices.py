"""The third-party notices, from the licence files of the crates that the executable is linked from."""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
LICENCE_FILE = re.compile(r"(licen[cs]e|notice|copyright)(?!.*\.rs$)", re.IGNORECASE)
RULE = "=" * 79

Crate = dict[str, Any]


def _mit() -> str:
    own = (HERE.parent / "LICENSE").read_text(encoding="utf-8")
    return "MIT License\n\n" + own[own.index("Permission is hereby granted") :].strip()


def _texts(crate: Crate) -> list[str]:
    """Folders below a crate's own hold the licences of what it bundles, such as fonts or a C library."""
    files = sorted(Path(crate["manifest_path"]).parent.rglob("*"))
    return [
        file.read_text(encoding="utf-8").strip("\n")
        for file in files
        if LICENCE_FILE.match(file.name) and file.is_file()
    ]


def notices(crates: list[Crate]) -> str:
    """Each text stands once, under the names of all that it covers."""
    index = []
    covered: dict[str, list[str]] = defaultdict(list)
    for crate in sorted(crates, key=lambda crate: (crate["name"], crate["version"])):
        name, licence = f"{crate['name']} {crate['version']}", crate["license"] or "see its licence below"
        index.append(f"{name} ({licence}) {crate['repository'] or ''}".strip())
        for text in dict.fromkeys(_texts(crate)):
            covered[text].append(name)
        if any(name in names for names in covered.values()):
            continue
        if "MIT" not in licence or "AND" in licence:
            sys.exit(f"error: {name} comes with no licence file, and is not offered under the MIT licence")
        covered[_mit()].append(f"{name}, copyright {', '.join(crate['authors']) or 'its authors'}")
    fonts = (HERE.parent / "assets/fonts/OFL.txt").read_text(encoding="utf-8").strip()
    head = (HERE / "notices.txt").read_text(encoding="utf-8").format(mit=_mit(), fonts=fonts, crates="\n".join(index))
    return head + "".join("\n".join(["", RULE, *names, RULE, "", text, ""]) for text, names in covered.items())
