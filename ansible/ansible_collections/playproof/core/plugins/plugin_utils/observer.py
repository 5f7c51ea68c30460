"""Turns Ansible's plays, tasks and results into frames."""

from __future__ import annotations

import contextlib
import secrets
from collections.abc import Iterable, Mapping
from typing import Any

from ansible.errors import AnsibleError

from ansible import constants, context

from .frames import TEXT_CHARACTERS, VERSION, FrameWriter, flags, quote
from .publications import Publications
from .symptoms import has_rescue, module_answered, symptoms

_COUNTERS = ("ok", "changed", "unreachable", "failures", "skipped", "rescued", "ignored")
_FREE_STRATEGIES = ("free", "host_pinned")


def _as_written(item: Any, key: str) -> object:
    """A keyword before templating, which could put a secret in it."""
    source = item.get_ds()
    return source.get(key) if isinstance(source, Mapping) else None


def _play_name(play: Any) -> str:
    name = _as_written(play, "name") or _as_written(play, "hosts") or ""
    return ",".join(map(str, name)) if isinstance(name, list) else str(name)


def _play_id(play: Any) -> str:
    """ansible-runner, and so AWX, adds `_N` to the uuid for each `serial` batch after the first."""
    return str(play._uuid).partition("_")[0]


def _task_name(task: Any) -> str:
    if task.get_ds() is None:  # Made by Ansible, as for gathering facts.
        return str(task.name or task.action)
    return str(_as_written(task, "name") or task.action)


def _inventory_of(play: Any) -> Any:
    return play.get_variable_manager()._inventory


def _unpack(event: Any) -> tuple[str, Any, Mapping[str, Any]]:
    """The host's name, the task and the result. They have public names from ansible-core 2.19."""
    if hasattr(event, "host"):
        return event.host.name, event.task, event.result
    return event._host.name, event._task, event._result


class Observer:
    """The state of one run."""

    def __init__(self, writer: FrameWriter, *, lists_targets: bool, sends_excerpts: bool) -> None:
        """Starts the stream.

        `lists_targets`: no supervisor lists the plays' hosts, so those of unstarted plays are sent too.
        `sends_excerpts`: a failure comes with part of its text.
        """
        self.writer = writer
        self._lists_targets = lists_targets
        self._sends_excerpts = sends_excerpts
        self._publications = Publications(writer)
        self._unstarted: dict[str, Any] = {}
        self._play_id: str | None = None
        self._lockstep = True
        self._batch: list[str] = []
        self._task_numbers: dict[str, int] = {}
        self._tasks = 0
        self._grouped: set[str] = set()
        self._retried: dict[str, object] = {}  # The attempt after which each host last retried.
        self._statistics: Any = None
        # The random field makes this run's checksums unlike those of any other.
        writer.add(
            "playproof-stream", quote(VERSION), secrets.token_hex(8), *flags(check_mode=context.CLIARGS.get("check"))
        )

    def playbook_started(self, playbook: Any) -> None:
        self._statistics = None
        self._unstarted.update((_play_id(play), play) for play in playbook.get_plays())

    def batch_started(self, play: Any) -> None:
        inventory = _inventory_of(play)
        if _play_id(play) != self._play_id:
            self._play_id = _play_id(play)
            self._unstarted.pop(self._play_id, None)
            self._lockstep = not str(play.strategy).endswith(_FREE_STRATEGIES)
            settings = flags(lockstep=self._lockstep, max_fail_percentage=play.max_fail_percentage is not None)
            self.writer.add("play", quote(_play_name(play)), *settings)
            self.writer.add("implicit", *(quote(name) for name in constants.LOCALHOST if name not in inventory.hosts))
            hosts = inventory.get_hosts(play.hosts, ignore_restrictions=True)
            for host in hosts:
                self.writer.add("listed", quote(host.name))
            self._add_groups(hosts)
        self._task_numbers.clear()
        self.writer.add("batch")
        self._batch = [host.name for host in inventory.get_hosts(play.hosts)]
        for name in self._batch:
            self.writer.add("member", quote(name))

    def _add_groups(self, hosts: Iterable[Any]) -> None:
        for host in hosts:
            if host.name in self._grouped:
                continue
            self._grouped.add(host.name)
            names = [quote(name) for name in sorted(group.name for group in host.get_groups()) if name != "all"]
            fits_one_frame = sum(map(len, names)) <= TEXT_CHARACTERS
            for part in [names] if fits_one_frame else [[name] for name in names]:
                self.writer.add("groups", quote(host.name), *part)

    def task_started(self, task: Any) -> None:
        # A free strategy announces a task once for every host.
        if self._lockstep or task._uuid not in self._task_numbers:
            self._add_task(task)

    def _add_task(self, task: Any) -> None:
        file, _, line = str(task.get_path() or "").rpartition(":")
        self.writer.add("task", quote(_task_name(task)), quote(file), line if line.isdecimal() else 0)
        self._task_numbers[task._uuid] = self._tasks
        self._tasks += 1

    def _number_of(self, task: Any) -> int:
        if task._uuid not in self._task_numbers:
            self._add_task(task)
        return self._task_numbers[task._uuid]

    def task_began(self, host: Any, task: Any) -> None:
        """Ansible says this before it starts the task's worker, so no work can precede the frame."""
        check_mode = flags(check_mode=task.check_mode is True)
        self.writer.add("begin", quote(host.name), self._number_of(task), quote(task.action), *check_mode)

    def task_ended(self, event: Any, status: str, *, partial: bool = False, repeats: bool = False) -> None:
        """`partial`: a loop item, a retry or a poll, which the task's own result follows. The last two `repeats`."""
        host, task, result = _unpack(event)
        number = self._number_of(task)
        if status == "ok" and not partial:
            self._publications.observe(host, task, result, self._batch)
        if partial and result.get("unreachable"):
            status = "unreachable"
        elif status == "ok" and result.get("changed"):
            status = "changed"
        went_wrong = status not in ("ok", "changed", "skipped")
        if not repeats:
            retried = self._retried.pop(host, None)
            if went_wrong:
                self._add_symptoms(task, result, status, retried)
        elif went_wrong:
            self._retried[host] = result.get("attempts")
        facts = flags(
            partial=partial,
            delegated=task.delegate_to and task.delegate_to != host,
            answered=went_wrong and module_answered(result),
            any_errors_fatal=went_wrong and task.any_errors_fatal,
            run_once=task.run_once,
            ignore_errors=went_wrong and task.ignore_errors,
            ignore_unreachable=went_wrong and task.ignore_unreachable,
            check_mode=task.check_mode is True,
            repeats=repeats,
            rescued=status == "failed" and not partial and has_rescue(task),
        )
        self.writer.add("result", quote(host), number, status, quote(task.action), *facts)

    def _add_symptoms(self, task: Any, result: Mapping[str, Any], status: str, retried: object) -> None:
        # Ansible counts the last attempt only when its `until` held.
        used_up = retried is not None and result.get("attempts") == retried
        lost = status == "unreachable"
        fields = symptoms(task, result, unreachable=lost, retries_used_up=used_up, with_text=self._sends_excerpts)
        self.writer.add("symptoms", *fields)

    def halted(self) -> None:
        self.writer.add("halt")

    def playbook_ended(self, statistics: Any) -> None:
        self._statistics = statistics

    def process_ending(self) -> None:
        """Only now are the statistics final: until here another playbook or callback could change them."""
        if self._statistics is None:
            return
        if self._lists_targets:
            self._add_unstarted_hosts()
        if self._unstarted:
            inventory = _inventory_of(next(iter(self._unstarted.values())))
            self._add_groups(inventory.get_hosts("all", ignore_restrictions=True))
        for host in sorted(self._statistics.processed):
            counters = self._statistics.summarize(host)
            self.writer.add("recap", quote(host), *(counters[name] for name in _COUNTERS))
        self._publications.settle(self._statistics.custom)
        self.writer.add("end")

    def _add_unstarted_hosts(self) -> None:
        for play in self._unstarted.values():
            if "{" in str(play.hosts):
                continue
            with contextlib.suppress(AnsibleError):  # A pattern that matches nothing can be set to be an error.
                for host in _inventory_of(play).get_hosts(play.hosts, ignore_restrictions=True):
                    self.writer.add("waiting", quote(host.name))
