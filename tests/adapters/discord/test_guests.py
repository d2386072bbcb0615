"""Discord's terms allow a child only a nickname."""


async def test_a_guest_is_nicknamed_by_option_or_box_and_never_recorded(room, ann):
    await room.command(ann, "plyt")
    [page] = (
        await room.do(ann.command(room.channel, "guest", name="Red", standard="count"))
    ).replies
    assert page.private and "under-13s" in page.text
    [page] = (await room.command(ann, "guest")).replies
    opened = await room.press(ann, "Nickname", page)
    await room.do(ann.submit(opened, "@everyone"))
    lobby = room.last.text
    assert "Red (with Ann): count" in lobby and "everyone (with Ann)" in lobby
    [refusal] = (await room.do(ann.command(room.channel, "stats", name="Red"))).replies
    assert "under-13s" in refusal.text and not refusal.buttons
