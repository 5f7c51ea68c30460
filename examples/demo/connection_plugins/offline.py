"""Makes a host unreachable without using the network."""

from typing import NoReturn

from ansible.errors import AnsibleConnectionFailure
from ansible.plugins.connection import ConnectionBase

DOCUMENTATION = """
name: offline
short_description: Never connects
description: Stands for a host that is switched off.
"""


class Connection(ConnectionBase):
    transport = "offline"

    def _connect(self, *args: object, **kwargs: object) -> NoReturn:
        raise AnsibleConnectionFailure("This host is switched off on purpose.")

    exec_command = put_file = fetch_file = _connect

    def close(self) -> None:
        pass
