from types import SimpleNamespace
from unittest.mock import AsyncMock

import discord
import pytest

from cogs.hitblow.storage.records import Place
from cogs.hitblow.transport import sender
from cogs.hitblow.transport.renderer import Renderer
from cogs.hitblow.ui.page import Page


async def test_the_sender_pauses_before_many_channels_refusals_add_up_to_a_ban(monkeypatch):
    monkeypatch.setattr(sender, "REFUSALS", 3)
    response = SimpleNamespace(status=403, reason="Forbidden", headers={})
    channel = SimpleNamespace(send=AsyncMock(side_effect=discord.Forbidden(response, "No")))
    ours = sender.Sender(SimpleNamespace(get_partial_messageable=lambda _: channel), Renderer())
    for channel_id, fault in enumerate([discord.Forbidden] * 3 + [discord.RateLimited] * 3):
        with pytest.raises(fault):
            await ours.post(Place(1, channel_id, "en"), Page(["Hello"]))
    assert channel.send.await_count == 3
