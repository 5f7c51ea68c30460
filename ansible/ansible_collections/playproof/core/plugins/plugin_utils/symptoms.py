"""Picks out what a failed result shows. Which cause that is, is for playproof's core to say."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from .frames import NONE, TEXT_CHARACTERS, flags, quote

_ACTION_CHARACTERS = 256
_CONDITION_KEYS = ("failed_when_result", "changed_when_result")
_DETAIL_KEYS = ("failures", *_CONDITION_KEYS)
_OUTPUT_KEYS = ("module_stderr", "module_stdout", "stderr")


def module_answered(result: Mapping[str, Any]) -> bool:
    """Whether a failed result is the module's own, and not an error that came before the module."""
    return bool(result.get("changed") or "rc" in result or "invocation" in result)


def has_rescue(task: Any) -> bool:
    """Whether the task stands in the main part of a block that has a `rescue` section, at any depth."""
    child, parent = task, task._parent
    while parent is not None:
        # The copies of blocks that tasks point to have lost their lists, but not their source.
        source = parent.get_ds()
        if isinstance(source, Mapping) and source.get("rescue") and child.get_ds() in (source.get("block") or ()):
            return True
        child, parent = parent, parent._parent
    return False


def _excerpt(values: Iterable[object]) -> str:
    """The start and the end: a long message has its reason in one or the other."""
    text = "\n".join(str(value) for value in values if value and isinstance(value, (str, list, Mapping)))
    half = TEXT_CHARACTERS // 2 - 1
    return text if len(text) <= TEXT_CHARACTERS else f"{text[:half]}\n{text[-half:]}"


def _number(value: object) -> object:
    is_code = isinstance(value, int) and not isinstance(value, bool) and -(2**31) <= value < 2**31
    return int(str(value)) if is_code else NONE


def _texts(result: Mapping[str, Any]) -> tuple[str, str]:
    # Fact gathering runs modules of its own, and says only that they failed.
    modules = result.get("failed_modules")
    parts = [result, *(modules.values() if isinstance(modules, Mapping) else ())]
    parts = [part for part in parts if isinstance(part, Mapping)]
    message = (part.get(key) for part in parts for key in ("msg" if "msg" in part else "reason", *_DETAIL_KEYS))
    return _excerpt(message), _excerpt(part.get(key) for part in parts for key in _OUTPUT_KEYS)


def symptoms(
    task: Any, result: Mapping[str, Any], *, unreachable: bool, retries_used_up: bool, with_text: bool
) -> list[object]:
    """The fields of a `symptoms` frame. Of a `no_log` task they hold only that it is one."""
    action = quote(str(task.action)[:_ACTION_CHARACTERS])
    if "censored" in result:
        return [action, NONE, NONE, quote(""), quote(""), *flags(unreachable=unreachable, no_log=True)]
    facts = flags(
        unreachable=unreachable,
        failed_when=result.get("failed_when_result") is True,
        retries_used_up=retries_used_up,
        module_may_have_run=module_answered(result) or task.until or any(key in result for key in _CONDITION_KEYS),
        without_text=not with_text,
    )
    codes = (result.get("rc"), result.get("status", result.get("status_code")))
    return [action, *map(_number, codes), *map(quote, _texts(result) if with_text else ("", "")), *facts]
