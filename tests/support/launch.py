"""`hitblow run`, pointed at a loopback Discord: python -m tests.support.launch PORT [ARGS]."""

import sys

import discord
from yarl import URL


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/socket")


if __name__ == "__main__":
    from bot.cli import main

    point_at(int(sys.argv[1]))
    sys.exit(main(sys.argv[2:] or ["run"]))
