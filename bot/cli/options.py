"""The command line's options that subcommands share, and reading them as people type them."""

import os
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable
from typing import Any

from hitblow.deduction import MAX_LIES
from hitblow.notation import custom_rules, fold
from hitblow.rules import PRESETS, Rules
from hitblow.text.language import ENGLISH, LANGUAGES, Language, language, language_named
from hitblow.variant import Variant


def add_game(parser: ArgumentParser) -> None:
    """Add the options that a game in the terminal takes."""
    add_rules(parser)
    add_lies(parser)
    parser.add_argument("--scoring", type=fold, choices=["hit-blow", "right-placed"])
    add_display(parser)


def add_display(parser: ArgumentParser) -> None:
    """Add the options for colours and language."""
    parser.add_argument("--colours", action="store_true", help="coloured pegs in place of digits")
    parser.add_argument(
        "--language", type=language_named, choices=LANGUAGES, help="default: from LANG"
    )


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", type=fold, choices=list(PRESETS), default="classic")
    parser.add_argument("--length", type=int, help="3 to 5")
    parser.add_argument("--digits", help="which digits, such as 1-6")
    parser.add_argument("--repeats", action=BooleanOptionalAction, help="a digit may repeat")
    parser.add_argument("--leading-zero", action=BooleanOptionalAction, help="0 may come first")


def add_lies(parser: ArgumentParser, most: int = MAX_LIES) -> None:
    parser.add_argument("--lies", type=between(0, most), default=0, help="false answers allowed")


def between(least: int, most: int) -> Callable[[str], int]:
    """Build an argument type that takes a whole number in a range."""

    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def language_of(args: Namespace) -> Language:
    """Return the language of `--language`, or else that of the locale."""
    names = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    return language(args.language or language_named(next(names, ENGLISH)))


def rules_of(args: Namespace) -> Rules:
    preset = PRESETS[args.rules or "classic"]
    return custom_rules(preset, args.length, args.digits, args.repeats, args.leading_zero)


def facts_of(args: Namespace) -> dict[str, Any]:
    """Return the fields of a new game, from the command line's options."""
    variant, total_first = Variant(rules_of(args), args.colours), args.scoring == "right-placed"
    facts = {"rules": variant.rules, "colours": variant.colours}
    return {**facts, "player": 1, "total_first": total_first}
