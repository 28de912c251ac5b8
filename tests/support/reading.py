"""Reading the bot's messages as a player does."""

import re

from tests.support.plain import plain_score


def guess_on(content):
    return re.match(r"Is it \*\*(\d+)\*\*\?", content)[1]


def true_label(secret, content):
    return "{}H {}B".format(*plain_score(secret, guess_on(content)))


def labels(message):
    return [[getattr(c, "label", "menu") for c in row.children] for row in message.components]


def private(result):
    """The text of an answer that must have been private."""
    assert result.acknowledged
    answer = result.followups[-1] if result.followups else result.response
    assert answer.ephemeral
    return answer.content
