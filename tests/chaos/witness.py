"""Checking all that Discord was made to show against what the database holds."""

import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from cogs.hitblow.modes import MODES
from cogs.hitblow.storage.records import from_row
from hitblow import PRESETS
from hitblow.games import BotGuesses, Crack, Duel, Race, Riddle, Solve
from hitblow.games.game import BOT, EVERYONE, Audience
from hitblow.games.hunt import Hunt
from hitblow.text.language import language
from tests.chaos.people import game_of
from tests.support.plain import plain_codes
from tests.support.reading import BUTTON, parts, text

DRAW = {mode.game: mode.draw for mode in MODES}
# Public messages that have a game's buttons, and are not its board.
_NOT_A_BOARD = re.compile(
    r"\*\*Review\*\*|You already have|\[A game for|.*\n(End|Others have)|Which"
)


class Witness:
    def __init__(self, discord, database, random):
        self.discord, self.database, self.random = discord, database, random
        self.people = []
        self.acknowledged = []  # each game and guess that an answer showed as made
        self.revisions = Counter()  # the latest revision of each game that a button has named
        self.leaks = []
        self.shown = 0
        discord.on_show = self._watch

    def records(self, where="1", *values):
        with closing(sqlite3.connect(self.database)) as connection:
            connection.row_factory = sqlite3.Row
            return list(
                map(from_row, connection.execute(f"SELECT * FROM games WHERE {where}", values))
            )

    def game(self, game_id):
        return next((record.game for record in self.records("id = ?", game_id)), None)

    def is_live(self, game_id):
        return bool(game_id and (game := self.game(game_id)) and not game.outcome)

    def code_for(self, player, game_id):
        """A code for a player to give: often the right one, so that games end."""
        game = self.game(game_id)
        if isinstance(game, Hunt) and game.has_begun and self.random.random() < 0.5:
            return game.target_of(player)
        return self.random.choice(plain_codes(game.rules if game else PRESETS["classic"]))

    def _watch(self, message):
        self.shown += 1
        for each in parts(message, BUTTON):
            if named := re.match(r"hb:(\d+):(\d+):", each["custom_id"]):
                game_id, revision = map(int, named.groups())
                self.revisions[game_id] = max(self.revisions[game_id], revision)
        reader = self.discord.readers.get(int(message["id"]))
        said = text(message) + message["content"]
        if "## `" in said and not reader:
            self.leaks.append(f"A keypad's digits in public: {said}")
        if game := self.game(game_of(message)):
            codes = set(
                re.findall(
                    r"(?<![\w:,.#@-])\d{3,5}(?![\w,-])", re.sub(r"(?m)^(\d+ +\d+) .*", r"\1", said)
                )
            )
            if leaked := codes & _hidden_from(reader, game):
                self.leaks.append(f"{leaked} was shown to {reader or 'everyone'}: {said}")

    def faults(self):
        """Every way in which what is shown now, or was ever shown, breaks a promise."""
        records = {record.id: record for record in self.records()}
        public = [r for r in records.values() if r.game.audience is not Audience.PRIVATE]
        return [*self._boards(public), *self._news(public), *self.leaks, *self._moves(records)]

    def _boards(self, records):
        boards = defaultdict(list)
        for number, message in self.discord.messages.items():
            if (
                number not in self.discord.readers
                and not message["content"]
                and not _NOT_A_BOARD.match(text(message))
            ):
                boards[game_of(message)].append(message)
        for record in records:
            if len(boards[record.id]) != 1:
                yield f"Game {record.id} has {len(boards[record.id])} boards"
            elif not _shows(boards[record.id][0], record):
                yield f"Game {record.id} is stale: {text(boards[record.id][0])}"

    def _news(self, records):
        sent = defaultdict(list)
        for nonce, (message, _at) in self.discord.nonces.items():
            if message["content"]:
                sent[int(nonce.split(".")[0])].append(message)
        for record in records:
            if not (expected := _awaited_news(record.game)):
                continue
            told = [each for each in sent[record.id] if re.match(expected, each["content"])]
            standing = [each for each in told if int(each["id"]) in self.discord.messages]
            if len(standing) != 1 or (record.game.outcome and len(told) != 1):
                yield f"Game {record.id}: {expected!r} told {len(told)}, standing {len(standing)}"
            for each in sent[record.id] if isinstance(record.game, Duel) else ():
                if each not in told and int(each["id"]) in self.discord.messages:
                    yield f"Game {record.id} has an old notice: {each['content']}"

    def _moves(self, records):
        for game_id, revision in self.revisions.items():
            if game_id not in records or records[game_id].revision < revision:
                yield f"Game {game_id} was shown at revision {revision}, which is not stored"
        for game_id, code in self.acknowledged:
            game = records[game_id].game if game_id in records else None
            can_lose_turns = isinstance(game, BotGuesses | Solve) or getattr(game, "past", ())
            if game and not can_lose_turns and code not in [turn.guess for turn in game.turns]:
                yield f"Game {game_id} has lost the guess {code}"


def _hidden_from(reader, game):
    """The codes of a game that this reader must not see. A reader of None is everyone."""
    if not isinstance(game, Hunt):
        return set()
    seen = {t.guess for t in game.turns if t.by == reader or not game.hides_guesses}
    seen |= {clue.guess for clue in getattr(game, "given", ())}
    seen |= {each.secret for each in getattr(game, "past", ())}
    secrets = {game.secret, getattr(game, "opponent_secret", None)}
    if isinstance(game, Duel):
        seen |= {game.secret} if reader == game.player else set()
        seen |= {game.opponent_secret} if reader == game.opponent else set()
    if isinstance(game, Crack) and reader == game.player and game.is_set_by_starter:
        seen |= secrets
    is_told = (
        isinstance(game, Riddle) and reader and (game.is_done(reader) or game.steps_of(reader))
    )
    if game.outcome or is_told or (isinstance(game, Race) and game.finished[len(game.past) :]):
        seen |= secrets
    if is_told:  # the steps name codes that someone else may have tried
        return set()
    guesses = {turn.guess for turn in game.turns if turn.by != BOT}
    return (secrets | guesses | set(getattr(game, "to_come", ()))) - seen


def _awaited_news(game):
    """The pattern of the announcement that must stand in the channel, if one must."""
    if isinstance(game, Race) and game.outcome:
        return "The race is over" if game.entrants else None
    if isinstance(game, Race) and game.joined and game.has_begun:
        return rf"Round {game.round} of \d+ has begun"
    if isinstance(game, Crack) and game.is_set_by_starter and game.winner:
        return rf"<@{game.player}>, <@{game.winner}> has cracked"
    if not isinstance(game, Duel) or game.opponent in (BOT, EVERYONE):
        return None
    if game.is_repeat and not game.opponent_secret:
        return None
    if game.outcome:
        return "Your duel is over"
    if not game.opponent_secret:
        return rf"<@{game.opponent}>, <@{game.player}> challenges"
    return rf"<@{game.to_move}>, it is your turn" if game.to_move else None


def _shows(message, record):
    """Whether a message shows a stored game, or asks for a correction to it as it stands."""
    if "what is the true score" in text(message):
        return f"hb:{record.id}:{record.revision}:" in parts(message, BUTTON)[0]["custom_id"]

    def plain(words):
        """Drop what may differ: names, clickable commands, and deadlines that the run moved."""
        return re.sub(r"<@!?(\d+)>|user(\d+)|<t:\d+|[`<]/hitblow \w+(?:`|:\d+>)", r"\1\2", words)

    board = DRAW[type(record.game)](record, language("en"))
    return all(plain(line) in plain(text(message)) for line in (*board.lines, *board.prompt))
