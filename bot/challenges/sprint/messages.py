"""A sprint's messages, with their pictures. They depend only on what is stored."""

from dataclasses import replace
from functools import partial

from bot.challenges.challenge import Challenge
from bot.challenges.sprint import wording
from bot.challenges.sprint.state import Part, Sprint
from bot.challenges.sprint.view import view_of
from bot.messages.structure import Message, Purpose
from bot.roster import register


async def panel(challenge: Challenge[Sprint]) -> Message:
    runtime, community = challenge.runtime, challenge.hall.community
    words = await runtime.chats.words(community)
    listed = await register.load(runtime.store, community)
    sprint = challenge.state
    if sprint.part is Part.GATHERING:
        people = (await runtime.store.people(sprint.pupils)).values()
        names = sorted((each.name for each in people), key=str.casefold)
        return wording.lobby(words, challenge.id, sprint, names, listed)
    if not sprint.has_begun:
        return Message(words.lines("sprint-cancelled"))
    picture = await challenge.picture(view_of(sprint), words)
    return replace(wording.mountain(words, challenge.id, sprint, listed), picture=picture)


async def ending(challenge: Challenge[Sprint]) -> Message:
    sprint, hall = challenge.state, challenge.hall
    words = await challenge.runtime.chats.words(hall.community)
    # The records leave out named guests, whose squares count here.
    message = await challenge.others.endings.of(
        hall, sprint, partial(wording.result, sprint), sprint.gained
    )
    again = wording.steering(words, challenge.id, sprint, "again")
    if sprint.in_class:
        again = replace(again, purpose=Purpose.HOST, users=frozenset())
    people = await challenge.runtime.store.people(sprint.pupils)
    personal = tuple(
        Message(words.lines("sprint-yours", gained=each.gained), seated=frozenset({person.user}))
        for each in sprint.climbers
        if each.gained and (person := people.get(each.person))
    )
    return replace(message, buttons=(*message.buttons, (again,)), personal=personal)
