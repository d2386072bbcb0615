"""A named guest's progress: kept only by choice, only for her adult, and erased on request."""

import json

from tests.bot.commands.test_guests import labels, names, says, table, tap
from tests.bot.service.test_erasing_meanwhile import just_before
from tests.support.chat import HERE


async def seat_lily(chat, *, keep=True, dad=True):
    page = await says(chat, "/plyt", "/guest Lily add 2")
    if keep:
        await tap(chat, page, "Keep progress")
    if dad:
        await chat.say("Dad", "/join")


async def play_a_round(chat):
    await says(chat, "/begin")
    while any(seat.new for seat in (await table(chat)).seats):
        await chat.move()


async def exported(chat):
    [message] = (await says(chat, "/forget export")).messages
    return json.loads(message.file.content)["chats"][0].get("guests", [])


async def test_nothing_is_kept_until_her_adult_chooses(chat):
    await seat_lily(chat, keep=False)
    await play_a_round(chat)
    [lily] = await exported(chat)
    assert lily["name"] == "Lily" and not (lily["turns"] or lily["days"] or lily["facts"])
    assert "Lily" not in (await says(chat, "/leaderboard")).text
    for command in "/stats Lily", "/coach lily":
        assert labels(await says(chat, command)) == ["📈 Keep progress"]


async def test_her_progress_is_her_own_and_can_be_taken_back(chat):
    await seat_lily(chat)
    await play_a_round(chat)
    mine = await says(chat, "/stats")
    hers = await tap(chat, mine, "Lily")
    assert "Progress: Lily" in hers.text and "add 2" in hers.text and "add 2" not in mine.text
    assert "For Lily" in (await tap(chat, hers, "coach")).text
    assert "Lily (with Mum) · " in (await chat.say("Dad", "/leaderboard")).text
    assert (await exported(chat))[0]["turns"]
    sure = await tap(chat, hers, "Stop keeping")
    for page, label in (mine, "Lily"), (sure, "Yes"):
        assert "isn't one of your" in (await tap(chat, page, label, who="Dad")).text
    await tap(chat, sure, "Yes")
    for _ in range(6):
        await chat.move()
    assert not (await exported(chat))[0]["turns"]
    assert "Lily" not in (await says(chat, "/leaderboard")).text


async def test_the_coachs_idea_for_her_is_her_adults_to_accept(chat):
    await seat_lily(chat)
    accept = f"/coach plyt #{(await table(chat)).seats[1].child} standard add 3"
    assert "someone else" in (await chat.say("Dad", accept)).text
    await says(chat, accept)
    assert "Lily (with Mum): add 3" in chat.last.text and "Mum: multiply 2" in chat.last.text


async def test_playing_ones_own_child_earns_no_points(chat):
    await seat_lily(chat, dad=False)
    await play_a_round(chat)
    assert (await exported(chat))[0]["turns"]
    assert "No points" in (await says(chat, "/leaderboard")).text


async def test_she_is_no_pupil(chat):
    chat.admins.add("Dad")
    await seat_lily(chat)
    await play_a_round(chat)
    for command in "/roster", "/report":
        reply = await chat.say("Dad", command)
        text = reply.text + " ".join(labels(reply))
        assert "Mum" in text and "Lily" not in text
    assert "can't tell" in (await chat.say("Dad", "/report Lily")).text


async def test_where_the_platform_forbids_it_there_is_only_a_nickname(chat):
    chat.youngest = 13
    page = await says(chat, "/plyt", "/guest")
    assert "✏️ Nickname" in labels(page) and "✏️ Name" not in labels(page)
    for command in "/guest Tiger", "/guest Bear count", "/stats Tiger keep", "/coach Tiger":
        reply = await says(chat, command)
        assert "under-13s" in reply.text and "📈 Keep progress" not in labels(reply)
    assert [guest["recorded"] for guest in await exported(chat)] == [False, False]


async def test_one_child_is_forgotten_and_leaves_the_game_and_its_rematch(chat):
    await seat_lily(chat)
    await says(chat, "/guest Tom", "/begin")
    await tap(chat, await says(chat, "/forget"), "Forget Lily", "Yes")
    assert await names(chat) == ["Tom"] and len((await table(chat)).seats) == 3
    await says(chat, "/stop")
    await tap(chat, await says(chat, "/forget tom"), "Yes")
    await says(chat, "/rematch")
    assert "Dad" in chat.last.text and "with Mum" not in chat.last.text


async def test_a_seat_that_she_takes_as_she_is_forgotten_is_given_up(chat, monkeypatch):
    await seat_lily(chat)
    child = (await table(chat)).seats[1].child
    just_before(monkeypatch, chat.store.archive, "erase_child", lambda: says(chat, "/guest Lily"))
    await chat.bot._runtime.retention.erase_child(child)
    assert len((await table(chat)).seats) == 2 and await names(chat) == []


async def test_she_is_not_seated_once_she_has_been_erased(chat, monkeypatch):
    await seat_lily(chat)
    child = (await table(chat)).seats[1].child
    await says(chat, "/leave Lily")
    just_before(monkeypatch, chat.store, "commit", lambda: chat.store.archive.erase_child(child))
    assert "erased just as" in (await says(chat, "/guest Lily")).text
    assert len((await table(chat)).seats) == 2


async def test_she_goes_with_her_adults_account(chat):
    await seat_lily(chat)
    await chat.say("Gran", "/join")
    await play_a_round(chat)
    child = (await table(chat)).seats[1].child
    await chat.bot.erase(HERE.platform, "Mum")
    assert not await chat.store.people([child])
    assert "Lily" not in (await chat.say("Dad", "/board")).text
