"""Faults that are for the host to hear about."""


class SetupError(Exception):
    """Something that the host must mend. The message is one line that says how."""

    exit_code = 78  # EX_CONFIG. The service file does not restart on it.


class PassingFault(SetupError):
    """One that may mend itself, as a lock or a full disk does."""

    exit_code = 75  # EX_TEMPFAIL


def describe(fault: Exception) -> str:
    """A fault for the log. Its own text can hold a page of HTML, or a URL with a token in it."""
    if status := getattr(fault, "status", None):
        return f"HTTP {status}, code {vars(fault).get('code', 0)}"
    return type(fault).__name__
