"""Confidences, files in both directions, and links."""

import pytest

from bot.messages.structure import File, Url
from bot.ports import LARGEST_UPLOAD, Called
from tests.adapters.telegram.recorder import button, picture, saying

CSV = File("класс 4.csv", b"name,standard\r\nAnn,4\r\n")
REPORT = saying("Ann finds 7 × 8 hard", buttons=((button("More"),),), picture=picture(), file=CSV)


@pytest.fixture
def confided(inlet):
    """What each call of `confide` returned."""
    results = []

    async def respond(incoming, responder):
        results.append(await responder.confide(REPORT))

    inlet.respond = respond
    return results


def has_the_report(room):
    file, words = room.posts[-2:]
    parts = (File(*file.document[:2]), words.text, words.photo)
    return parts == (CSV, REPORT.text, REPORT.picture.png)


async def test_in_a_private_chat_a_confidence_is_a_reply(harness, telegram, ann, confided):
    private = telegram.private(ann)
    ann.say(private, "/report")
    await harness.settle()
    assert has_the_report(private) and private.last.buttons and confided == [True]


async def test_from_a_group_it_goes_by_direct_message(
    inlet, harness, telegram, ann, room, confided
):
    private = telegram.private(ann)
    asked = ann.command(room, "/report")
    await harness.wait(5)
    assert has_the_report(private) and not private.last.buttons
    [word] = room.posts
    assert word.reply_to is asked and "our own chat" in word.text
    await inlet.send(room, saying("Class", buttons=REPORT.buttons))
    press = ann.press(room.last, "More")
    await harness.settle()
    assert (press.toast, len(private.posts), confided) == (word.text, 4, [True, True])


async def test_several_pages_get_one_toast(inlet, harness, telegram, ann, room):
    async def respond(_, responder):
        for page in "12345":
            await responder.confide(saying(page))

    private, inlet.respond = telegram.private(ann), respond
    await inlet.send(room, saying("Class", buttons=REPORT.buttons))
    ann.press(room.last, "More")
    await harness.wait(10)
    assert ([post.text for post in private.posts], len(room.posts)) == (list("12345"), 1)


@pytest.mark.parametrize("why", ["never started", "blocked", "anonymous", "429", "too slow"])
async def test_a_confidence_that_fails_says_so_and_never_goes_public(
    inlet, harness, telegram, ann, room, confided, why
):
    chat = None if why == "never started" else telegram.private(ann).chat
    if why == "blocked":
        chat.bot_status = "kicked"
    elif why in ("429", "too slow"):
        (telegram.faults.flood if why == "429" else telegram.faults.delay)(35)
    (ann.say_anonymously if why == "anonymous" else ann.say)(room, "/report")
    await harness.wait(11)
    assert (confided, room.posts, inlet.calls) == ([False], [], ["connected"])


async def test_a_reply_has_its_file_or_says_why_not(inlet, harness, ann, room):
    inlet.respond = lambda _, responder: responder.reply(REPORT)
    ann.command(room, "/roster")
    await harness.wait(5)
    assert has_the_report(room)
    room.chat.permissions["can_send_documents"] = False
    ann.command(room, "/roster")
    await harness.wait(5)
    assert "may not send files" in room.posts[-2].text and room.last.text == REPORT.text


@pytest.mark.parametrize("size", [20, LARGEST_UPLOAD, 10 * LARGEST_UPLOAD])
async def test_a_file_comes_with_its_caption_or_a_reply(inlet, harness, ann, room, size):
    ann.send_file(room, "class.csv", b"x" * size, "/roster")
    unheard = ann.send_file(room, "class.csv", b"x" * size)
    ann.reply(unheard, "/roster@SumBot")
    await harness.settle()
    file = File("class.csv", b"x" * min(size, LARGEST_UPLOAD + 1))
    assert unheard.update is None
    assert inlet.contents == [Called("roster", "", file)] * 2


async def test_no_other_file_is_fetched(inlet, harness, telegram, ann, open_room):
    for caption in ("", "54", "/roll", "/roster@OtherBot"):
        ann.send_file(open_room, "class.csv", b"x", caption)
    await harness.settle()
    assert (inlet.contents, telegram.calls["getFile"]) == ([Called("roll")], 0)


@pytest.mark.parametrize("why", ["too big for bots", "an outage", "a path on this disk"])
async def test_a_file_that_cannot_be_had_stops_its_command(
    inlet, harness, telegram, ann, room, tmp_path, why
):
    size = 21 << 20 if why == "too big for bots" else 1
    sent = ann.send_file(room, "class.csv", bytes(size), "/roster")
    if why == "an outage":
        telegram.faults.error(methods=("getFile",))
    elif why == "a path on this disk":
        telegram.files_folder = f"{tmp_path}/"
        (tmp_path / sent.document.id).write_text("not for the chat")
    await harness.settle()
    assert (inlet.heard, room.last.reply_to) == ([], sent)
    assert "under 200 kB" in room.last.text


async def test_only_a_url_becomes_a_link_and_it_is_never_a_toast(inlet, harness, ann, room):
    ours = "https://sums.example/screen?a=1&b=2"
    message = saying("https://a.example or ", Url(ours), " here", buttons=REPORT.buttons)
    await inlet.send(room, message)
    inlet.respond = lambda _, responder: responder.notice(message)
    ann.press(room.last, "More")
    await harness.settle()
    assert len(room.posts) == 2
    for post in room.posts:
        assert post.text.endswith(message.text)
        assert {*post.marked("text_link"), *post.marked("url")} == {ours}
