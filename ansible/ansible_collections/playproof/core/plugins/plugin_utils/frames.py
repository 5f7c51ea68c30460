"""Writes the numbered, checksummed frames of the stream, format 1.1."""

from __future__ import annotations

import contextlib
import json
import os
import stat
import zlib
from collections.abc import Iterator

VERSION = "1.1"
CHUNK_BYTES = 2048
# Even with every character escaped, a frame with two such texts stays under the reader's 64 KiB.
TEXT_CHARACTERS = 4096
NONE = "-"
GLOBAL_SLOT = NONE

_encode = json.JSONEncoder(ensure_ascii=False).encode


def quote(text: object) -> str:
    """Gives a name or a path as one field of a frame."""
    return _encode(str(text)[:TEXT_CHARACTERS])


def flags(**named: object) -> list[str]:
    """Gives the names of the arguments that are true."""
    return [name for name, value in named.items() if value]


def chunks(payload: bytes) -> Iterator[str]:
    """Cuts UTF-8 between characters, so that every frame is text."""
    start = 0
    while start < len(payload):
        end = start + CHUNK_BYTES
        while end < len(payload) and payload[end] & 0xC0 == 0x80:
            end -= 1
        yield payload[start:end].decode()
        start = end


class FrameWriter:
    """Collects frames and writes them to a descriptor that it owns."""

    def __init__(self, descriptor: int) -> None:
        # Programs that tasks start must not get the channel.
        os.set_inheritable(descriptor, False)
        self._descriptor = descriptor
        self._pending = bytearray()
        self._number = 0
        self._checksum = 0

    @classmethod
    def to_file(cls, path: str) -> FrameWriter:
        """Creates a file that only its owner can read, in place of any earlier one and never through a link."""
        with contextlib.suppress(FileNotFoundError):
            os.unlink(path)
        return cls(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))

    def is_stored(self) -> bool:
        """Whether the frames end in a file, and not in a pipe or socket that a supervisor reads."""
        return stat.S_ISREG(os.fstat(self._descriptor).st_mode)

    def add(self, kind: str, *fields: object) -> None:
        content = " ".join(map(str, (kind, self._number, *fields))).encode(errors="replace")
        # Each checksum continues the one before, so a frame fits only its own place in its own run.
        self._checksum = zlib.crc32(content, self._checksum)
        self._number += 1
        self._pending += b"%b %08x\n" % (content, self._checksum)

    def flush(self) -> None:
        while self._pending:
            del self._pending[: os.write(self._descriptor, self._pending)]
