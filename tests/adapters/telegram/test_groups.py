"""Forums, hidden members and hidden senders, with the real bot behind the adapter."""

import pytest

from tests.adapters.telegram.recorder import address
from tests.adapters.telegram.test_faults_of_people import linking
from tests.adapters.telegram.test_faults_of_the_platform import outcomes

MINE = "That was me"


@pytest.fixture
def forum(telegram):
    return telegram.group(forum=True)


async def misses(table, room, player):
    """As the records have them."""
    place = await table.store.place(address(room))
    person = await table.store.member(place.community, str(player.id))
    return [turn for turn in await table.store.records.recent(person.id, "plyt", 9) if turn.late]


@pytest.mark.parametrize("where", ["topic", "General", "General, after a restart"])
async def test_in_a_forum_buttons_stay_and_the_question_says_how_to_answer(
    table, ann, bob, forum, where
):
    room = forum.topic() if where == "topic" else forum.general
    player, answer = await table.question(room, ann, bob)
    if "restart" in where:
        await table.kill()
        await table.wait(60)
        await table.start()
        await table.wait(1)
        assert table.harness.clock.now() - room.last.time < 1
    question = room.last
    assert "= ?" in question.text and "swipe" in question.text
    assert any("Hint" in label for label in question.buttons)
    await table.do(player.reply(question, answer))
    assert outcomes(room) == ["✅"]


async def test_in_a_forum_an_app_that_can_open_the_box_still_does(table, ann, bob, forum):
    ann.box_in_forums = bob.box_in_forums = True
    room = forum.topic()
    player, answer = await table.question(room, ann, bob)
    await table.do(player.press(room.last, "Answer"))
    await table.do(player.say(room, answer))
    assert outcomes(room) == ["✅"]


async def test_in_a_forum_a_refusal_says_how_to_try_again(table, ann, bob, forum):
    room = forum.topic()
    await table.begin(room, "colonyz", ann, bob)
    player, _ = table.asked(room)
    sent = await table.do(player.reply(room.last, "1+1=3"))
    assert room.last.reply_to is sent and "swipe" in room.last.text


@pytest.mark.parametrize("answered", [True, False])
async def test_when_topics_are_switched_off_their_tables_close(
    table, telegram, ann, bob, forum, answered
):
    topic = forum.topic()
    player, answer = await table.question(topic, ann, bob)
    forum.switch_topics_off()
    if answered:
        player.reply(topic.last, answer)
    await table.wait(40)
    assert "Topics were switched off" in forum.general.last.text
    assert table.bot.figures()["tables_open"] == 0
    assert not (answered and await misses(table, topic, player))
    await table.question(forum.general, ann, bob)


async def test_a_game_in_general_outlives_the_topics(table, ann, bob, forum):
    room = forum.general
    await table.begin(room, "plyt", ann, bob)
    forum.switch_topics_off()
    await table.move(room)
    await table.move(room)  # by the reply box, which opens again
    assert outcomes(room) == ["✅"]


async def test_where_members_are_hidden_an_admin_is_still_one(table, telegram, ann, bob, room):
    admin, room.chat.hides_members = telegram.user("Teacher"), True
    room.chat.admins.add(admin)
    await table.begin(room, "plyt", ann, bob)
    for user, tables in ((telegram.user("Cy"), 1), (admin, 0)):
        await table.do(user.command(room, "/stop"))
        assert table.bot.figures()["tables_open"] == tables


@pytest.mark.parametrize(
    ("privacy", "under", "form"),
    [(True, "the group", "{}"), (False, "a channel", "{}"), (True, "the group", "/answer {}")],
)
async def test_an_anonymous_answer_counts_for_whoever_says_it_was_theirs(
    table, telegram, ann, bob, room, under, form
):
    player, answer = await table.question(room, ann, bob)
    player.posts_as = room.chat if under == "the group" else telegram.group("channel")
    sent = await table.do(player.say(room, form.format(answer)))
    offer = room.last
    assert offer.reply_to is sent
    await table.do(telegram.user("Cy").press(offer, MINE))
    assert outcomes(room) == []
    presses = await table.do([player.press(offer, MINE) for _ in range(2)])
    assert outcomes(room) == ["✅"] and room.last.text.startswith("✅")
    assert all(press.answered_at for press in presses)


async def test_an_anonymous_answer_that_nobody_owns_up_to_is_no_miss(
    table, telegram, ann, bob, room
):
    player, answer = await table.question(room, ann, bob)
    await table.do(player.say_anonymously(room, answer))
    offer = room.last
    await table.wait(35)
    assert not await misses(table, room, player)
    late = await table.do(player.press(offer, MINE))
    assert "No answer is needed" in late.toast

    await table.move(room)
    other, _ = table.asked(room)
    await table.do(other.press(offer, MINE))  # it was sent before this question
    assert outcomes(room) == [] and not any("Good try" in post.text for post in room.posts)
    await table.wait(35)
    assert await misses(table, room, other)


async def test_a_refused_anonymous_link_reopens_the_box(table, ann, bob, room):
    player = await linking(table, room, ann, bob)
    player.posts_as = room.chat
    await table.do(player.say(room, "1+1=3"))
    await table.do(player.press(room.last, MINE))
    assert room.box_for(player) is room.last


async def test_an_anonymous_admin_may_chat_and_stop_the_game(table, ann, bob, open_room):
    await table.begin(open_room, "plyt", ann, bob)
    await table.do(ann.say_anonymously(open_room, "we have 5 minutes"))
    await table.move(open_room)
    await table.do(ann.say_anonymously(open_room, "well done"))
    assert not any(post.reply_to for post in open_room.posts)
    await table.do(ann.say_anonymously(open_room, "/stop"))
    assert table.bot.figures()["tables_open"] == 0


async def test_only_a_move_that_is_still_there_can_be_owned_up_to(table, ann, bob, room):
    player, answer = await table.question(room, ann, bob)
    sent = await table.do(player.say_anonymously(room, answer))
    offer = room.last
    for spoil in (lambda: player.edit(sent, "/stop"), lambda: room.chat.delete(sent)):
        spoil()
        press = await table.do(ann.press(offer, MINE))
        assert "Send it again" in press.toast
    assert room.last is offer
