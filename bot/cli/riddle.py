"""`hitblow riddle`: print one."""

import json
import sys
from collections.abc import Sequence

from bot.cli.streams import say
from hitblow.riddles.making import riddle
from hitblow.riddles.steps import Step
from hitblow.rules import Clue
from hitblow.text.explanations import step_lines
from hitblow.text.language import Language
from hitblow.text.riddles import LEVELS, clue_lines
from hitblow.text.terms import rules_line
from hitblow.variant import Variant


def print_riddle(
    variant: Variant, level: str, seed: int, as_json: bool, explain: bool, _: Language
) -> None:
    secret, clues, steps = riddle(variant.rules, level, seed)
    if as_json:
        told = {"clues": clues_as_json(clues), "steps": steps_as_json(steps, variant, _)}
        say(json.dumps({"secret": secret, **told}))
        return
    title = _("**Lock riddle ({level})**", level=_(LEVELS[level]))
    say(title, rules_line(variant, _, may_say_numeron=False), *clue_lines(clues, variant, _))
    if explain:
        lines = enumerate(step_lines(steps, variant, _), 1)
        say("", _("**Step by step**"), *(f"{number}. {line}" for number, line in lines))
    else:
        print(
            _("For the answer and its steps: --seed {seed} --explain", seed=seed), file=sys.stderr
        )


def clues_as_json(clues: Sequence[Clue]) -> list[dict[str, object]]:
    return [{"guess": guess, **score._asdict()} for guess, score in clues]


def steps_as_json(steps: Sequence[Step], variant: Variant, _: Language) -> list[dict[str, object]]:
    return [
        {"clues": step.clues, "places": step.places, "present": step.present, "text": text}
        for step, text in zip(steps, step_lines(steps, variant, _), strict=True)
    ]
