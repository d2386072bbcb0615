"""Giving up a turn asks first, whether the chat is shown buttons or commands to tap."""

import pytest


@pytest.mark.parametrize("privacy", [True, False])
async def test_it_takes_two_taps(table, ann, bob, room, privacy):
    await table.begin(room, "colonyz", ann, bob)
    await table.move(room)
    player, _ = table.asked(room)
    await table.move(room)
    tap = player.tap if privacy else player.press
    await table.do(tap(room.last, "/giveup" if privacy else "Give up this turn"))
    assert "Give up this turn?" in room.last.text
    await table.do(tap(room.last, "/done" if privacy else "Yes, give up"))
    assert "Not this time" in room.last.text
