"""The arrangements keep to the key, and hold no clash."""

import unittest
from itertools import combinations

from sound.pieces import PIECES
from sound.score import D_MAJOR
from sound.suites import SUITES


class Score(unittest.TestCase):
    def test_every_piece_is_in_key_and_holds_no_minor_second_or_ninth(self) -> None:
        for name, piece in PIECES.items():
            notes = [note for part in piece.notes() for note in part]
            self.assertEqual({note.pitch % 12 for note in notes}, {pitch % 12 for pitch in D_MAJOR}, name)
            self.assertEqual([(a, b) for a, b in combinations(notes, 2) if a.clashes(b)], [], name)

    def test_the_lead_never_gives_way(self) -> None:
        for name, piece in PIECES.items():
            lead = piece.players[0]
            written = [n for n in lead.part(piece.setting) if piece.setting.bar_at(n.start).section in lead.sections]
            self.assertEqual(piece.notes()[0], written, name)

    def test_every_section_has_its_own_letter_and_a_player_and_fits_its_chords(self) -> None:
        for name, piece in SUITES.items():
            form = piece.setting.form
            self.assertEqual(sorted(form), sorted({letter for p in piece.players for letter in p.sections}), name)
            for section in piece.setting.sections.values():
                self.assertIn(section.beats, (3, piece.setting.metre[-1]), name)
                for line in (section.melody, section.counter):
                    self.assertEqual(len(line.split("|")), len(section.chords.split()), line)

    def test_no_mode_leaves_a_diminished_chord(self) -> None:
        for name, piece in PIECES.items():
            self.assertEqual({(bar.tones[2] - bar.tones[0]) % 12 for bar in piece.setting.bars}, {7}, name)
