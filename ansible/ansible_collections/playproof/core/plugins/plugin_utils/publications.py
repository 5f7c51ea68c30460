"""Finds the publications in task results, and sets them against the final statistics."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ansible.plugins.loader import action_loader

from .frames import GLOBAL_SLOT, FrameWriter, chunks, flags, quote
from .values import Encoded, encode

KEY = "aim_output"
_ANSIBLE_GLOBAL_SLOT = "_run"
# From 2.22 Ansible puts this in place of the secrets that it knows, in task results but not in final statistics.
_MASK = b"$REDACTED$"


def _is_set_stats(task: Any) -> bool:
    """Resolves the action anew: `resolved_action` can be absent, or older than a plugin that now shadows it."""
    if str(task.action).rpartition(".")[2] != "set_stats":
        return False
    plugin = action_loader.find_plugin_with_context(task.action, collection_list=task.collections)
    return bool(plugin.resolved_fqcn == "ansible.builtin.set_stats")


def _may_set_key(task: Any) -> bool:
    """Whether a censored `set_stats` concerns the report. It reads only the names of the statistics."""
    data = task.args.get("data", {}) if "_variable_params" not in task.args else None
    return not isinstance(data, Mapping) or any(name == KEY or "{" in str(name) for name in data)


def _statistics_in(result: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    statistics = result.get("ansible_stats")
    if isinstance(statistics, Mapping) and isinstance(statistics.get("data"), Mapping) and KEY in statistics["data"]:
        yield statistics


@dataclass
class _Slot:
    value: Encoded
    sendable: bool


class Publications:
    """Holds each published value until the run ends, when it is known whether a `no_log` task had a part in it."""

    def __init__(self, writer: FrameWriter) -> None:
        self._writer = writer
        self._slots: dict[str | None, _Slot] = {}  # None is the global slot.
        self._censored: dict[str, None] = {}

    def observe(self, host: str, task: Any, result: Mapping[str, Any], batch: Sequence[str]) -> None:
        """Takes a successful task's own result. Ansible stores nothing from any other."""
        looped = task.loop is not None or task.loop_with is not None
        items = result.get("results") if looped else None
        parts = [item for item in items if isinstance(item, Mapping)] if isinstance(items, list) else [result]
        if any("censored" in part for part in (result, *parts)) and _is_set_stats(task) and _may_set_key(task):
            # Ansible copies what `run_once` sets to the whole batch.
            self._censored.update(dict.fromkeys(batch if task.run_once else [host]))
            return
        for part in parts:
            for statistics in _statistics_in(part):
                self._publish(host, statistics, looped=looped, foreign=not _is_set_stats(task))

    def _publish(self, host: str, statistics: Mapping[str, Any], *, looped: bool, foreign: bool) -> None:
        # Ansible reads an omitted flag this way. The builtin always gives both.
        per_host = statistics.get("per_host", True)
        aggregate = statistics.get("aggregate", False)
        value = encode(statistics["data"][KEY])
        masked = _MASK in (value.text or b"")
        facts = flags(per_host=per_host, aggregate=aggregate, looped=looped, foreign=foreign, masked=masked)
        self._writer.add("publish", quote(host), *facts)
        slot = host if per_host else None
        # What another action returns is a task result like any other, and is never sent.
        self._slots[slot] = _Slot(value, sendable=not (slot in self._slots or foreign or masked))

    def settle(self, custom: Mapping[str, Mapping[str, object]]) -> None:
        """Sends, for each final statistic, whether it is the published value; then the values."""
        finals = {name: statistics[KEY] for name, statistics in custom.items() if KEY in statistics}
        for host in self._censored:
            # A task whose names were templates may have set something else.
            if host in finals or _ANSIBLE_GLOBAL_SLOT in finals:
                self._writer.add("publish", quote(host), "sensitive")
        for name, final in finals.items():
            if name == _ANSIBLE_GLOBAL_SLOT:
                self._settle_slot(None, final, withhold=bool(self._censored))
            else:
                self._settle_slot(name, final, withhold=name in self._censored)

    def _settle_slot(self, host: str | None, final: object, *, withhold: bool) -> None:
        field = GLOBAL_SLOT if host is None else quote(host)
        slot = self._slots.get(host)
        same = slot is not None and slot.value.fingerprint == encode(final).fingerprint
        self._writer.add("final", field, "same" if same else "different")
        if slot is None or not same or not slot.sendable or withhold:
            return
        if slot.value.text is None:
            self._writer.add("oversize", field)
            return
        self._writer.add("report", field, len(slot.value.text))
        for chunk in chunks(slot.value.text):
            self._writer.add("chunk", chunk)
        self._writer.flush()
