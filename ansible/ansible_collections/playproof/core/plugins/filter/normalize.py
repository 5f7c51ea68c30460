"""The playproof.core.normalize filter. It carries data to `playproof normalize` and back, and holds no rule."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Callable, Mapping

from ansible.errors import AnsibleFilterError

DOCUMENTATION = """
name: normalize
short_description: Turn module results into the data of a bundled report
version_added: 0.1.0
author: The playproof project
description:
  - Runs C(playproof normalize) on the controller, with the input as JSON on its standard input.
  - The program is the one that C(PLAYPROOF_BIN) names, which C(playproof run) sets, or else C(playproof) on C(PATH).
positional: schema
options:
  _input:
    description: Registered results and options, under the keys that the report's normalizer reads.
    type: dict
    required: true
  schema:
    description: The schema name of a bundled report, such as C(filesystem_usage_v1).
    type: str
    required: true
  plan:
    description: Give what the playbook should do next, in place of the report.
    type: bool
    default: false
"""

EXAMPLES = """
report: "{{ {'mounts': ansible_facts.mounts} | playproof.core.normalize('filesystem_usage_v1') }}"
"""

RETURN = """
_value:
  description: The report's data, or the plan.
  type: dict
"""


def _plain(value: object) -> object:
    """Resolves Ansible's lazy containers and vault strings, which the JSON encoder would not."""
    if isinstance(value, Mapping):
        return {str(key): _plain(member) for key, member in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    return value if value is None or isinstance(value, (str, int, float)) else str(value)


def normalize(data: object, schema: str, plan: bool = False) -> object:
    program = os.environ.get("PLAYPROOF_BIN") or "playproof"
    command = [program, "normalize", schema, "--json", *(["--plan"] if plan else [])]
    payload = json.dumps(_plain(data), ensure_ascii=False).encode(errors="replace")
    try:
        answer = subprocess.run(command, input=payload, capture_output=True, check=False)
    except OSError as error:
        message = f"Cannot start {program}: {error.strerror}. Put playproof on PATH, or name it in PLAYPROOF_BIN."
        raise AnsibleFilterError(message) from None
    if answer.returncode != 0:
        raise AnsibleFilterError(f"{schema}: {answer.stderr.decode(errors='replace').strip()}")
    return json.loads(answer.stdout)


class FilterModule:
    def filters(self) -> dict[str, Callable[..., object]]:
        return {"normalize": normalize}
