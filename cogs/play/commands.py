"""A subcommand of /hitblow: an action, with the words that Discord lists it by."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cogs.ui.options import Option

Action = Callable[..., Awaitable[None]]  # it takes the app, the request, and then its options


class Subcommand(NamedTuple):
    action: Action
    description: str
    options: tuple[Option, ...]

    @property
    def name(self) -> str:
        return self.action.__name__


def subcommand(description: str, *options: Option) -> Callable[[Action], Subcommand]:
    """The function's name is the command's, and its arguments' types are the options'."""
    return lambda action: Subcommand(action, description, options)
