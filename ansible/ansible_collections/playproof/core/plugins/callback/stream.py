"""The playproof.core.stream callback."""

from __future__ import annotations

import atexit
import contextlib
import os
from collections.abc import Callable
from typing import Any

from ansible.plugins.callback import CallbackBase

from ..plugin_utils.frames import FrameWriter
from ..plugin_utils.observer import Observer

DOCUMENTATION = """
name: stream
type: notification
short_description: Send the evidence of a run to playproof
version_added: 0.1.0
author: The playproof project
description:
  - Sends what playproof needs to judge a run. That is the names of plays and tasks as written, the status of each
    task on each host, the recap, and each report that C(ansible.builtin.set_stats) publishes as C(aim_output).
  - To a supervisor it also sends an excerpt of each failure's text, from which the cause is read.
  - It sends nothing of a C(no_log) task's result and no other task result, and leaves the console as it is.
  - C(playproof run) enables and configures it. Without I(descriptor) or I(file) it does nothing.
requirements:
  - Enable it with C(callbacks_enabled) or C(ANSIBLE_CALLBACKS_ENABLED).
options:
  descriptor:
    description: An inherited file descriptor to write to. It takes precedence over I(file).
    type: int
    env:
      - name: PLAYPROOF_STREAM_FD
  file:
    description:
      - A file to write for C(playproof reconcile). It is created with mode 0600, in place of any earlier one.
      - It holds reports that nobody has checked for secrets yet.
    type: path
    env:
      - name: PLAYPROOF_STREAM_FILE
  excerpts:
    description:
      - Also write the excerpts of failures to a file. They can hold secrets. Without them most causes read C(other).
    type: bool
    default: false
    env:
      - name: PLAYPROOF_STREAM_EXCERPTS
"""


class CallbackModule(CallbackBase):
    """Passes Ansible's events to an observer, and ends the stream at the first error."""

    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"
    CALLBACK_NAME = "playproof.core.stream"
    CALLBACK_NEEDS_ENABLED = True

    _observer: Observer | None = None

    def set_options(self, *args: Any, **kwargs: Any) -> None:
        super().set_options(*args, **kwargs)
        descriptor, file = self.get_option("descriptor"), self.get_option("file")
        # An Ansible that a task starts must not write to this run's stream.
        for variable in ("PLAYPROOF_STREAM_FD", "PLAYPROOF_STREAM_FILE"):
            os.environ.pop(variable, None)
        if descriptor is None and not file:
            self.disabled = self._observer is None
            return
        writer = FrameWriter.to_file(file) if descriptor is None else FrameWriter(descriptor)
        excerpts = self.get_option("excerpts") or not writer.is_stored()
        self._observer = Observer(writer, lists_targets=descriptor is None, sends_excerpts=excerpts)
        writer.flush()
        atexit.register(self._finish, os.getpid())

    def _tell(self, event: Callable[..., None], *args: object, **kwargs: object) -> None:
        observer = self._observer
        if observer is None:
            return
        try:
            event(observer, *args, **kwargs)
            observer.writer.flush()
        except Exception as error:  # Ansible would only warn and go on, with the event lost.
            self._observer = None
            with contextlib.suppress(OSError):
                observer.writer.add("fault")
                observer.writer.flush()
            # The error's own text could quote a task result.
            self._display.warning(
                f"playproof's callback stopped after {type(error).__name__} in {event.__name__}. "
                "The run goes on, and its reports will be indeterminate."
            )

    def _finish(self, owner: int) -> None:
        if os.getpid() == owner:  # Not in a forked worker.
            self._tell(Observer.process_ending)

    def v2_playbook_on_start(self, playbook: Any) -> None:
        self._tell(Observer.playbook_started, playbook)

    def v2_playbook_on_play_start(self, play: Any) -> None:
        self._tell(Observer.batch_started, play)

    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        self._tell(Observer.task_started, task)

    def v2_playbook_on_handler_task_start(self, task: Any) -> None:
        self._tell(Observer.task_started, task)

    def v2_runner_on_start(self, host: Any, task: Any) -> None:
        self._tell(Observer.task_began, host, task)

    def v2_runner_on_ok(self, result: Any) -> None:
        self._tell(Observer.task_ended, result, "ok")

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        self._tell(Observer.task_ended, result, "ignored" if ignore_errors else "failed")

    def v2_runner_on_skipped(self, result: Any) -> None:
        self._tell(Observer.task_ended, result, "skipped")

    def v2_runner_on_unreachable(self, result: Any) -> None:
        self._tell(Observer.task_ended, result, "unreachable")

    def v2_runner_item_on_ok(self, result: Any) -> None:
        self._tell(Observer.task_ended, result, "ok", partial=True)

    def v2_runner_item_on_failed(self, result: Any) -> None:
        self._tell(Observer.task_ended, result, "failed", partial=True)

    def v2_runner_retry(self, result: Any) -> None:
        self._tell(Observer.task_ended, result, "failed", partial=True, repeats=True)

    def v2_runner_on_async_poll(self, result: Any) -> None:
        self._tell(Observer.task_ended, result, "ok", partial=True, repeats=True)

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        self._tell(Observer.halted)

    def v2_playbook_on_stats(self, stats: Any) -> None:
        self._tell(Observer.playbook_ended, stats)
