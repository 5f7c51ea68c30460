"""A connection to an imaginary host. It starts no process, so nothing that a playbook asks of it can happen here.

Ansible's own action plugins run as usual. Where one would execute a module, the function of that name in
`modules.py` answers instead, from the host's file in STAND_IN_HOSTS, which also records every call.
"""

from __future__ import annotations

import contextlib
import json
import os
import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ansible.errors import AnsibleConnectionFailure
from ansible.plugins.action import ActionBase
from ansible.plugins.connection import ConnectionBase

DOCUMENTATION = """
name: stand_in
short_description: Answer for an imaginary host
description: Answers for an imaginary host.
author: The playproof project
"""

MODULES = runpy.run_path(str(Path(__file__).parent.parent / "modules.py"))


@contextlib.contextmanager
def opened(name: str) -> Iterator[dict[str, Any]]:
    path = Path(os.environ["STAND_IN_HOSTS"], f"{name}.json")
    host = json.loads(path.read_text())
    yield host
    path.write_text(json.dumps(host))


def execute_module(action: Any, module_name: str | None = None, module_args: Any = None, **_: Any) -> Any:
    task = action._task
    module = (module_name or task.action).rpartition(".")[2]
    with opened(action._play_context.remote_addr) as host:
        if host.get("lost"):
            raise AnsibleConnectionFailure("The host is gone.")
        host["check_mode"] = bool(task.check_mode)
        result = MODULES[module](host, task.args if module_args is None else module_args)
        host["calls"].append({"action": task.action, "args": task.args, "module": module, "result": result})
    return json.loads(json.dumps(result))


ActionBase._execute_module = execute_module


class Connection(ConnectionBase):
    transport = "stand_in"
    has_pipelining = True

    def _connect(self) -> Connection:
        return self

    def exec_command(self, cmd: str, in_data: bytes | None = None, sudoable: bool = True) -> tuple[int, bytes, bytes]:
        """Only the `reboot` action sends commands of its own."""
        with opened(self._play_context.remote_addr) as host:
            if "shutdown" in cmd:
                host["calls"].append({"module": "shutdown", "line": cmd})
                MODULES["restart"](host)
            return 0, f"boot {host.get('boots', 0)}".encode(), b""

    def put_file(self, in_path: str, out_path: str) -> None:
        raise NotImplementedError

    def fetch_file(self, in_path: str, out_path: str) -> None:
        raise NotImplementedError

    def reset(self) -> None:
        pass

    def close(self) -> None:
        pass
