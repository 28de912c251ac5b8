"""The rules of play: a frozen type for each mode."""

from hitblow.games.bot_guesses import BotGuesses
from hitblow.games.crack import Crack
from hitblow.games.daily import Daily
from hitblow.games.duel import Duel
from hitblow.games.game import Game
from hitblow.games.race import Race
from hitblow.games.riddle import Riddle
from hitblow.games.solve import Solve

# Stored games carry these names: add to them, but never rename one.
GAMES: dict[str, type[Game]] = {
    "think": BotGuesses,  # `/hitblow start`
    "crack": Crack,
    "duel": Duel,
    "daily": Daily,
    "solve": Solve,
    "race": Race,
    "riddle": Riddle,
}
