"""Faults that are for the host to hear about."""

import re


class SetupError(Exception):
    """Something that the host must mend. The message is one line that says how."""

    exit_code = 78  # EX_CONFIG. The service file does not restart on it.


class PassingFault(SetupError):
    """A fault that may go away by itself, such as a lock or a full disk."""

    exit_code = 75  # EX_TEMPFAIL


def describe(fault: Exception) -> str:
    """Describe a fault safely for the log.

    Its own text can hold a page of HTML, or a URL with a token in it.
    """
    if status := getattr(fault, "status", None):
        code = vars(fault).get("code", 0)
        text = " ".join(str(vars(fault).get("text", "")).split())[:500]
        is_discords_own = text and not re.search(r"<[!/a-zA-Z]", text)  # and not a web page
        return f"HTTP {status}, code {code}" + (f": {text}" if is_discords_own else "")
    return type(fault).__name__
