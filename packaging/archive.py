#!/usr/bin/env python3
"""Builds the game for one system, and packs it with what a player needs beside it. Prints the archive's path."""

import argparse
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
LARGEST_EXECUTABLE = 60_000_000
CROSS_WINDOWS = "x86_64-pc-windows-gnu"
# The pixel loops and the other crates keep their speed.
OWN = "--config=profile.release.package.lanternwake"
LEAN = ["--features=lean", f"{OWN}.opt-level='s'", f"{OWN}.strip=true"]
WEB = "wasm32-unknown-unknown"
# What the name of a Rust target for each system contains.
SYSTEMS = {"linux": "linux", "windows": "windows", "macos": "darwin"}


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()


def cross_build(target: str) -> list[str]:
    """Cargo's flags for another system. Where rustup has not added the target, the standard library is built too."""
    if Path(output("rustc", "--print", "target-libdir", "--target", target)).is_dir():
        return ["--target", target]
    if not (Path(output("rustc", "--print", "sysroot")) / "lib/rustlib/src/rust/library").is_dir():
        sys.exit(f"error: Rust cannot build for {target} yet; run: rustup target add {target}")
    return ["--target", target, "-Zbuild-std=std,panic_unwind"]


def build(flags: list[str]) -> None:
    unstable = {"RUSTC_BOOTSTRAP": "1"} if any(flag.startswith("-Z") for flag in flags) else {}
    subprocess.run(["cargo", "build", "--release", "--locked", *flags], cwd=ROOT, env=os.environ | unstable, check=True)


def fill(folder: Path, system: str) -> None:
    shutil.copy(HERE / "README.txt", folder)
    shutil.copytree(ROOT / "assets/licences", folder, dirs_exist_ok=True)
    if system == "linux":
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "assets/ui/window_icon.png", folder / "lanternwake.png")


def packages(target: str) -> tuple[dict[str, dict[str, Any]], Path]:
    """Each package by its name, and the folder that is built in."""
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    return {package["name"]: package for package in metadata["packages"]}, Path(metadata["target_directory"])


def write_web_player(folder: Path) -> None:
    crates, built = packages(WEB)
    # WEB_RUST names another Rust's programs. It gets a folder of its own, or each would rebuild the other's work.
    path = os.pathsep.join(filter(None, [os.environ.get("WEB_RUST"), os.environ["PATH"]]))
    built /= "for-web"
    flags = ["--profile=web", "--locked", "--features=lean", "--target", WEB, "--target-dir", str(built)]
    subprocess.run(["cargo", "build", *flags], cwd=ROOT, env=os.environ | {"PATH": path}, check=True)
    shutil.copytree(HERE / "web", folder, dirs_exist_ok=True)
    shutil.copy(Path(crates["miniquad"]["manifest_path"]).parent / "js/gl.js", folder)
    # The page unpacks it, since a plain file server compresses nothing.
    (folder / "program.bin").write_bytes(gzip.compress((built / WEB / "web/lanternwake.wasm").read_bytes(), mtime=0))
    names = sorted(file.name for file in folder.iterdir())
    label = f"Lanternwake {crates['lanternwake']['version']} web player"
    (folder / "player.txt").write_text("\n".join([label, *names, ""]), encoding="utf-8")


def pack_site() -> str:
    crates, built = packages(WEB)
    site = built / "dist/web"
    shutil.rmtree(site, ignore_errors=True)
    with tempfile.TemporaryDirectory() as player:
        write_web_player(Path(player))
        print(output("cargo", "run", "--locked", "--", "export", "-o", str(site), "--player", player), file=sys.stderr)
    # itch.io looks for index.html at the top.
    return shutil.make_archive(str(built / f"dist/lanternwake-{crates['lanternwake']['version']}-web"), "zip", site)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=[*SYSTEMS, "web"])
    system = parser.parse_args().system
    if system == "web":
        print(pack_site())
        return

    host = output("rustc", "--print", "host-tuple")
    is_native = SYSTEMS[system] in host
    if not is_native and system != "windows":
        parser.error(f"the archive for {system} must be built on {system}")
    target = host if is_native else CROSS_WINDOWS
    flags = [] if is_native else cross_build(target)

    crates, built = packages(target)
    game = crates["lanternwake"]
    ending = ".exe" if system == "windows" else ""
    executable = built / ("" if is_native else target) / "release" / f"{game['name']}{ending}"
    name = f"{game['name']}-{game['version']}-{system}-{target.partition('-')[0]}"
    with tempfile.TemporaryDirectory() as stage:
        Path(stage, name).mkdir()
        # The whole game comes last, so that it is the one left in the build's folder.
        for suffix, features in (("-player", LEAN), ("", [])):
            build([*flags, *features])
            copy = Path(shutil.copy(executable, Path(stage, name, f"{game['name']}{suffix}{ending}")))
            print(f"{copy.name} has {copy.stat().st_size:,} bytes", file=sys.stderr)
            if copy.stat().st_size >= LARGEST_EXECUTABLE:
                sys.exit(f"error: it must have fewer than {LARGEST_EXECUTABLE:,}")
        fill(Path(stage, name), system)
        kind = "zip" if system == "windows" else "gztar"
        print(shutil.make_archive(str(built / "dist" / name), kind, stage, name, owner="root", group="root"))


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"error: {error}")
