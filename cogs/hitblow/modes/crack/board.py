"""A crack's board, and a hint."""

from dataclasses import replace

from cogs.hitblow.play import choosing, hunt_parts
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, keypad_height, trimmed
from cogs.hitblow.ui.page import ENDING, Button, News, Page, Tone
from cogs.hitblow.ui.parts import button, refresh_button, rules_and_key, rules_or_table, tone_of
from hitblow.games.crack import Crack
from hitblow.games.game import BOT, FORGOTTEN, Outcome
from hitblow.knowledge import LIE_WITHIN
from hitblow.lies import false_turns
from hitblow.refusals import Reason
from hitblow.review import Outlook
from hitblow.rules import Score
from hitblow.text.language import N_, Language
from hitblow.text.refusals import SENTENCES
from hitblow.text.terms import mention, ruled_out, score_label
from hitblow.variant import Variant

_MOST_NAMED = 20
_CAUGHT = N_("✅ **{player} caught my lie!** On turn {turn} I said {said}, but it is {truth}.")
_OVERRULED = N_("❌ **{player} objected to turn {turn}, but it is true.** That cost a guess.")
_UNCAUGHT = N_("Nobody caught my lie: on turn {turn} I said {said}, but it was {truth}.")
_FOR_THE_SETTER: dict[Outcome | None, str] = {
    Outcome.FOUND: N_("{player}, {finder} has cracked your secret."),
    Outcome.OUT_OF_TURNS: N_("{player}, your secret held out: they have no guesses left."),
}


def draw(record: Record[Crack], _: Language) -> Page:
    """Draw the public board."""
    game = record.game
    rules, guessers = rules_and_key(game, _), _guessers(game, _)
    hinted = _hinted(game.hinted, _) if game.hinted and not (game.outcome or game.setter) else []
    table = hunt_parts.table(game, game.player, _)
    lines = [*_title(game, _), *rules, *table, *guessers, *hinted]
    if game.has_begun:
        status = [
            *_about_the_lie(game, _),
            *_ruled_out(game, _),
            *_status(game, _),
            *_compared(game, _),
        ]
    elif game.outcome:
        status = [_("It ended before a secret was chosen.")]
    else:
        status = [_(SENTENCES[Reason.STILL_CHOOSING], player=mention(game.player, _))]
    page = Page(lines, [_buttons(record, _)], status, tone_of(game), _news(game, _))
    return page if game.outcome else trimmed(page, [*rules, *guessers, *_title(game, _), *hinted])


def draw_own(record: Record[Crack], viewer: int, _: Language) -> Page:
    """Draw a player's private view. Only the setter's shows the secret."""
    game = record.game
    if game.has_begun and not game.outcome and viewer != game.setter:
        return _above_the_keypad(record, _)
    board = draw(record, _)
    if game.outcome:
        return board
    if viewer != game.setter:
        return replace(board, rows=[])
    if game.secret is None:
        lines = [*_title(game, _), *rules_and_key(game, _, is_new=False)]
        return Page(lines, [], [_("Tap a secret for the others to find.")], board.tone)
    own = _("-# Your secret: {secret}", secret=game.variant.show(game.secret))
    prompt = [*board.prompt, _(SENTENCES[Reason.OWN_SECRET]), own]
    view = replace(board, rows=[[refresh_button(record, _)]], prompt=prompt)
    return trimmed(view, [*_title(game, _), *rules_and_key(game, _)], PRIVATE_SCREEN)


def _above_the_keypad(record: Record[Crack], _: Language) -> Page:
    """Draw a guesser's view. It leaves to the board all that their next guess does not need."""
    game = record.game
    lines = [*([] if game.turns else _title(game, _)), *rules_or_table(game, game.clues, _)]
    status = [*_lie_in_short(game, _), *hunt_parts.progress(game, game.player, _)]
    moves = _other_moves(record, _)[:2]  # a third would not fit across in every language
    page = Page(lines, [moves], [f"-# {line}" for line in status], tone_of(game))
    return page if game.turns else trimmed(page, lines, PRIVATE_SCREEN - keypad_height(record, _))


def _lie_in_short(game: Crack, _: Language) -> list[str]:
    """Say in one line who has caught the lie, what was just overruled, or else where it can be."""
    if caught := game.caught:
        sentence = N_("✅ {player} caught my lie on turn {turn}.")
        return [_(sentence, player=mention(caught.by, _), turn=caught.turn)]
    if game.objections and (latest := game.objections[-1]).after == len(game.turns):
        return [_("❌ Turn {turn} is true. That cost a guess.", turn=latest.turn)]
    return [_where_the_lie_is(game, _)] if game.lies else []


def _where_the_lie_is(game: Crack, _: Language) -> str:
    if len(game.turns) < LIE_WITHIN:
        return _("One of my first four scores is false, unless you find the secret before then.")
    return _("My lie is on turn {turns}.", turns=_.either(game.suspects))


def _ruled_out(game: Crack, _: Language) -> list[str]:
    return [] if game.outcome else ruled_out(game.ruled_out_for(game.player), game.variant, _)


def _title(game: Crack, _: Language) -> list[str]:
    if game.setter is None:
        return [_("**Crack my code!** Anyone can guess.")]
    title = _("**Crack {player}'s code!** Anyone else can guess.", player=mention(game.setter, _))
    return [title, _("-# I do the scoring. It counts in no standings.")]


def _buttons(record: Record[Crack], _: Language) -> list[Button]:
    game = record.game
    if game.outcome:
        set_one = [button(record, _("Set one"), "set-one", None)] * record.place.has_company
        return [*hunt_parts.ending_buttons(record, _), *set_one]
    if not game.has_begun:
        return [*choosing.buttons(record, _), button(record, _("Cancel"), "quit")]
    return [*hunt_parts.guess_buttons(record, _), *_other_moves(record, _)]


def _other_moves(record: Record[Crack], _: Language) -> list[Button]:
    """Build the buttons for what a guesser can do besides guessing."""
    game = record.game
    objection = button(record, _("Objection!"), "object", None, disabled=not game.suspects)
    give_up = button(record, _("End it") if game.setter else _("Give up"), "give-up")
    return [button(record, _("Hint"), "hint"), *[objection] * bool(game.lies), give_up]


def _news(game: Crack, _: Language) -> list[News]:
    """Tell whoever set the secret how the hunt for it ended."""
    if game.setter in (None, FORGOTTEN) or game.outcome not in _FOR_THE_SETTER:
        return []
    setter, finder = mention(game.player, _), mention(game.winner or BOT, _)
    line = _(_FOR_THE_SETTER[game.outcome], player=setter, finder=finder)
    return [News(ENDING, [line], [game.player])]


def which_turn(record: Record[Crack], _: Language) -> Page:
    """Ask which turn a player objects to."""
    game = record.game
    question = _("Which score is false? If you are right I correct it. If not, it costs a guess.")
    turns = [button(record, _("Turn {turn}", turn=n), "object", n) for n in game.suspects]
    rows = [turns, [button(record, _("Keep playing"), "stay")]]
    return Page(hunt_parts.table(game, game.player, _), rows, [question], Tone.CALLED_OUT)


def _status(game: Crack, _: Language) -> list[str]:
    if game.winner is None or game.setter or not game.was_hinted(game.winner):
        return hunt_parts.status(game, _, game.setter)
    sentence = N_("{player} found it, {secret}, after a hint. So nobody earns the win.")
    return [
        _(sentence, player=mention(game.winner, _), secret=game.variant.show(game.secret or ""))
    ]


def _about_the_lie(game: Crack, _: Language) -> list[str]:
    """Say what came of the latest objection or, at the end, of each, and where the lie is."""

    def told(sentence: str, turn: int, said: Score, truth: Score, by: int = BOT) -> str:
        scores = {"said": score_label(said, game, _), "truth": score_label(truth, game, _)}
        return _(sentence, turn=turn, player=mention(by, _), **scores)

    lines = []
    for turn, by, _after, lie in game.objections if game.outcome else game.objections[-1:]:
        truth = game.turns[turn - 1].score
        lines.append(told(_CAUGHT if lie else _OVERRULED, turn, lie or truth, truth, by))
    if game.lies and not game.outcome:
        lines.append(_where_the_lie_is(game, _))
    elif game.lies:
        lies = false_turns(game.target_of(game.player), game.clues)
        lines += [told(_UNCAUGHT, lie.turn, lie.said, lie.truth) for lie in lies]
        lines += [] if lies else [_("It ended before I could lie.")]
    return lines


def _guessers(game: Crack, _: Language) -> list[str]:
    """Say who made each guess. It goes under the table, which has no room for names."""
    turns: dict[int, list[str]] = {}
    for number, turn in enumerate(game.turns, 1):
        turns.setdefault(turn.by, []).append(str(number))
    each = [f"{mention(player, _)} {', '.join(numbers)}" for player, numbers in turns.items()]
    is_alone = game.guessers <= {game.player}
    return [] if is_alone else [_("-# Guessed by: {players}", players=" · ".join(each))]


def _compared(game: Crack, _: Language) -> list[str]:
    """Compare the guesses with those that the bot took on the starter's secret just before."""
    if not game.to_beat or (game.winner and game.was_hinted(game.winner)):
        return []
    if not game.outcome:
        sentence = N_("Guesses that I needed for your secret: {mine}. Can you beat that?")
    elif game.winner is None:
        sentence = N_("Guesses that I needed for your secret: {mine}. I win!")
    elif len(game.turns) == game.to_beat:
        sentence = N_("Guesses needed: you {yours}, me {mine}. A draw!")
    elif len(game.turns) < game.to_beat:
        sentence = N_("Guesses needed: you {yours}, me {mine}. You beat me!")
    else:
        sentence = N_("Guesses needed: you {yours}, me {mine}. I win!")
    return [_(sentence, yours=len(game.turns), mine=game.to_beat)]


def _hinted(players: tuple[int, ...], _: Language) -> list[str]:
    """Name the players who have taken a hint."""
    names = [mention(player, _) for player in players[:_MOST_NAMED]]
    listed = ", ".join([*names, "…"]) if len(players) > _MOST_NAMED else _.listed(names)
    return [_("-# Took a hint, so cannot earn the win: {players}", players=listed)]


def hint_line(advice: Outlook, variant: Variant, _: Language) -> str:
    guess = variant.show(advice.guess)
    if advice.candidates == 1:
        return _("Hint: only {guess} fits the clues.", guess=guess)
    return _(
        "Hint: try {guess}. Of {candidates} candidates it leaves {worst} at most.",
        guess=guess,
        candidates=_.number(advice.candidates),
        worst=_.number(advice.worst),
    )
