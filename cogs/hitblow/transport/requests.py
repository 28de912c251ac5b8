"""Someone asking the bot for something, and the ways to answer them."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

import discord

from cogs.hitblow.solver import Requester
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.transport.sender import Sender
from cogs.hitblow.ui.ids import Setup, Target
from cogs.hitblow.ui.page import News, Page
from hitblow.games.game import Game
from hitblow.refusals import Refusal
from hitblow.text.language import N_, Language
from hitblow.text.refusals import SERVER_ONLY


class Posted(NamedTuple):
    """A message that the bot has sent, and the ways to change it."""

    id: int
    edit: Callable[[Page], Awaitable[object]]
    delete: Callable[[], Awaitable[object]]
    ephemeral: bool = False  # only the person who asked can see it


class Request(Requester, ABC):
    """A command, a click or a typed message from one player."""

    name: str  # the player's, as others see it here
    permissions = discord.Permissions.none()  # the player's, as far as they are known
    may_attach = False  # whether an answer can have a picture
    origin: Posted | None = None  # the message that was clicked
    answered = False
    has_posted = False  # a message for all to see, which Discord may yet have made private
    setup = Setup()  # the rules that the player has chosen for new games
    _is_private: bool | None = None

    def __init__(self, sender: Sender, id: int, player: int, place: Place, _: Language) -> None:
        self._sender, self.player, self.place, self.language = sender, player, place, _
        self.replied_to: list[Record[Game]] = []
        self.id = id  # Discord's ids rise with time, so this says when it was made

    def decide_privacy(self, is_private: bool) -> None:
        """Fix whether the answer is private, which a defer must know. Later calls do nothing."""
        if self._is_private is None:
            self._is_private = is_private

    async def defer_new_message(self) -> None:
        """Say that a new message is on its way, which may take a moment."""

    def server(self) -> int:
        """Return the id of the request's server, or refuse if it was made in a DM."""
        if self.place.guild_id is None:
            raise Refusal(SERVER_ONLY)
        return self.place.guild_id

    def check_has_company(self) -> None:
        """Refuse a game that needs a second person, in a DM with the bot."""
        if not self.place.has_company:
            raise Refusal(N_("Only you and I are here: challenge them where they can see it."))

    def check_can_answer_privately(self) -> None:
        """Refuse a move that would be wasted, since no private view can be shown."""

    async def reserve_private_answer(self) -> None:
        """Make sure that `send_private` will reach the player, or refuse."""

    @abstractmethod
    async def post(self, page: Page | News) -> Posted:
        """Send a new message for all to see."""

    @abstractmethod
    async def send_private(self, page: Page) -> Posted | None:
        """Send a message that nobody else may ever see. Return None if it could not be sent."""

    async def tell(self, page: Page) -> None:
        """Tell the player something that is no secret: in private if possible, or else openly."""
        await self.send_private(page)


class Click(Request):
    """Someone using a button, a menu or a form."""

    target = Target()
    value = ""  # typed in the form, chosen in the menu, or written at the end of the id
    fields: Mapping[str, Any] = {}
    chose_a_bot = False
    is_on_news = False  # a plain message, which is never made into a board

    @abstractmethod
    async def edit(self, page: Page) -> None:
        """Answer in place of the message that the control is on."""

    @abstractmethod
    async def open_form(self, form: discord.ui.Modal) -> None:
        """Answer by opening a form."""
