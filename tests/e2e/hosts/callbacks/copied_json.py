"""`ansible.posix.json`, written to a file, so that one run can be seen through several stdout callbacks."""

from typing import Any

from ansible_collections.ansible.posix.plugins.callback import json as posix


class FileDisplay:
    verbosity = 0

    def display(self, text: str) -> None:
        with open("posix.json", "a", encoding="utf-8") as file:
            print(text, file=file)


class CallbackModule(posix.CallbackModule):  # type: ignore[misc]
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NAME = "copied_json"

    def __init__(self) -> None:
        super().__init__(FileDisplay())

    def set_options(self, *_: Any, **__: Any) -> None:
        pass

    def get_option(self, _: str) -> int:
        return 0
