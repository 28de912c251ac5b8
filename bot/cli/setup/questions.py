"""What `setup` asks the host. With no terminal, it takes the answers from the environment."""

import asyncio
import os
import sys
from collections.abc import Callable
from getpass import getpass
from unicodedata import normalize

from bot import portal
from bot.cli.setup.service import FOLDER
from cogs.hitblow.settings import Settings, read_settings
from cogs.hitblow.system.faults import SetupError

_TOKEN, _TOKEN_FILE, _CONTACT = "DISCORD_TOKEN", "DISCORD_TOKEN_FILE", "HITBLOW_CONTACT"
_QUOTES = "\"'“”‘’"
_WHERE_TO_GET_A_TOKEN = f"""The bot needs a token from Discord:
  1. Open {portal.PORTAL} and choose New Application.
  2. Open Bot, press Reset Token, and copy the token."""
_NOT_A_TOKEN = "That is not a token. Copy it from Bot > Reset Token, and paste it alone."
_REFUSED = "Discord refused that. Use Bot > Reset Token, not the client secret or the public key."
_WHY_A_CONTACT = "Discord wants players to have a contact for problems. They will see it in help."


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def wants_service() -> bool:
    question = f"Run the bot as a service, in {FOLDER}, that starts at every boot? [Y/n] "
    while (answer := normalize("NFKC", _ask(question)).lower()) not in ("", "y", "yes", "n", "no"):
        print("Answer y or n.")
    return not answer.startswith("n")


def working_token(settings: Settings) -> dict[str, str]:
    """Find a token that Discord accepts, and return the variables to save for it."""
    if not settings.token:
        if not can_ask():
            raise SetupError(portal.NO_TOKEN)
    elif _is_accepted(settings):
        if settings.token_file:  # the token stays in its file
            return {_TOKEN_FILE: str(settings.token_file)}
        return {_TOKEN: settings.token}
    elif not can_ask() or settings.token_file or os.environ.get(_TOKEN):
        raise SetupError(portal.BAD_TOKEN)  # those two would win over a new one in .env
    else:
        print("Discord refused the token in .env.")
    return {_TOKEN: _ask_for_token()}


def contact(settings: Settings) -> dict[str, str]:
    """Return the variables to save for the host's contact, which they may leave out."""
    if settings.contact or not can_ask():
        return {_CONTACT: settings.contact} if settings.contact else {}
    print(_WHY_A_CONTACT)
    while typed := _ask("An email address or a link (Enter to skip): "):
        answered, faults, _warnings = read_settings({**os.environ, _CONTACT: typed})
        if settings.token in typed:
            print("That is the token, which nobody else may see.")
        elif answered.contact:
            return {_CONTACT: answered.contact}
        else:
            print(*faults)
    return {}


def _ask_for_token() -> str:
    print(_WHERE_TO_GET_A_TOKEN)
    while True:
        typed = normalize("NFKC", _ask("Paste it here (it will not show): ", getpass))
        token = typed.removeprefix(f"{_TOKEN}=").strip(_QUOTES)
        settings = read_settings({**os.environ, _TOKEN: token}).settings
        if not (token and settings.token):
            print(_NOT_A_TOKEN)
        elif _is_accepted(settings):
            return settings.token
        else:
            print(_REFUSED)


def _is_accepted(settings: Settings) -> bool:
    async def log_in() -> None:
        async with portal.logged_in(settings) as (application, _user):
            print(f"Discord accepts the token of {application.name}.")

    try:
        asyncio.run(log_in())
    except portal.BadToken:
        return False
    return True


def _ask(prompt: str, read: Callable[[str], str] = input) -> str:
    """Ask a question, and return the answer without any spaces around it."""
    try:
        return read(prompt).strip()
    except EOFError:
        raise SetupError("\nStopped. Run hitblow setup again to go on.") from None
