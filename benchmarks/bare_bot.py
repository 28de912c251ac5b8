"""The yardstick: a discord.py bot that answers everything with one fixed board."""

import os
import sys

import discord

from tests.support.launch import point_at

TABLE = """<@1000000000000000000>'s game
-# Classic: 4 different digits from 0–9
```
# guess hit blow  left
1 0189    0    1 1,440 ■■■■■
2 2345    0    2   369 ■■■■□
3 4567    1    1    38 ■■■□□
```"""
LOSING = [f"{h}·{b}" for h in range(4) for b in range(5 - h) if (h, b) != (3, 1)]
KEYPAD = [LOSING[:5], LOSING[5:9], LOSING[9:], ["That's it!", "Undo"]]

client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)


@client.event
async def on_interaction(interaction):
    ui, ids = discord.ui, (f"hb:1000:3:score:{number:02}" for number in range(99))
    rows = [
        ui.ActionRow(*(ui.Button(label=label, custom_id=next(ids)) for label in row))
        for row in KEYPAD
    ]
    texts = ui.TextDisplay(TABLE), ui.Separator(), ui.TextDisplay("Is it **0123**?  (hit · blow)")
    view = ui.LayoutView(timeout=None).add_item(ui.Container(*texts, *rows, accent_colour=1))
    view.stop()
    if interaction.message:
        await interaction.response.edit_message(view=view)
    else:
        await interaction.response.send_message(view=view)


if __name__ == "__main__":
    point_at(int(sys.argv[1]))
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
