"""Evaluates expressions with Jinja2 and Ansible's own plugins. It prints `[value]` for each, or null for an error."""

import json
import sys

import jinja2
from ansible.plugins.filter.mathstuff import human_to_bytes
from ansible.plugins.test.core import version_compare

environment = jinja2.Environment(undefined=jinja2.StrictUndefined)
environment.filters["human_to_bytes"] = human_to_bytes
environment.tests["version"] = version_compare


def answer(expression, report):
    try:
        return [json.loads(json.dumps(expression(**report)))]
    except Exception:
        return None


given = json.load(sys.stdin)
expressions = [environment.compile_expression(text, undefined_to_none=False) for text in given["expressions"]]
json.dump([[answer(expression, report) for expression in expressions] for report in given["reports"]], sys.stdout)
