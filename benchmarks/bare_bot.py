"""The yardstick: a discord.py bot that answers everything with one fixed board."""

import os
import sys

import discord

from tests.support.launch import point_at

CONTENT = """Is it **0123**?
Your answer to 4567: hits 1, blows 1.
```
1 0189  0H 1B  ■■■■■■ 1,440
2 2345  0H 2B  ■■■■■□   369
3 4567  1H 1B  ■■■□□□    38
```
Candidates: 5,040 → 1,440 → 369 → 38
-# Classic: 4 different digits from 0–9 · <@1000000000000000000>'s game
-# H (hit): right digit, right place. B (blow): right digit, wrong place."""
SCORES = [(h, b) for h in range(5) for b in range(5 - h) if (h, b) != (3, 1)]
LABELS = [f"{hits}H {blows}B" for hits, blows in SCORES] + ["Undo"]

client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)


@client.event
async def on_interaction(interaction):
    view = discord.ui.View(timeout=None)
    for number, label in enumerate(LABELS):
        view.add_item(discord.ui.Button(label=label, custom_id=f"hb:1000:3:score:{number:02}"))
    view.stop()
    if interaction.message:
        await interaction.response.edit_message(content=CONTENT, view=view)
    else:
        await interaction.response.send_message(CONTENT, view=view)


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
