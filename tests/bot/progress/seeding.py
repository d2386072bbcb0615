"""Records put straight into a store, as moves would have left them."""

from bot.ports import Address, Sender
from bot.ports.records import DAY, Entries, Result, Turn
from bot.ports.store import Change

NOW = 1_800_000_000.0  # where the fake clock starts


def asked(person, low=7, high=8, given=56, days_ago=0, level="multiply 2", seconds=5.0, **others):
    usual = {"question": f"{low} × {high} = ?", "fact": (low, high), "ranked": True}
    at, answer = NOW - days_ago * DAY, low * high
    return Turn(
        person, "plyt", at, level, given == answer, seconds, answer=answer, given=given,
        **usual | others,
    )  # fmt: skip


def day(person, right, out_of, days_ago=0, **others):
    return [
        asked(person, given=56 - (n >= right), days_ago=days_ago, **others) for n in range(out_of)
    ]


async def enrol(store, address, *names):
    community = (await store.place(address)).community
    return [(await store.person(community, Sender(name, name))).id for name in names]


async def record(store, *records):
    turns = tuple(each for each in records if isinstance(each, Turn))
    results = tuple(each for each in records if isinstance(each, Result))
    change = Change("{}", (), NOW, None, False, False, False, entries=Entries(turns, results))
    await store.open_table(await store.place(Address("seeding", "seeding")), "plyt", change)
