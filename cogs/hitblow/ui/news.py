"""Splitting an announcement into plain messages."""

from math import inf

from cogs.hitblow.ui.page import News, in_pages

_ROOM, _MENTIONS_A_LINE = 1700, 25  # of 2,000 characters, the rest being for its first line


def in_messages(news: News, link: str, most: float = inf) -> list[News]:
    """Split news to fit. If it would take over `most` messages, its last lines are left out."""
    parts, lines = _split(news, link), list(news.lines)
    while len(parts) > most and lines[1:]:
        lines.pop()
        parts = _split(news._replace(lines=[*lines, "…"]), link)
    return parts


def _split(news: News, link: str) -> list[News]:
    """Split news into messages. Each repeats the first line, which a notification shows."""
    heading, *lines = news.lines
    tags = {each: f"<@{each}>" for each in news.people}
    absent = [tag for tag in tags.values() if tag not in "".join(news.lines)]
    starts = range(0, len(absent), _MENTIONS_A_LINE)
    mentions = [" ".join(absent[start : start + _MENTIONS_A_LINE]) for start in starts]
    texts = ["\n".join([heading, *page]) for page in in_pages([*lines, link, *mentions], _ROOM)]
    return [
        news._replace(lines=[text], people=[each for each in tags if tags[each] in text])
        for text in texts
    ]
