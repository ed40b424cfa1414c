"""The check passes good files, and names each kind of bad one."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
import soundfile

from sound import check
from sound.check import Audio

RATE = 16000


def tone(lufs: float, cycles: float = 1000, seconds: float = 1) -> Audio:
    """At 1 kHz a full-scale sine measures -3.01 LUFS."""
    return 10 ** ((lufs + 3.01) / 20) * np.sin(2 * np.pi * cycles * np.arange(round(seconds * RATE)) / RATE)


def swell(lufs: float) -> Audio:
    return tone(lufs) * np.hanning(RATE)


class Check(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, audio: Audio) -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        soundfile.write(path, audio, RATE, compression_level=0)
        return path

    def run_check(self) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, check.__file__, self.folder], capture_output=True, text=True)

    def test_the_meter_reads_the_reference_tone(self) -> None:
        self.assertAlmostEqual(check.loudness(tone(-23, seconds=20), RATE).integrated, -23, delta=0.3)

    def test_good_files_pass(self) -> None:
        self.write("ambience/good.ogg", tone(-32, seconds=4))
        self.write("effects/good.ogg", swell(-22))
        result = self.run_check()
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_each_fault_fails_with_the_name_of_its_file(self) -> None:
        steady = tone(-32, seconds=4)
        cases = {
            "effects/clipped.ogg": (np.clip(swell(3), -1, 1), "clipping"),
            "effects/offset.ogg": (swell(-22) + 0.01, "DC offset"),
            "effects/cut.ogg": (swell(-22)[: RATE // 2 + 4], "cut end"),
            "effects/stereo.ogg": (np.stack([swell(-25)] * 2, axis=1), "an effect must be mono"),
            "effects/silent.ogg": (np.zeros(RATE), "stray loudness"),
            "effects/step_loud.ogg": (swell(-22), "stray loudness"),
            "ambience/loud.ogg": (tone(-29, seconds=4), "stray loudness"),
            "ambience/quiet.ogg": (tone(-35, seconds=4), "stray loudness"),
            "ambience/click.ogg": (tone(-32, 200.25), "open loop: it clicks"),
            "ambience/cut_tail.ogg": (steady * np.linspace(0.1, 1.5, len(steady)), "open loop: the level jumps"),
            "ambience/gap.ogg": (steady * np.hanning(len(steady)), "open loop: it falls silent"),
            "music/short.ogg": (tone(-20, seconds=4), "too short"),
        }
        for name, (audio, _) in cases.items():
            self.write(name, audio)
        (self.folder / "music/text.ogg").write_text("not a sound")
        result = self.run_check()
        self.assertEqual(result.returncode, 1)
        self.assertIn("text.ogg: unreadable", result.stderr)
        for name, (_, fault) in cases.items():
            self.assertIn(f"{self.folder / name}: {fault}", result.stderr)

    def test_an_empty_folder_fails(self) -> None:
        result = self.run_check()
        self.assertEqual(result.returncode, 1)
        self.assertIn("no Ogg files", result.stderr)
