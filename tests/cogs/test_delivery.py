"""The parts of delivery that no player can see."""

import gc
import weakref

from cogs.hitblow.system import clock
from cogs.hitblow.ui.page import Button, Page, Tone


async def test_a_sent_board_is_freed_without_the_garbage_collector(sim):
    parts = weakref.WeakSet()

    async def send(view, **_):
        parts.update([view, *view.walk_children()])
        assert len(parts) == 5

    gc.disable()
    try:
        await sim.app.messages.send_with(
            send, Page(["A"], [[Button("B", "hb:b")]], tone=Tone.ENDED)
        )
        assert not parts
    finally:
        gc.enable()


async def test_the_sweep_leaves_a_new_move_to_its_request(sim, monkeypatch):
    await sim.slash("start")
    record, delivery, woken = await sim.record(), sim.app.delivery, []
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "wake", woken.append)
        patch.setattr(clock, "ticks", lambda: 0)
        delivery.record_move(record, sim.player.id)
        delivery.wake_if_neglected(record.id)
        assert woken == []
        patch.setattr(clock, "ticks", lambda: 4)
        delivery.wake_if_neglected(record.id)
        assert woken == [record.id]


async def test_news_that_is_skipped_leaves_its_unconfirmed_notice_to_be_deleted(sim):
    await sim.slash("start")
    record, table = await sim.record(), sim.app.store.deliveries
    await table.expect_notice(record, 1, ["nonce"])
    await table.add_news(record, 1, [])
    assert (await sim.record()).other_messages[-1].nonces == ("nonce",)
