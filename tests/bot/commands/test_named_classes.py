"""Two teachers, two channels, one server."""

import json
from dataclasses import replace

import pytest

from bot.ports import Pressed
from bot.ports.records import DAY
from bot.roster import register
from tests.bot.lessons.school import School
from tests.support.chat import HERE, find

A, B, C = (replace(HERE, place=name) for name in "abc")
HEAD, LEE, KAY, COVER = "Head", "11", "22", "33"


class Server(School):
    async def told(self, name, text, at):
        return (await self.say(name, text, at=at)).text

    async def tapped(self, name, text, at, *labels):
        answers = await self.say(name, text, at=at)
        for label in labels:
            answers = await self.press(name, label, answers.messages[-1], at=at)
        return answers

    async def teach(self, teacher, at, *pupils):
        await self.say(teacher, "/class plyt", at=at)
        for name in pupils:
            await self.say(name, "/join", at=at)
        await self.say(teacher, "/begin", at=at)

    async def end(self, teacher, at):
        for word in "end", "now":
            await self.say(teacher, f"/class {word}", at=at)
        await self.wait(60)

    async def pupils(self, at):
        community = (await self.store.place(at)).community
        return [each.name for each in await register.pupils(self.store, community)]


@pytest.fixture
async def server(store, seeded, no_errors):
    server = await Server(store).start()
    server.admins, server.roles = {HEAD}, {LEE: ["77"], KAY: ["77"]}
    await server.say(HEAD, "/teachers 77")
    yield server
    await server.close()


@pytest.fixture
async def two(server):
    await server.say(LEE, "/classes new 7A", at=A)
    await server.say(KAY, "/classes new 7B", at=B)
    return server


async def test_each_class_is_apart_and_no_teacher_is_a_pupil(two):
    await two.teach(LEE, A, "Ann", "Bob")
    await two.teach(KAY, B, "Cyd", "Dee")
    await two.start()
    for _ in range(4):
        await two.move_in(two.ushered["Ann"])
    assert await two.pupils(A) == await two.pupils(two.ushered["Ann"]) == ["Ann", "Bob"]
    assert await two.pupils(B) == ["Cyd", "Dee"] and await two.pupils(HERE) == []
    for command in "/roster", "/report":
        seen = repr((await two.say(LEE, command, at=A)).messages)
        assert "Ann" in seen and "Cyd" not in seen
        assert "Only a chat admin" in await two.told(KAY, command, A)
    assert "7B" not in await two.told(LEE, "/classes page 0", A)
    everything = await two.told(HEAD, "/classes page 0", A)
    assert "7A · 2 pupils" in everything and "7B · 2 pupils" in everything


async def test_a_button_of_another_teachers_class_does_nothing(two):
    page = await two.tapped(LEE, "/classes", A, "Delete")
    refused = await two.press(KAY, "Yes", page.messages[0], at=B)
    assert "isn't one of your classes" in refused.text
    assert "Only a chat admin" in (await two.press("Ann", "Yes", page.messages[0], at=A)).text
    two.roles[LEE] = []
    assert "Only a chat admin" in await two.told(LEE, "/report", A)


async def test_a_mixed_class_is_named_and_split_with_nothing_lost(server):
    await server.teach(LEE, A, "Ann", "Bob")
    for _ in range(6):
        await server.move_in(server.ushered["Ann"])
    assert "A game or a lesson is open" in await server.told(LEE, "/classes new 7A", A)
    await server.end(LEE, A)
    await server.teach(KAY, B, "Cyd", "Dee")
    await server.say(LEE, "/roster Ann times 6", at=A)
    assert "7B · 4 pupils" in await server.told(KAY, "/classes rename 7B", B)
    before = await server.told("Ann", "/stats", A)
    await server.say(LEE, "/classes new 7A", at=A)
    assert "Cyd is in a game" in (await server.tapped(LEE, "/classes", A, "Bring", "Cyd")).text
    moved = await server.tapped(LEE, "/classes", A, "Bring", "Last lesson here (2)")
    assert "2 pupils have moved" in moved.text
    assert (await server.pupils(A), await server.pupils(B)) == (["Ann", "Bob"], ["Cyd", "Dee"])
    assert await server.told("Ann", "/stats", A) == before != await server.told("Ann", "/stats", B)
    assert b"times 6" in (await server.say(LEE, "/roster csv", at=A)).messages[0].file.content


async def test_a_class_is_renamed_moved_and_deleted(two):
    await two.say("Ann", "/plyt", at=A)
    await two.say("Cyd", "/plyt", at=B)
    box = (await two.tapped(LEE, "/classes", A, "Change name")).box
    assert "has that name" in (await two.deliver(LEE, Pressed(box.data, "7b"), at=A)).text
    assert "Owls · 1 pupil" in (await two.deliver(LEE, Pressed(box.data, "Owls"), at=A)).text
    assert "already has a class" in await two.told(LEE, "/classes new 8C", B)
    await two.bot.removed(HERE.platform, HERE.community, A.place)
    await two.tapped(LEE, "/classes", C, "My classes", "Owls", "Move it here")
    assert (await two.pupils(C), await two.pupils(A)) == (["Ann"], [])
    await two.say("Ann", "/plyt", at=C)
    assert "erased" in (await two.tapped(LEE, "/classes", C, "Delete", "Yes")).text
    assert not await two.store.archive.people_of(HERE.platform, "Ann")
    assert two.bot.table_at(B) and not two.bot.table_at(C)


async def test_cover_lasts_a_day_or_until_it_is_ended(two):
    await two.say(LEE, f"/teachers cover {COVER}", at=A)
    await two.teach(COVER, A, "Ann", "Bob")
    await two.end(COVER, A)
    assert find((await two.say(COVER, "/roster", at=A)).messages[0], "Ann")
    assert "Only a chat admin" in await two.told(COVER, "/roster", B)
    for command in "/classes delete", "/classes rename X", f"/teachers teacher {COVER}":
        assert "A cover teacher can't" in await two.told(COVER, command, A)
    await two.wait(DAY)
    assert "Only a chat admin" in await two.told(COVER, "/roster", A)
    assert await two.pupils(A) == ["Ann", "Bob"]
    page = await two.say(LEE, f"/teachers cover {COVER}", at=A)
    assert find(page.messages[0], "Remove 1").typed.endswith(COVER)
    await two.press(LEE, "Remove 1", page.messages[0], at=A)
    assert "Only a chat admin" in await two.told(COVER, "/roster", A)


async def test_a_role_makes_a_pupil_on_first_sight(two):
    await two.say(LEE, "/classes pupils 55", at=A)
    two.roles |= {"Ann": ["55"], LEE: ["55", "77"]}
    for name in "Ann", "Bob", LEE:
        await two.say(name, "/help", at=A)
    assert await two.pupils(A) == ["Ann"]


async def test_a_class_has_the_servers_choices_until_it_has_its_own(two):
    await two.say(HEAD, "/language de")
    await two.say(KAY, "/language fr", at=B)
    assert [(await two.bot.words(at)).language for at in (HERE, A, B)] == ["de", "de", "fr"]
    await two.say(HEAD, "/language en")
    await two.say(HEAD, "/classes new 8C", at=C)
    assert "8C" in await two.told(KAY, "/classes", C)
    await two.say(HEAD, "/teachers 88", at=C)
    assert "Only a chat admin" in await two.told(KAY, "/report", C)


async def test_export_and_forget_cover_every_class(two):
    for at in A, B:
        await two.say("Ann", "/plyt", at=at)
    exported = json.loads((await two.say("Ann", "/forget export")).messages[0].file.content)
    found = {(each["chat"], each["class"]) for each in exported["chats"]}
    assert found == {(HERE.community, "7A"), (HERE.community, "7B")}
    asked = await two.say(HEAD, "/forget chat", at=A)
    await two.deliver(HEAD, Pressed(asked.messages[0].buttons[0][-1].data), at=A)
    assert not await two.store.archive.people_of(HERE.platform, "Ann")
    assert two.bot.figures()["tables_open"] == 0
    assert len(await two.store.classes.beside((await two.store.place(B)).community)) == 1


async def test_a_server_lasts_as_long_as_any_of_its_classes(two):
    await two.say("Ann", "/level times 6", at=A)
    archive, now, chat = two.store.archive, two.clock.now(), (await two.store.place(HERE)).community
    await archive.expire(0, now)
    await archive.erase_idle([], now + 1, now + 2 * DAY)
    assert [each.name for each in await two.store.classes.beside(chat)] == [None, "7A"]


async def test_the_limit_on_tables_is_the_servers(two, monkeypatch):
    monkeypatch.setattr("bot.commands.opening.MOST_TABLES", 1)
    await two.say("Ann", "/plyt", at=A)
    assert "all that I can hold" in await two.told("Cyd", "/plyt", B)


async def test_a_familys_admin_is_no_teacher(chat):
    chat.admins = {"Mum"}
    await chat.say("Mum", "/roster")
    await chat.begin("plyt", "Mum", "Ben")
    await chat.play_out()
    assert "Mum" in (await chat.say("Mum", "/leaderboard")).text
    assert find((await chat.say("Mum", "/roster")).messages[0], "Mum")


async def test_without_the_role_nobody_is_a_pupil_until_they_are_let_in(two):
    await two.say(LEE, "/classes pupils 55", at=A)
    await two.say("Dee", "/level times 6", at=A)
    await two.begin("plyt", "Bob", "Cyd", at=A)
    for _ in range(4):
        await two.move_in(A)
    await two.say(LEE, "/stop", at=A)
    assert await two.pupils(A) == []
    assert "No points" in await two.told(LEE, "/leaderboard", A)
    two.roles["Dee"] = ["55"]
    await two.say(LEE, "/class plyt", at=A)
    assert "Please wait" in await two.told("Bob", "/join", A)
    assert "You're in" in await two.told("Dee", "/join", A)
    await two.tapped(LEE, "/register", A, "Let in Bob")
    assert await two.pupils(A) == ["Bob", "Dee"]
    assert "Bob" in (board := await two.told(LEE, "/leaderboard", A)) and "Cyd" not in board
    await two.tapped(LEE, "/classes", A, "Drop the role")
    await two.say("Cyd", "/join", at=A)
    assert await two.pupils(A) == ["Bob", "Cyd", "Dee"]
