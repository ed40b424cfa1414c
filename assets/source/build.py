"""Rebuilds the assets whose sources have changed.

A subject is a module under assets/source/ that defines `outputs() -> list[Output]`.
"""

import argparse
import importlib
import os
import re
import sys
import time

# The arrays here are small, and a pool of threads only spins on them. This must precede numpy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from kit.output import Request
from kit.studio import SOURCE


def subjects() -> list[str]:
    """Found by their text, so that building one subject does not import the others."""
    files = (path for path in SOURCE.rglob("*.py") if re.search(r"^def outputs\(", path.read_text(), re.MULTILINE))
    return sorted(".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__") for path in files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", nargs="?", help="a module or folder, such as harbour or harbour.props")
    parser.add_argument("names", nargs="*", help="files to build, or tiles to render and preview; * is a wildcard")
    parser.add_argument("--draft", action="store_true", help="render tiles roughly, for a preview only")
    parser.add_argument("--force", action="store_true", help="write even what is up to date")
    arguments = parser.parse_args()
    known = subjects()
    chosen = [name for name in known if not arguments.subject or f".{arguments.subject}." in f".{name}."]
    if not chosen:
        parser.error(f"no subject {arguments.subject}; there are: {', '.join(known)}")
    request = Request(arguments.names, arguments.draft, arguments.force)
    # Blender reports its progress on the standard output, many times a second.
    sys.stdout = sys.stderr
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    for name in chosen:
        for output in importlib.import_module(name).outputs():
            started = time.process_time()
            if done := output.build(request):
                print(f"{output.path}: {done} ({time.process_time() - started:.1f} s of CPU)")
    if unknown := [name for name in request.names if name not in request.matched]:
        parser.error(f"no file or tile in {arguments.subject} is called {', '.join(unknown)}")


if __name__ == "__main__":
    main()
