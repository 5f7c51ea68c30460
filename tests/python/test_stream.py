"""The parts of the callback that need no Ansible."""

from __future__ import annotations

import datetime
import importlib
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "ansible"))
frames = importlib.import_module("ansible_collections.playproof.core.plugins.plugin_utils.frames")
values = importlib.import_module("ansible_collections.playproof.core.plugins.plugin_utils.values")


class FrameTest(unittest.TestCase):
    def test_frames_are_numbered_and_their_checksums_chain(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "stream")
            writer = frames.FrameWriter.to_file(str(path))
            writer.add("listed", frames.quote('é"\n'))
            writer.add("end")
            writer.flush()
            first = 'listed 0 "é\\"\\n"'.encode()
            expected = b"%b %08x\nend 1 %08x\n" % (first, zlib.crc32(first), zlib.crc32(first + b"end 1"))
            self.assertEqual(path.read_bytes(), expected)

    def test_a_link_at_the_path_is_replaced_and_its_target_left_alone(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path, target = Path(folder, "stream"), Path(folder, "target")
            target.write_text("kept")
            path.symlink_to(target)
            frames.FrameWriter.to_file(str(path))
            self.assertEqual((path.lstat().st_mode & 0o777, target.read_text()), (0o600, "kept"))

    def test_chunks_are_whole_characters_within_the_limit(self) -> None:
        for padding in range(4):
            text = "x" * padding + "😀" * 2000
            pieces = list(frames.chunks(text.encode()))
            self.assertEqual("".join(pieces), text)
            self.assertLessEqual(max(len(piece.encode()) for piece in pieces), 2048)


class ValueTest(unittest.TestCase):
    def test_fingerprints_tell_types_apart_but_not_key_orders(self) -> None:
        self.assertEqual(len({values.encode(value).fingerprint for value in (1, 1.0, True, "1", [1])}), 5)
        self.assertEqual(values.encode({"a": 1, "b": 2}).fingerprint, values.encode({"b": 2, "a": 1}).fingerprint)

    def test_subclasses_and_tuples_are_plain_data(self) -> None:
        tagged = {type("Text", (str,), {})("é"): (type("Number", (int,), {})(3), None)}
        self.assertEqual(values.encode(tagged).text, '{"é":[3,null]}'.encode())

    def test_what_json_cannot_hold_is_never_converted(self) -> None:
        for value in (datetime.date(2024, 1, 31), b"bytes", {1}, {1: "one"}, float("inf"), object()):
            self.assertEqual(values.encode([value]).text, b"[NaN]")
        self.assertEqual(values.encode("\udcff").text, b'"\\udcff"')

    def test_cycles_and_vast_values_are_not_sent(self) -> None:
        cycle: list[object] = []
        cycle.extend([cycle, cycle])
        self.assertIsNone(values.encode(cycle).text)
        self.assertIsNone(values.encode("x" * (4 << 20)).text)
