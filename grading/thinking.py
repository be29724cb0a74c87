"""Telling a model's answer from its thinking, which a server with no reasoning parser leaves in."""

import json
import re

END = "</think>"


def without_thinking(text: str) -> str:
    """Return the answer alone. Some templates put the opening tag in the prompt, so none comes."""
    starts = [0, *(each.end() for each in re.finditer(END, text))]
    # An answer in JSON may quote a student who typed one of the tags.
    whole = next((text[start:] for start in starts if _is_json_object(text[start:])), None)
    return (whole or text[starts[-1] :].partition("<think>")[0]).strip()


def _is_json_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False
