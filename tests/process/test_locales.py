import re

from discord import Permissions

from hitblow.text.language import LANGUAGES
from tests.support.process import Seat
from tests.support.reading import buttons, text


async def test_a_game_speaks_its_starters_language_and_a_refusal_the_readers(discord, bot):
    starter, stranger = Seat(discord, locale="zh-TW"), Seat(discord, user=101, locale="ja")
    board = await starter.slash("start")
    assert "1·2" in buttons(board)
    assert "のゲーム" in text(await stranger.click("1·2", board))
    assert text(await stranger.slash("show")) == text(board)
    assert "Is it" in text(await Seat(discord, channel=201, locale="fr").slash("start"))


async def test_a_player_whose_language_the_bot_lacks_gets_the_servers(discord, bot):
    manager = Seat(discord, may=Permissions(manage_guild=True).value)
    await manager.slash("settings", language="ja")
    for locale, is_japanese in [("fr", True), ("en-GB", False), ("ko", False)]:
        answer = text(await Seat(discord, locale=locale).slash("help"))
        assert ("ヒット" in answer) == is_japanese


async def test_the_command_list_is_translated_within_the_limits(discord, bot):
    def check(item, field):
        texts = item[f"{field}_localizations"]
        assert set(texts) == set(LANGUAGES[1:]), item["name"]
        assert max(map(len, [item[field], *texts.values()])) <= 100
        return texts.values()

    [group] = discord.commands[0]
    for command in [group, *group["options"]]:
        assert not command.get("name_localizations")
        check(command, "description")
    for option in (each for command in group["options"] for each in command["options"]):
        check(option, "description")
        assert all(re.fullmatch(r"[-\w]{1,32}", name.lower()) for name in check(option, "name"))
        assert all(check(choice, "name") for choice in option.get("choices", []))


async def test_the_command_is_within_discords_8000_characters(discord, bot):
    def size(item):
        """Discord counts the longest translation of each name and description."""
        texts = [
            [item.get(field, ""), *(item.get(f"{field}_localizations") or {}).values()]
            for field in ("name", "description", "value")
        ]
        parts = [*item.get("options", ()), *item.get("choices", ())]
        return sum(max(map(len, each)) for each in texts) + sum(map(size, parts))

    [group] = discord.commands[0]
    assert size(group) <= 8000
    assert len(group["options"]) <= 25
