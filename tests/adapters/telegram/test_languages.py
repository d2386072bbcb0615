"""The language of an event, of the menu, and of the adapter's own sentences."""

from tests.adapters.telegram.recorder import box_for, button, question, saying


async def test_the_menu_is_described_in_every_language(spanish, inlet, telegram):
    for scope in ("all_group_chats", "all_private_chats"):
        english, translated = telegram.menus[scope], telegram.menus[scope, "es"]
        assert list(translated) == list(english)
        assert translated["hint"] == "¡" + english["hint"]
        assert (len(translated["level"]), translated["level"][-1]) == (256, "…")


async def test_an_event_has_its_senders_language_and_is_answered_in_it(
    spanish, inlet, harness, telegram, ann, room
):
    await inlet.send(room, saying("Menu", buttons=((button("Answer"),),)))
    menu, ines = room.last, telegram.user("Inés", language="es-419")
    inlet.respond = lambda _, responder: responder.ask(box_for(ines))
    ines.command(room, "/answer")
    await harness.wait(2)
    ines.press(menu, "Answer")
    await harness.wait(2)
    ann.command(room, "/answer")
    await harness.wait(2)
    assert [incoming.language for incoming in inlet.heard] == ["es-419", "es-419", None]
    assert [post.text[0] for post in room.posts[1:]] == ["¡", "¡", "✏"]


async def test_an_announcement_follows_the_chats_language(spanish, inlet, ann, room):
    inlet.language = "es"
    await inlet.send(room, question(ann))
    assert room.last.text.endswith("\n¡✏️ Reply to this message.")
