"""Checking all that Discord was made to show against what the database holds."""

import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from cogs.hitblow.modes import MODES
from cogs.hitblow.storage.records import from_row
from hitblow import PRESETS
from hitblow.games import BotGuesses, Crack, Duel, Race, Riddle, Solve
from hitblow.games.game import BOT, EVERYONE, FORGOTTEN, Audience
from hitblow.games.hunt import Hunt
from hitblow.text.language import language
from tests.support.plain import plain_codes
from tests.support.reading import BUTTON, game_of, parts, text

DRAW = {mode.game: mode.draw for mode in MODES}


class Witness:
    def __init__(self, discord, database, random):
        self.discord, self.database, self.random = discord, database, random
        self.people = []
        self.acknowledged = []  # each game and guess that an answer showed as made
        self.revisions = Counter()  # the latest revision of each game that a button has named
        self.erased = set()  # people who have asked to be forgotten
        self.players = defaultdict(set)  # everyone who was ever seen in each game
        self.boards = {}  # the game of each message that has had its buttons
        self.turns_at = {}  # how many turns its game had when each piece of news came
        self.deleted = {}  # the revision of its game when a moderator deleted each board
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

    def _watch(self, message, asker):
        self.shown += 1
        for each in parts(message, BUTTON):
            if named := re.match(r"hb:(\d+):(\d+):", each["custom_id"]):
                game_id, revision = map(int, named.groups())
                self.revisions[game_id] = max(self.revisions[game_id], revision)
                if not self.players[game_id]:  # its starter, who may have been erased already
                    self.players[game_id].add(asker)
        reader = self.discord.readers.get(int(message["id"]))
        said = text(message) + message["content"]
        said = re.sub(r"(?m)^Hint: .*", "", said) if reader else said  # it may be the secret
        if "## `" in said and not reader:
            self.leaks.append(f"A keypad's digits in public: {said}")
        if game := self.game(self._game_told_of(message)):
            self.turns_at[message["id"]] = len(game.turns)
        if game := self.game(game_of(message)):
            self.boards[message["id"]] = game_of(message)
            self.players[game_of(message)] |= {*game.people, *getattr(game, "joined", ())}
            codes = set(
                re.findall(
                    r"(?<![\w:,.#@-])\d{3,5}(?![\w,-])", re.sub(r"(?m)^(\d+ +\d+) .*", r"\1", said)
                )
            )
            if leaked := codes & _hidden_from(reader, game):
                self.leaks.append(f"{leaked} was shown to {reader or 'everyone'}: {said}")

    def _game_told_of(self, message):
        """The id of the game whose board some news links to."""
        link = re.search(r"/channels/\w+/\d+/(\d+)", message["content"])
        return link and self.boards.get(link[1])

    def faults(self):
        """Every way in which what is shown now, or was ever shown, breaks a promise."""
        records = {record.id: record for record in self.records()}
        out_of_reach = self.discord.foreign | self.discord.refusing
        promised = [
            record
            for record in records.values()
            if record.game.audience is not Audience.PRIVATE
            and record.place.channel_id not in out_of_reach
            and not (record.game.outcome and self._lost_a_player(record.id, record.game))
        ]
        return [*self._boards(promised), *self._news(promised), *self.leaks, *self._moves(records)]

    def _lost_a_player(self, game_id, game):
        """Whether an erasure has changed a game. One that is over is then left as it was shown."""
        return self.players[game_id] & self.erased or not game or game.player == FORGOTTEN

    def _boards(self, records):
        for record in records:
            board = self.discord.messages.get(record.message_id)
            if self.deleted.get(record.message_id) == record.revision:
                continue  # the bot may not have heard, and has had no move to show since
            if not board or record.message_id in self.discord.readers:
                yield f"Game {record.id} has no board"
            elif game_of(board) != record.id or not _shows(board, record):
                yield f"Game {record.id} is stale: {text(board)}"

    def _news(self, records):
        sent = defaultdict(list)
        for message in self.discord.messages.values():
            sent[self._game_told_of(message)].append(message)
        for record in records:
            game, expected = record.game, _awaited_news(record.game)
            told = [m for m in sent[record.id] if expected and re.match(expected, m["content"])]
            latest, most = told, 1
            if expected and "your turn" in expected:  # each of their turns has the same words
                latest = [m for m in told if self.turns_at[m["id"]] == len(game.turns)]
                most = len(game.turns) // 2 + 1
            if expected and not (latest and len(told) <= most):
                yield f"Game {record.id}: {expected!r} was told {len(told)} times"
            for each in told:
                addressed = re.match(r"<@(\d+)>, ", each["content"])
                if addressed and int(addressed[1]) not in self.discord.pinged_by[int(each["id"])]:
                    yield f"Game {record.id} pinged nobody with: {each['content']}"

    def _moves(self, records):
        for game_id, revision in self.revisions.items():
            stored = records[game_id].revision if game_id in records else -1
            if stored < revision and not self.players[game_id] & self.erased:
                yield f"Game {game_id} was shown at revision {revision}, which is not stored"
        for game_id, code in self.acknowledged:
            game = records[game_id].game if game_id in records else None
            can_lose_turns = isinstance(game, BotGuesses | Solve) or getattr(game, "past", ())
            if can_lose_turns or self._lost_a_player(game_id, game):
                continue
            if code not in [each.guess for each in (*game.turns, *getattr(game, "given", ()))]:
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
    """The pattern of the announcement that must have been made, if one must."""
    if isinstance(game, Race) and game.outcome:
        return "The race is over" if game.entrants else None
    if isinstance(game, Race) and game.has_lobby and game.has_begun:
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
