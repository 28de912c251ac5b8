"""Telling a game's news once, in a new message."""

from collections.abc import Iterator

from bot.storage.games import Store
from bot.storage.records import Record
from cogs.transport.errors import best_effort
from cogs.transport.messages import Messages
from cogs.transport.requests import Request
from cogs.ui.board import News
from hitblow.games.game import Game

_NOTIFIED_AT_ONCE = 30  # beside the news itself, or 70 beside its first line, in 2,000 characters


async def announce(
    store: Store, messages: Messages, record: Record[Game], news: News, request: Request | None
) -> None:
    """Where the bot cannot post by itself, news waits for a request to answer."""
    if not (request or messages.can_reach(record.place)):
        return
    news = news._replace(lines=[*news.lines, record.link])
    if request and not news.is_result:
        news = news._replace(people=[each for each in news.people if each != request.player])
    async with store.announcing(record, news.number) as is_new:
        if not is_new:
            return
        if last := messages.kept.pop(key := ("news", record.id), None):
            with best_effort("take old news away"):
                await last.delete()
        for part, message in enumerate(_in_messages(news) if news.people or news.is_result else ()):
            if request and not request.bot_may_post:
                posted = await request.post(message)
            else:
                posted = await messages.send(
                    record.place, message, f"{record.id}.{news.number}.{part}"
                )
            if not news.is_result:
                messages.kept[key] = posted


def _in_messages(news: News) -> Iterator[News]:
    lines, waiting, room = news.lines, news.people, _NOTIFIED_AT_ONCE
    while True:
        people, waiting = waiting[:room], waiting[room:]
        mentions = [f"<@{each}>" for each in people if f"<@{each}>" not in "".join(lines)]
        yield news._replace(
            lines=[*lines, " ".join(mentions)] if mentions else lines, people=people
        )
        if not waiting:
            return
        lines, room = news.lines[:1], 70
