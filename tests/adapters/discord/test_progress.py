"""Progress and one's data are shown to the one who asked, and nobody else."""

from rendering import paint


async def test_stats_reports_and_erasing_are_private(room, discord, ann):
    miss = discord.add_user("Miss", admin=True)
    player, _ = await room.question(miss, ann)
    await room.move()
    room.painter, public = paint, len(room.channel.posts)

    [stats] = (await room.command(player, "stats")).replies
    overview, pupils = (await room.command(miss, "report")).replies
    [spreadsheet] = (await room.press(miss, "spreadsheets", overview)).replies
    assert stats.picture.alt and overview.picture and "100% of 1" in pupils.text
    assert player.name.encode() in spreadsheet.file.data
    assert all(post.private for post in (stats, overview, pupils, spreadsheet))
    assert len(room.channel.posts) == public

    [question] = (await room.command(ann, "forget", what="me")).replies
    await room.press(ann, "Yes", question)
    assert question.private and "is erased" in question.text and not question.buttons
    assert "🏆" in room.last.text
