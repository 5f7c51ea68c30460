"""Encodes a published value as it is. Whether it is acceptable is for playproof's core to say."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass

# These bound the callback's own work. Each lies well past the protocol's limit, so nothing acceptable is cut.
_MAX_DEPTH = 64
_MAX_NODES = 1_000_000
_MAX_BYTES = 4 << 20
_MAX_INTEGER = 10**30

# Stands for anything that JSON cannot hold, so that the core can point to its place.
_NOT_JSON = math.nan


@dataclass(frozen=True)
class Encoded:
    """A snapshot of a value."""

    text: bytes | None
    """UTF-8 JSON, or None when the value is too large to send."""
    fingerprint: bytes
    """Equal for values that agree in type and content, whatever the order of their keys."""


class _TooLargeError(Exception):
    pass


class _Flattener:
    """Turns Ansible's subclasses and wrappers into Python's own types."""

    def __init__(self) -> None:
        self._nodes = 0

    def plain(self, value: object, depth: int) -> object:
        self._nodes += 1
        if self._nodes > _MAX_NODES or depth > _MAX_DEPTH:
            raise _TooLargeError
        if isinstance(value, Mapping):
            if not all(isinstance(key, str) for key in value):
                return _NOT_JSON
            return {key: self.plain(item, depth + 1) for key, item in value.items()}
        if isinstance(value, (list, tuple)):
            return [self.plain(item, depth + 1) for item in value]
        return _plain_scalar(value)


def _plain_scalar(value: object) -> object:
    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, int):
        return max(-_MAX_INTEGER, min(int(value), _MAX_INTEGER))
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else _NOT_JSON
    # A vault value, which Ansible decrypts when it is read.
    if getattr(value, "__ENCRYPTED__", False) or type(value).__name__ == "EncryptedString":
        return str(value)
    return _NOT_JSON


def encode(value: object) -> Encoded:
    try:
        plain = _Flattener().plain(value, 1)
    except _TooLargeError:
        return Encoded(None, b"")
    # A lone surrogate becomes its JSON escape, which the core refuses.
    text = json.dumps(plain, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")
    fingerprint = hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).digest()
    return Encoded(text if len(text) <= _MAX_BYTES else None, fingerprint)
