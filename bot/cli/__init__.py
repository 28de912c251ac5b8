"""The `hitblow` command. Heavy libraries are imported by the subcommands that use them."""

import sys
import time
import traceback
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bot.cli.contest import contest
from bot.cli.options import (
    add_display,
    add_game,
    add_lies,
    add_rules,
    between,
    facts_of,
    language_of,
    rules_of,
)
from bot.cli.play import play
from bot.cli.riddle import print_riddle
from bot.cli.solve import solve
from bot.cli.streams import tolerate_any_encoding
from bot.cli.upkeep import Add, Run, add_upkeep_commands
from cogs.hitblow.system.chance import new_seed
from cogs.hitblow.system.faults import SetupError
from hitblow import __version__
from hitblow.games.bot_guesses import BotGuesses
from hitblow.games.solve import Solve
from hitblow.notation import fold
from hitblow.refusals import Refusal
from hitblow.riddles.levels import LEVELS
from hitblow.riddles.making import explainable_seed
from hitblow.rules import PRESETS
from hitblow.solver.books import LIE_BOUNDS
from hitblow.solver.strategies import STRATEGIES
from hitblow.text.refusals import explain
from hitblow.variant import Variant


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `hitblow` command, and return its exit code."""
    tolerate_any_encoding()
    args = _parser().parse_args(argv)
    try:
        code = _exit_code(args)
        time.sleep(args.pause if code else 0)
    except KeyboardInterrupt:
        return 130
    return code


def _exit_code(args: Namespace) -> int:
    """Run a subcommand, and turn any failure into a message and an exit code."""
    try:
        return int(args.command(args) or 0)
    except SetupError as error:
        print(error, file=sys.stderr)
        return error.exit_code
    except Refusal as refusal:
        print(explain(refusal, language_of(args)), file=sys.stderr)
        return 2
    except OSError as error:
        print(error, file=sys.stderr)
        return 1
    except Exception:  # a bug must reach the pause too
        traceback.print_exc()
        return 1


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        "hitblow",
        description="A Discord bot and solver for Hit & Blow.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=__version__)
    subcommands = parser.add_subparsers(
        title="commands for hosts and players", required=True, metavar="COMMAND"
    )
    research = ["commands for solver research:"]

    def add(name: str, run: Run, does: str, is_listed: bool = True) -> ArgumentParser:
        listing: dict[str, Any] = {"help": does} if is_listed else {}
        subcommand = subcommands.add_parser(name, description=does, **listing)
        subcommand.set_defaults(command=run, language=None, pause=0)
        return subcommand

    def add_for_research(name: str, run: Run, does: str) -> ArgumentParser:
        # argparse lists subcommands under one heading only.
        research.append(f"    {name:<10}{does}")
        return add(name, run, does, is_listed=False)

    _add_host_commands(add)
    _add_player_commands(add)
    _add_research_commands(add_for_research)
    parser.epilog = "\n".join(research)
    return parser


def _add_host_commands(add: Add) -> None:
    add("setup", _setup, "Take a token, prepare the bot, and print the link that invites it.")

    sub = add("run", _run, "Run the bot, with settings from the environment or .env.")
    sub.add_argument(
        "--pause",
        type=between(0, 86_400),
        default=0,
        metavar="SECONDS",
        help="wait before exiting on a failure, under a supervisor that restarts at once",
    )

    add("doctor", _doctor, "Check the settings, the database and the token, and list every fault.")
    add_upkeep_commands(add)


def _add_player_commands(add: Add) -> None:
    sub = add("demo", _demo, "Try the bot in a browser, on a simulated Discord.")
    sub.add_argument("--port", type=between(0, 65535), default=0, help="default: any free port")

    sub = add("play", _play, "Play in this terminal: you think of a number and the bot guesses.")
    add_game(sub)
    sub.add_argument("--secret", metavar="CODE", help="let the bot score its own guesses")
    sub.add_argument("--seed", type=int, help="repeat a game (default: a new one)")

    sub = add("solve", _solve, "Say what is left, and what to guess, in a game played elsewhere.")
    sub.add_argument("clues", nargs="*", metavar="GUESS=SCORE", help="default: read one a line")
    add_game(sub)
    sub.set_defaults(rules=None)
    sub.add_argument("--json", action="store_true", help="print each answer as JSON")

    sub = add("riddle", _riddle, "Print a lock riddle.")
    add_rules(sub)
    add_display(sub)
    sub.set_defaults(rules=None)
    sub.add_argument("--level", type=fold, choices=list(LEVELS), default="easy")
    sub.add_argument("--seed", type=int, help="repeat a riddle (default: a new one)")
    sub.add_argument("--explain", action="store_true", help="print the steps that solve it")
    sub.add_argument("--json", action="store_true", help="print it as JSON, with its solution")


def _add_research_commands(add: Add) -> None:
    add("contest", lambda args: contest(), "Play the repeats rules against a judge program.")

    sub = add("evaluate", _evaluate, "Play a strategy against every secret.")
    add_rules(sub)
    add_lies(sub)
    sub.add_argument("--strategy", type=fold, choices=STRATEGIES, default="best")
    sub.add_argument("--seed", type=int, default=0)
    sub.add_argument("--json", action="store_true", help="print the result as JSON")

    sub = add("book", _book, "Search for a preset's book.")
    sub.add_argument("file", type=Path, metavar="FILE", help="where to write it")
    sub.add_argument("--rules", type=fold, choices=list(PRESETS), default="classic")
    add_lies(sub, most=1)
    sub.add_argument("--width", type=between(1, 10_000), help="guesses tried a node")
    sub.add_argument("--longest", type=between(1, 12), help="most guesses in a game")
    sub.add_argument("--jobs", type=between(1, 64), default=1, help="threads")


def _need(extra: str, module: str) -> None:
    """Refuse to go on if an optional part of the package is not installed."""
    if find_spec(module) is None:
        raise SetupError(f'This needs the "{extra}" extra: in a clone, pip install ".[{extra}]"')


def _setup(args: Namespace) -> int:
    from bot.cli.setup import setup

    return setup()


def _run(args: Namespace) -> int:
    import logging

    from bot.lifecycle import run
    from cogs.hitblow.settings import load_settings, read_settings

    if sys.stdin and sys.stdin.isatty() and not read_settings().settings.token:
        from bot.cli.setup import setup_here

        if code := setup_here():
            return code
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    return run(load_settings())


def _doctor(args: Namespace) -> int:
    from bot.cli.doctor import doctor

    return doctor()


def _demo(args: Namespace) -> None:
    _need("demo", "simcord")
    import asyncio
    import logging

    from bot.cli.demo import run_demo

    logging.basicConfig(level=logging.ERROR)
    asyncio.run(run_demo(args.port))


def _play(args: Namespace) -> None:
    seed = new_seed() if args.seed is None else args.seed
    game = BotGuesses(**facts_of(args), seed=seed, lies=args.lies)
    play(game, None if args.secret is None else game.variant.parse(args.secret), language_of(args))


def _solve(args: Namespace) -> int:
    given = (args.rules, args.length, args.digits, args.repeats, args.leading_zero)
    takes_rules = set(given) == {None} and not args.colours
    game = Solve(**facts_of(args), lies=args.lies, takes_rules=takes_rules)
    return solve(game, args.clues, args.json, language_of(args))


def _riddle(args: Namespace) -> None:
    # Ten digits are too many for colours. Whoever names the digits keeps the usual length.
    args.rules = args.rules or ("mastermind" if args.colours and not args.digits else "numeron")
    variant, seed = Variant(rules_of(args), args.colours), args.seed
    seed = explainable_seed(variant.rules, args.level, new_seed()) if seed is None else seed
    print_riddle(variant, args.level, seed, args.json, args.explain, language_of(args))


def _evaluate(args: Namespace) -> None:
    from bot.cli.measure import evaluate

    evaluate(rules_of(args), args.strategy, args.seed, args.lies, args.json)


def _book(args: Namespace) -> None:
    _need("books", "numba")
    from bot.cli.measure import write_book
    from hitblow.solver.books.build import NoBook

    if args.lies and args.rules not in LIE_BOUNDS:
        raise SetupError(f"The preset {args.rules} has no book against a liar.")
    width, longest = (10, LIE_BOUNDS[args.rules]) if args.lies else (50, 7)
    width, longest = args.width or width, args.longest or longest
    try:
        write_book(PRESETS[args.rules], args.lies, width, longest, args.jobs, args.file)
    except NoBook as error:
        raise SetupError(f"The search {error}: raise --longest or --width.") from None
