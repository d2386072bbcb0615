"""Gathering how one person, or a whole community, is getting on."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.games.registry import GAMES
from bot.ports import Person
from bot.ports.records import DAY, Missed, day_of
from bot.ports.store import Store
from bot.progress.facts import FactsView, class_map, own_map
from bot.progress.performance import WEEKS, Performance, performances


@dataclass(frozen=True)
class PupilReport:
    person: Person
    performances: Sequence[Performance]
    facts: FactsView


@dataclass(frozen=True)
class Report:
    pupils: Sequence[PupilReport]  # by name
    facts: FactsView
    missed: Sequence[Missed]  # the most missed first


def _first_day(now: float) -> int:
    return day_of(now) - 7 * WEEKS + 1


async def one_pupil(store: Store, community: int, person: Person, now: float) -> PupilReport:
    records, id = store.records, person.id
    totals = await records.totals(community, id)
    days = await records.days(community, _first_day(now), id)
    choices = {(id, game): await store.choices(community, id, game) for game in GAMES}
    knows = (await records.facts(community, id)).get(id, {})
    return PupilReport(person, performances(totals, days, choices).get(id, ()), own_map(knows))


async def whole_class(
    store: Store, community: int, now: float, others: Collection[int] = ()
) -> Report:
    """One read at a time, so that a report never takes every connection from the games.

    `others` are members but no pupils, and count for nothing.
    """
    records = store.records
    members = [each for each in await store.members(community) if each.id not in others]
    choices = await store.members_choices(community)
    totals = await records.totals(community)
    days = await records.days(community, _first_day(now))
    facts = await records.facts(community)
    missed = await records.missed(community, _first_day(now) * DAY, without=others)

    def compile() -> Report:
        found = performances(totals, days, choices)
        pupils = [
            PupilReport(person, found[person.id], own_map(facts.get(person.id, {})))
            for person in sorted(members, key=lambda person: person.name.casefold())
            if person.id in found
        ]
        return Report(pupils, class_map(facts.get(each.id, {}) for each in members), missed)

    return await asyncio.to_thread(compile)


async def most_missed(
    store: Store, community: int, now: float, person: int | None = None
) -> Sequence[Missed]:
    return await store.records.missed(community, _first_day(now) * DAY, person)
