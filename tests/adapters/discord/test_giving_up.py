"""Giving up a turn asks first, and privately."""


async def test_it_takes_two_taps(room, ann, bob):
    await room.begin("colonyz", ann, bob)
    await room.move()
    player, turn = await room.move(), room.last
    [question] = (await room.press(player, "Give up this turn")).replies
    assert "Give up this turn?" in question.text and room.last is turn
    await room.press(player, "Yes, give up", question)
    assert "Not this time" in room.last.text
