"""The privacy page, with this host's contact and retention filled in."""

import re
from pathlib import Path

from bot.cli.setup.files import template, write_unless_edited
from cogs.hitblow.settings import Settings

_BLANK = re.compile(r"<!--(\w+)-->(.*?)<!--end-->", re.DOTALL)  # its name, and its usual text


def write(settings: Settings) -> None:
    """Write `privacy.md` in the working folder, for the host to publish."""
    days = settings.retention_days
    facts = {"days": "1 day" if days == 1 else f"{days} days"}
    if settings.contact:
        facts["contact"] = _as_markdown(settings.contact)
    if not settings.backup_keep:
        facts["backups"] = "The host keeps no daily backups."
    page = _BLANK.sub(lambda blank: facts.get(blank[1], blank[2]), template("docs/privacy.md"))
    write_unless_edited(Path("privacy.md"), page, "<!-- {} -->")


def _as_markdown(contact: str) -> str:
    """Write a link or an email address so that it can be clicked, and anything else as text."""
    if re.fullmatch(r"https?://[^\s<>]+|[\w.+-]+@[\w.-]+", contact, re.ASCII):
        return f"<{contact}>"
    return re.sub(r"[\\`*_\[\]<>|~&]", r"\\\g<0>", contact)
