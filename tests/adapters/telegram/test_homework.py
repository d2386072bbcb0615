async def test_results_stay_out_of_a_group_that_becomes_a_supergroup(table, telegram, ann, bob):
    room = telegram.group("group").general
    room.chat.admins.add(ann)
    await table.do(bob.command(room, "/level times 2"))
    await table.do(ann.command(room, "/homework times 7, 3 questions, Friday"))
    room.chat.become_supergroup()
    await table.wait(10)
    assert "▶️ Start" in room.last.buttons

    hers, his = telegram.private(ann), telegram.private(bob)
    await table.do(bob.command(his, "/homework"))
    await table.do(bob.press(his.last, "Start"))
    assert "7 ×" in his.last.text

    await table.do(ann.say(hers, "/start"))
    await table.do(ann.command(room, "/homework who"))
    assert "Bob: 0 of 3 so far" in hers.last.text and "Bob" not in room.last.text
