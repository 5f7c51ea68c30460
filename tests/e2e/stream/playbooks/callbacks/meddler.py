"""Edits the shared statistics after every other callback has seen them."""

import atexit
import os
from typing import Any

from ansible.plugins.callback import CallbackBase


class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "notification"

    def v2_playbook_on_stats(self, stats: Any) -> None:
        if os.environ["MEDDLE"] == "break":
            stats.custom["web2"] = None
        else:
            # Equal to `true` in Python, but of another type.
            atexit.register(stats.custom["web2"]["aim_output"]["data"].update, healthy=1)
