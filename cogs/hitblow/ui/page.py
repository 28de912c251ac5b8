"""The contents of a message, as plain data until it is sent."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple
from zlib import crc32

from discord import ButtonStyle, ChannelType, MediaGalleryItem, SelectOption, ui

FENCE = "```"  # the line before and after a block in a fixed-width font
_LIST_END = re.compile(r"^- .*\n(?!- )", re.MULTILINE)  # the next line would join its last item


class Tone(IntEnum):
    """A board's accent colour. Its words must say the same."""

    ASKING, CALLED_OUT, WON, ENDED = 0x5865F2, 0xED4245, 0x57F287, 0x80848E


class Button(NamedTuple):
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False  # a spent button stays, so that its neighbours keep their places

    def as_item(self) -> ui.Item[Any]:
        return ui.Button(
            label=self.label, custom_id=self.id, style=self.style, disabled=self.disabled
        )


class Menu(NamedTuple):
    """A drop-down list of choices."""

    placeholder: str
    id: str
    options: dict[str, str]  # labels by value

    def as_item(self) -> ui.Item[Any]:
        options = [SelectOption(label=label, value=value) for value, label in self.options.items()]
        # The demo remembers a menu's choice by this number, so it changes when the custom id does.
        number = crc32(self.id.encode()) % 10**9 + 1
        return ui.Select(
            custom_id=self.id, placeholder=self.placeholder, options=options, id=number
        )


class MemberMenu(NamedTuple):
    """A drop-down list of the server's members."""

    placeholder: str
    id: str

    def as_item(self) -> ui.Item[Any]:
        return ui.UserSelect(custom_id=self.id, placeholder=self.placeholder)


class ChannelMenu(NamedTuple):
    """A drop-down list of the server's text channels."""

    placeholder: str
    id: str

    def as_item(self) -> ui.Item[Any]:
        kinds = [ChannelType.text, ChannelType.news]
        return ui.ChannelSelect(
            custom_id=self.id, placeholder=self.placeholder, channel_types=kinds
        )


class Offer(NamedTuple):
    """A line with a button beside it."""

    text: str
    button: Button

    def as_item(self) -> ui.Item[Any]:
        return ui.Section(self.text, accessory=self.button.as_item())


class Picture(NamedTuple):
    """An image that is attached to a message."""

    png: bytes
    alt_text: str
    name: str = "picture.png"

    def as_item(self) -> ui.Item[Any]:
        shown = MediaGalleryItem(f"attachment://{self.name}", description=self.alt_text)
        return ui.MediaGallery(shown)


Row = Sequence[Button | Menu | MemberMenu | ChannelMenu]


ROOM = 3900  # characters to fill, of a message's 4,000


ENDING = 100  # the number of a game's last news


class News(NamedTuple):
    """An announcement, which is sent as a plain message.

    An edit notifies nobody, and a board has no words in a phone's notification.
    """

    number: int  # rises as the game goes on, so that each is told once
    lines: Sequence[str]  # the first says what is wanted
    people: Sequence[int]  # whom it pings
    is_result: bool = False  # so it is also for whoever caused it
    delay: int = 0  # seconds after the last move. If another move comes first, it is never sent.
    buttons: Sequence[Button] = ()
    roles: Sequence[int] = ()  # which it pings

    def as_view(self) -> ui.View:
        view = ui.View(timeout=None)
        for button in self.buttons:
            view.add_item(button.as_item())
        view.stop()  # discord.py would keep a running view in memory for good
        return view


@dataclass(frozen=True, slots=True)
class Page:
    """The contents of one message: its text, its buttons, and any news to announce with it."""

    lines: Sequence[str]
    rows: Sequence[Row] = ()
    prompt: Sequence[str] = ()  # what to act on: a phone shows the bottom of a message
    tone: Tone | None = None  # a short notice has none, and no frame
    news: Sequence[News] = ()  # what must have been announced by now, oldest first
    offer: Offer | None = None  # shown last
    picture: Picture | None = None  # shown between the lines and the prompt

    def news_after(self, number: int) -> list[News]:
        """Return the news that has a higher number than this."""
        return [each for each in self.news if each.number > number]

    def as_view(self, fill_in: Callable[[str], str] = str) -> ui.LayoutView:
        """Build the message's components. `fill_in` is applied to its text."""
        items: list[ui.Item[Any]] = []
        if self.lines:
            items.append(ui.TextDisplay(fill_in(as_markdown(self.lines))))
        if self.picture:
            items.append(self.picture.as_item())
        elif self.lines and self.prompt and self.lines[-1] != FENCE:  # a table has its own edge
            items.append(ui.Separator())
        if self.prompt:
            items.append(ui.TextDisplay(fill_in(as_markdown(self.prompt))))
        items += [ui.ActionRow(*(each.as_item() for each in row)) for row in self.rows if row]
        if self.offer:
            items += [ui.Separator(), self.offer.as_item()]
        view = ui.LayoutView(timeout=None)
        for item in [ui.Container(*items, accent_colour=self.tone.value)] if self.tone else items:
            view.add_item(item)
        view.stop()  # discord.py would keep a running view in memory for good
        return view


MOVED = Page(["-# ↓"])  # what is left of a message whose answer is further down


def as_markdown(lines: Sequence[str]) -> str:
    """Join lines into one text, with the blank line that Markdown needs after a list."""
    return _LIST_END.sub("\\g<0>\n", "\n".join(lines))


def in_rows(buttons: Sequence[Button], across: int = 5) -> list[Row]:
    """Lay out as many choices as a message can hold. Any that look alike are numbered."""
    if len({each.label for each in buttons}) < len(buttons):
        buttons = [each._replace(label=f"{n}. {each.label}") for n, each in enumerate(buttons, 1)]
    return [buttons[start : start + across] for start in range(0, len(buttons), across)[:5]]


def size_of(lines: Sequence[str]) -> int:
    """Measure lines as Discord does, which counts most emoji as two characters."""
    return len("\n".join(lines).encode("utf-16-le")) // 2


def in_pages(lines: Sequence[str], room: int = ROOM) -> list[list[str]]:
    """Group lines into pages that each fit in `room` characters."""
    pages: list[list[str]] = []
    for line in lines:
        if not pages or size_of([*pages[-1], line]) > room:
            pages.append([])
        pages[-1].append(line)
    return pages
