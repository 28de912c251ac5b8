"""`hitblow riddle`: print one."""

import json
import sys

from bot.cli.streams import say
from bot.text.language import Language
from bot.text.riddles import LEVELS, clue_lines
from bot.text.terms import rules_line
from hitblow.palette import Palette
from hitblow.riddles.making import riddle
from hitblow.riddles.steps import Step


def print_riddle(palette: Palette, level: str, seed: int, as_json: bool, _: Language) -> None:
    secret, clues, steps = riddle(palette.rules, level, seed)
    if as_json:
        told = [{"guess": guess, **score._asdict()} for guess, score in clues]
        say(json.dumps({"secret": secret, "clues": told, "steps": list(map(step_as_json, steps))}))
        return
    title = _("**Lock riddle ({level})**", level=_(LEVELS[level]))
    say(title, rules_line(palette, _), *clue_lines(clues, palette, _))
    print(_("For the answer and its steps: --seed {seed} --json", seed=seed), file=sys.stderr)


def step_as_json(step: Step) -> dict[str, object]:
    return {"clues": step.clues, "places": step.places, "present": step.present}
