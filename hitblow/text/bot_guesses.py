"""What the bot says in the main game: its guess, a call-out, or how it ended."""

from hitblow.deduction import counts
from hitblow.games.bot_guesses import BotGuesses
from hitblow.games.game import Outcome
from hitblow.lies import counts_every_repeat, false_turns, fits_other_scoring
from hitblow.proofs import prove, turns_in
from hitblow.rules import is_win
from hitblow.solver import books
from hitblow.text.charts import candidates_line
from hitblow.text.language import N_, Language
from hitblow.text.proofs import in_words, turns_named
from hitblow.text.terms import ENDINGS, REPEATS_RULE, false_answer, with_key

_TEASES = (
    N_("Hold on, {player}, somebody is fibbing!"),
    N_("Nice try, {player}, but the numbers tell on you!"),
    N_("Objection, {player}! Your story does not add up."),
)
_BRIEF_TEASE = N_("Objection, {player}!")
_ENDINGS = ENDINGS | {
    Outcome.RESIGNED: N_("You gave up, and your secret stays a mystery."),
    Outcome.OUT_OF_TURNS: N_("I am out of turns. Your secret has beaten me."),
}


def invitation(game: BotGuesses, _: Language) -> list[str]:
    """Say how many lies are allowed, before the first answer and whenever that has changed."""
    if game.forgiven:
        return [
            _.plural("I now allow for {count} lie.", "I now allow for {count} lies.", game.lies)
        ]
    if game.turns or not game.lies:
        return []
    if most := books.bound(game.rules, game.lies):
        dare = _("Lie once if you like. I need {most} guesses at most.", most=most)
    else:
        dare = _("Lie once if you like.") if game.lies == 1 else _("Lie twice if you like.")
    return [dare, _("You may deny a right guess, but not accept a wrong one.")]


def question(game: BotGuesses, _: Language) -> list[str]:
    """Ask the player to score the bot's guess."""
    assert game.guess is not None
    pegs = game.variant.pegs(game.guess)
    if not game.claimed:
        return with_key(_("Is it **{guess}**?", guess=pegs), game.guess, game, _)
    doubt = _(
        "That would make an earlier answer false, and a win cannot be the lie. "
        "Confirm the win, or give the true score."
    )
    return [doubt, *with_key(_("Is it really **{guess}**?", guess=pegs), game.guess, game, _)]


def standing(game: BotGuesses, _: Language) -> list[str]:
    """Say how many candidates there are, where the table does not."""
    if not game.shows_help:
        return []
    left = counts(game.rules, game.clues, game.lies)[-1]
    if not game.turns:
        return [candidates_line(left, _)]
    if not (game.lies and game.guess):
        return []
    honest = counts(game.rules, game.clues, 0)[-1]
    line = _(
        "{unspent} fit if you have not lied, {spent} if you have.",
        unspent=_.number(honest),
        spent=_.number(left - honest),
    )
    return [line]


def call_out(game: BotGuesses, player: str, _: Language, *, brief: bool = False) -> list[str]:
    """Tell the player that their scores conflict, with the proof or else its `brief` form."""
    tease = _(_BRIEF_TEASE if brief else _TEASES[game.seed % len(_TEASES)], player=player)
    turns = turns_named(turns_in(prove(game.rules, game.clues, game.lies), game.clues), game, _)
    if game.lies:
        verdict = N_("So there is a lie too many in {turns}. Reveal shows where.")
    else:
        verdict = N_("So there is a slip or a lie in {turns}. Reveal shows where.")
    return [f"**{tease}**", *in_words(game, _, brief=brief), _(verdict, turns=turns)]


def found(game: BotGuesses, _: Language) -> str:
    """Say that the bot has found the secret, and in how many guesses."""
    secret, guesses = game.variant.show(game.secret or ""), len(game.turns)
    return _.plural(
        "**Got it:** {secret}, in {count} guess!",
        "**Got it:** {secret}, in {count} guesses!",
        guesses,
        secret=secret,
    )


def ending(game: BotGuesses, _: Language) -> list[str]:
    """Say how the game ended, and which answers were false."""
    secret = game.variant.show(game.secret or "")
    if game.outcome is Outcome.FOUND:
        return [found(game, _), *_verdict(game, secret, _), *_feat(game, _)]
    if game.outcome is Outcome.REVEALED:
        return [
            _("So it was {secret}!", secret=secret),
            *_false_answers(game, _),
            *_possible_causes(game, _),
        ]
    assert game.outcome is not None
    return [_(_ENDINGS[game.outcome])]


def _verdict(game: BotGuesses, secret: str, _: Language) -> list[str]:
    """Name the false answers. Unless the secret was revealed, that is on the player's word."""
    is_sure, lines = game.known_secret == game.secret, []
    if slips := _slips(game, _):
        heading = (
            N_("It is {secret}, so this was false:")
            if is_sure
            else N_("If it is {secret}, this was false:")
        )
        lines += [_(heading, secret=secret), *slips]
    if corrected := [f"- {false_answer(each, game, _)}" for each in game.corrections]:
        lines += [_("This was corrected along the way:"), *corrected]
    if game.known_secret and not is_sure:
        sentence = N_("But the secret that you revealed earlier was {secret}.")
        lines.append(_(sentence, secret=game.variant.show(game.known_secret)))
    honest = (
        N_("It is {secret}, and every score was true.")
        if is_sure
        else N_("If it is {secret}, you told no lie.")
    )
    return lines or [_(honest, secret=secret)]


def _feat(game: BotGuesses, _: Language) -> list[str]:
    """Say how many guesses a player who was allowed to lie held out for."""
    if game.forgiven or not game.lies:
        return []
    held, most = len(game.turns) - 1, books.bound(game.rules, game.lies)
    if most and held < most:  # a corrected answer can take the game off the book
        return [_("Guesses that you held out for: {held} of {most}.", held=held, most=most - 1)]
    return [_("Guesses that you held out for: {held}.", held=held)]


def _possible_causes(game: BotGuesses, _: Language) -> list[str]:
    """Offer any misunderstanding that would explain every answer. It may be a coincidence."""
    assert game.secret is not None
    if counts_every_repeat(game.secret, game.clues):
        return [_("Perhaps you counted a repeated digit at every position."), _(REPEATS_RULE)]
    if not fits_other_scoring(game.secret, game.clues, total_first=game.total_first):
        return []
    if game.total_first:
        cause = N_(
            "Perhaps you counted hits, then blows, while I expected right digits, "
            "then those in place. To play that way, set scoring to hit-blow."
        )
    else:
        cause = N_(
            "Perhaps you counted right digits, then those in place, while I expected "
            "hits, then blows. To play that way, set scoring to right-placed."
        )
    return [_(cause)]


def _false_answers(game: BotGuesses, _: Language) -> list[str]:
    slips = _slips(game, _)
    heading = _.plural("Here is the false answer:", "Here are the false answers:", len(slips))
    return [heading, *slips] if slips else []


def _slips(game: BotGuesses, _: Language) -> list[str]:
    """List the answers that the secret shows to be false."""
    assert game.secret is not None
    slips = [false_answer(each, game, _) for each in false_turns(game.secret, game.clues)]
    standing = {clue.guess for clue in game.clues if is_win(clue)}
    for guess in (each for each in game.false_wins if each not in {game.secret, *standing}):
        slips.append(_("you said that {guess} was it", guess=game.variant.show(guess)))
    return [f"- {slip}" for slip in slips]
