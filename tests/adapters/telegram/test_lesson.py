"""A teacher's day: a class that needs the browser, and the files that go with a group."""

import re


async def test_a_class_is_offered_the_browser(table, ann, room):
    table.bot.web_url = "https://sums.example"
    room.chat.admins.add(ann)
    await table.do(ann.command(room, "/class plyt"))
    [offer] = room.posts
    assert "in the browser" in offer.text
    assert offer.marked("text_link") == ["https://sums.example/class"]
    assert table.bot.figures()["tables_open"] == 0


async def test_the_roster_goes_out_privately_with_no_formula_and_comes_back(
    table, telegram, ann, room
):
    pupil = telegram.user("=1+1")
    room.chat.admins.add(ann)
    for text in ("/plyt", "/level timer 45", "/stop"):
        await table.do(pupil.command(room, text))
    await table.do(ann.command(room, "/roster csv"))
    assert "couldn't send it" in room.last.text
    private = telegram.private(ann)
    await table.do(ann.command(room, "/roster csv"))
    csv = private.posts[0].document.content
    assert not any(post.document for post in room.posts)
    assert b"=1+1" in csv and not re.search(rb'(^|,)"?=', csv, re.MULTILINE)
    edited = ann.send_file(room, "roster.csv", csv.replace(b",45", b",90"))
    await table.do(ann.reply(edited, "/roster"))
    await table.do(ann.press(room.last, "Apply"))
    assert "90" in (await table.open(room, "plyt", pupil)).text
