"""Short notices and questions."""

from discord import ButtonStyle

from bot.language import Language
from bot.storage.records import Record
from cogs.components import PREFIX, Board, Button, button
from hitblow.games.game import Game

FORGET, KEEP = f"{PREFIX}forget", f"{PREFIX}keep"
MOVED = Board(["-# ↓"])  # stands in for an old board until its open forms are sent


def confirm_forgetting(_: Language) -> Board:
    question = _(
        "Erase your games and records, in every server? This cannot be undone. "
        "A live duel is resigned. Games that others played in are kept without your id, "
        "and messages that I have already posted stay."
    )
    erase = Button(_("Erase my data"), FORGET, ButtonStyle.danger)
    return Board([question], [[erase, Button(_("Cancel"), KEEP)]])


def confirm_leaving(record: Record[Game], title: str, question: str, _: Language) -> Board:
    leave = button(record, _("End it"), "end")._replace(style=ButtonStyle.danger)
    return Board(
        ["-# " + _(title), _(question)], [[leave, button(record, _("Keep playing"), "stay")]]
    )


def hidden(_: Language) -> Board:
    sentence = _(
        "Discord shows my messages here to you alone, so nobody else could play. "
        "That needs the Use External Apps permission, or me in the server."
    )
    return Board([sentence])


def erased(_: Language) -> Board:
    return Board([_("This game was erased at its player's request.")])


def in_the_way(record: Record[Game], proposal: Record[Game] | None, _: Language) -> Board:
    """What to do about a live game, which stands in the way of the `proposal` if there is one."""
    if record.game.is_shared:
        lines = [_("[A game for everyone]({link}) is going on here: join in!", link=record.link)]
        return Board(lines, [[button(record, _("Show it"), "resume", main=True)]])
    lines = [_("You already have [a game going here]({link}).", link=record.link)]
    if record.game.is_lost_by_stopping(record.game.player):
        lines.append(_("Leaving it counts as a loss."))
    number = proposal.id if proposal else ""
    resume = button(record, _("Resume"), "resume", number, main=True)
    leave = button(record, _("Replace it") if proposal else _("End it"), "replace", number)
    return Board(lines, [[resume, leave]])
