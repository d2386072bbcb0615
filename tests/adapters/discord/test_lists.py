"""A list is pasted into a modal."""


async def test_a_pasted_list_is_previewed_privately_and_applied(room, discord):
    miss = discord.add_user("Miss", admin=True)
    [empty] = (await room.command(miss, "roster")).replies
    opened = await room.press(miss, "Paste", empty)
    [preview] = (await room.do(miss.submit(opened, "Pupil\tLevel\nLee, Ann\t6\nPia\t"))).replies
    assert preview.private and "Ann Lee" in preview.text and "6 times table" in preview.text
    await room.press(miss, "Apply", preview)
    [roster] = (await room.command(miss, "roster")).replies
    assert "2 people" in roster.text
