"""Telling a game's news once, in a new message."""

from collections.abc import Iterator

from bot.storage.games import Store
from bot.storage.records import Record
from cogs.transport.errors import best_effort
from cogs.transport.messages import Messages
from cogs.transport.requests import Request
from cogs.ui.board import News, in_pages
from hitblow.games.game import Game

_ROOM, _MENTIONS_A_LINE = 1700, 25  # of 2,000 characters, the rest being for its first line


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
                nonce = f"{record.id}.{news.number}.{part}"
                posted = await messages.send(record.place, message, nonce)
            if not news.is_result:
                messages.kept[key] = posted


def _in_messages(news: News) -> Iterator[News]:
    """Each begins with the first line, which is all that a phone's notification shows."""
    tags = {each: f"<@{each}>" for each in news.people}
    absent = [tag for tag in tags.values() if tag not in "".join(news.lines)]
    starts = range(0, len(absent), _MENTIONS_A_LINE)
    mentions = [" ".join(absent[start : start + _MENTIONS_A_LINE]) for start in starts]
    for page in in_pages([*news.lines[1:], *mentions], _ROOM):
        text = "\n".join([news.lines[0], *page])
        yield news._replace(lines=[text], people=[each for each in tags if tags[each] in text])
