"""Help, and other short pages."""

from discord import ButtonStyle

from bot.language import Language
from bot.storage.records import Record
from bot.words.terms import legend, score_label
from cogs.components import PREFIX, Board, Button, button
from hitblow.games.game import Game
from hitblow.rules import score

FORGET, KEEP = f"{PREFIX}forget", f"{PREFIX}keep"
MOVED = Board(["-# ↓"])  # stands in for an old board until its open forms are sent


def how_to_play(_: Language) -> Board:
    secret, guess = "1234", "1325"
    return Board(
        [
            _("**Hit & Blow**: one side thinks of a number, and the other guesses it."),
            legend(_),
            _(
                "If the number is **{secret}**, the guess **{guess}** scores **{score}**: "
                "the 1 is in its place, and the 3 and the 2 belong elsewhere.",
                secret=secret,
                guess=guess,
                score=score_label(score(secret, guess), _),
            ),
            "",
            _("**I guess**"),
            _("`/hitblow start`: think of a number and tap each score. Lie, and I will prove it."),
            _("`/hitblow reply`, or mention me with `1 2`: answer by typing."),
            _("`/hitblow watch`: see me work a number out."),
            "",
            _("**You guess**"),
            _("`/hitblow crack`: find my number together, with `guess` and `hint`."),
            _("`/hitblow duel`: race a friend, or me."),
            _("`/hitblow daily`: one private puzzle a day."),
            _("`/hitblow review` and `stats`: see how you did."),
            "",
            _("-# Also `undo`, `reveal`, `show`, `stop`, and `forget` to erase your data."),
        ]
    )


def confirm_forgetting(_: Language) -> Board:
    question = _(
        "Erase your games and records, in every server? This cannot be undone. "
        "Games that others played in stay, without your name."
    )
    erase = Button(_("Erase my data"), FORGET, ButtonStyle.danger)
    return Board([question], [[erase, Button(_("Cancel"), KEEP)]])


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
    if len(record.game.owners) > 1:
        lines.append(_("Leaving a duel that has begun counts as a loss."))
    number = proposal.id if proposal else ""
    resume = button(record, _("Resume"), "resume", number, main=True)
    leave = button(record, _("Replace it") if proposal else _("End it"), "replace", number)
    return Board(lines, [[resume, leave]])
