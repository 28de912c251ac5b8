"""Reading the bot's messages as a player does, from SimCord or as JSON."""

import re

from tests.support.plain import plain_score

TEXT, ROW, BUTTON = 10, 1, 2


def parts(message, kind):
    def walk(components):
        for component in components:
            part = component if isinstance(component, dict) else component.to_dict()
            yield part
            yield from walk(part.get("components", ()))
            yield from walk([part["accessory"]] if "accessory" in part else ())

    top = message["components"] if isinstance(message, dict) else message.components
    return [part for part in walk(top) if part["type"] == kind]


def text(message):
    return "\n".join(part["content"] for part in parts(message, TEXT))


def labels(message):
    """The buttons that can be pressed, by row."""
    rows = [row["components"] for row in parts(message, ROW)]
    return [[c.get("label", "menu") for c in row if not c.get("disabled")] for row in rows]


def buttons(message):
    """The controls' ids, by their labels without the padding that a key has."""
    controls = (each for row in parts(message, ROW) for each in row["components"])
    return {re.sub("[\u2000-\u200b]", "", c.get("label", "")): c["custom_id"] for c in controls}


def id_ending(message, end):
    [found] = [
        each["custom_id"] for each in parts(message, BUTTON) if each["custom_id"].endswith(end)
    ]
    return found


def game_of(message):
    """The id of the game whose buttons a message has, if it has any."""
    ids = (re.match(r"hb:(\d+):", each["custom_id"]) for each in parts(message, BUTTON))
    return next((int(found[1]) for found in ids if found), None)


def guess_on(content):
    [guess] = re.findall(r"\*\*(\d+)\*\*", content)
    return guess


def true_label(secret, content):
    hits, blows = plain_score(secret, guess_on(content))
    return "That's it!" if hits == len(secret) else f"{hits}·{blows}"


def rows(message):
    """A board's table, each row as its guess, its score and the candidates left."""
    found = re.findall(r"^`?\d+ +(\d+) +(\d)[ ·]+(\d) +([\d,]+)", text(message), re.MULTILINE)
    return [" ".join(row) for row in found]


def private(result):
    """The text of an answer that must have been private."""
    assert result.acknowledged
    answer = result.followups[-1] if result.followups else result.response
    assert answer.ephemeral
    return text(answer)
