"""A list is pasted as a reply."""


async def test_a_pasted_list_is_previewed_and_applied(table, room, ann):
    room.chat.admins.add(ann)

    async def until(words, event):
        await table.do(event)
        await table.harness.until(lambda: words in room.last.text, 60)

    await until("Nobody is on the roster", ann.command(room, "/roster"))
    await until("Names, or rows", ann.press(room.last, "Paste"))
    await until("Pia Okoye", ann.say(room, "Okoye, Pia\nAziz, Omar"))
    await until("2 pupils are new", ann.press(room.last, "Apply"))
