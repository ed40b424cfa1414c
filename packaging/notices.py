#!/usr/bin/env python3
"""Writes the notices that every executable carries, from the licence files of the crates that it is linked from."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
LICENCE_FILE = re.compile(r"(licen[cs]e|notice|copyright)(?!.*\.rs$)", re.IGNORECASE)
RULE = "=" * 79
FOLDER = HERE.parent / "assets/licences"
TARGETS = ("x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin")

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


def _cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=HERE.parent, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates() -> list[Crate]:
    """Those of every system, since a game may be exported for any."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = _cargo("tree", "--package=lanternwake", *targets, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    packages = json.loads(_cargo("metadata", "--format-version=1", *platforms))["packages"]
    return [crate for crate in packages if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if they are out of date, and write nothing")
    checks = parser.parse_args().check
    own = (HERE.parent / "LICENSE").read_text(encoding="utf-8")
    for name, text in {"LICENSE.txt": own, "THIRD-PARTY-NOTICES.txt": notices(linked_crates())}.items():
        if not checks:
            (FOLDER / name).write_bytes(text.encode())
        elif (FOLDER / name).read_text(encoding="utf-8") != text:
            sys.exit(f"error: {FOLDER / name} is out of date; run packaging/notices.py")


if __name__ == "__main__":
    main()
