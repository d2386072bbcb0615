import asyncio
from dataclasses import replace

from bot.ports import Address, Person, Sender
from bot.ports.store import Subscription
from storage import open_store, sqlite_file
from storage.schema import metadata
from tests.storage.samples import ANN, CHAT, change, sql

SUPERGROUP = replace(CHAT, community="-1009")


async def test_places_share_their_community_and_no_other(store, place):
    topic = await store.place(replace(CHAT, place="5"))
    elsewhere = await store.place(Address("discord", CHAT.community))
    assert await store.place(CHAT) == place
    assert topic.community == place.community != elsewhere.community
    assert len({place.id, topic.id, elsewhere.id}) == 3


async def test_first_sights_at_once_agree(url, store, monkeypatch):
    monkeypatch.setattr(sqlite_file, "LOCK_WAIT", 10)  # the two writers take turns
    async with open_store(url) as other:
        [place] = set(await asyncio.gather(*(each.place(CHAT) for each in [store, other] * 3)))
        seen = await asyncio.gather(*(each.person(place.community, ANN) for each in [store, other]))
    assert seen[0] == seen[1]


async def test_a_person_keeps_their_id_within_one_community(store, place):
    ann = await store.person(place.community, ANN)
    renamed = await store.person(place.community, replace(ANN, name="Анна 🐞"))
    elsewhere = await store.person((await store.place(SUPERGROUP)).community, ANN)
    assert renamed == Person(ann.id, ANN.id, "Анна 🐞")
    assert await store.people([ann.id, elsewhere.id, 99]) == {
        ann.id: renamed,
        elsewhere.id: elsewhere,
    }
    assert await store.people([]) == {}


async def test_any_name_or_choice_can_be_stored(store, place):
    odd = "A\0n\ud83dn'; --%s"
    person = await store.person(place.community, Sender("1", odd))
    assert person.name == "A\ufffdn\ufffdn'; --%s"
    assert await store.people([person.id]) == {person.id: person}
    await store.remember(place.community, person.id, "plyt", {odd: odd})
    assert await store.choices(place.community, person.id, "plyt") == {odd: odd}


async def test_a_name_and_an_account_are_in_one_table(url, store, place):
    ann = await store.person(place.community, ANN)
    await store.remember(place.community, ann.id, "plyt", {"colour": "red"})
    await store.open_table(place, "plyt", change(cause="1"))
    rows = {name: str(await sql(url, f"SELECT * FROM {name}")) for name in metadata.tables}
    assert [name for name, text in rows.items() if ANN.name in text or ANN.id in text] == ["people"]


async def test_choices_are_replaced_and_kept_apart(store, place):
    here = place.community
    ann = (await store.person(here, ANN)).id
    await store.remember(here, ann, "plyt", {"colour": "red", "timer": "30"})
    await store.remember(here, ann, "plyt", {"colour": "blue"})
    await store.remember(here, None, "plyt", {"mountain": "short"})
    assert await store.choices(here, ann, "plyt") == {"colour": "blue"}
    assert await store.choices(here, None, "plyt") == {"mountain": "short"}
    assert await store.choices(here, ann, "colonyz") == {}


async def test_everything_follows_a_community_but_its_panels(store, place):
    ann = await store.person(place.community, ANN)
    table = await store.open_table(place, "plyt", change(told=Subscription(place, 1, "old")))
    await store.move_community("telegram", CHAT.community, SUPERGROUP.community)
    moved = replace(place, address=SUPERGROUP)
    assert await store.place(SUPERGROUP) == moved
    assert await store.person(moved.community, ANN) == ann
    assert (await store.load(table)).subscriptions == (Subscription(moved, 1, None),)


async def test_a_move_can_be_repeated_even_after_a_late_message_from_the_old_chat(store, place):
    ann = await store.person(place.community, ANN)
    table = await store.open_table(place, "plyt", change())
    moved = replace(place, address=SUPERGROUP)
    await store.move_community("telegram", CHAT.community, SUPERGROUP.community)
    await store.tell(table, Subscription(moved, 1, "new"))
    await store.move_community("telegram", CHAT.community, SUPERGROUP.community)
    await store.person((await store.place(CHAT)).community, ANN)
    await store.move_community("telegram", CHAT.community, SUPERGROUP.community)
    assert await store.person(moved.community, ANN) == ann
    assert (await store.load(table)).subscriptions == (Subscription(moved, 1, "new"),)


async def test_in_a_merge_the_old_records_win_and_the_rest_are_kept(store, place):
    ann = await store.person(place.community, ANN)
    table = await store.open_table(place, "plyt", change())
    await store.remember(place.community, None, "plyt", {"from": "old"})
    await store.remember(place.community, ann.id, "plyt", {"from": "old"})

    new = await store.place(SUPERGROUP)
    topic = await store.place(replace(SUPERGROUP, place="5"))
    twin = await store.person(new.community, ANN)
    ben = await store.person(new.community, Sender("2", "Ben"))
    await store.open_table(new, "plyt", change(open=False))
    rival = await store.open_table(new, "plyt", change())
    in_topic = await store.open_table(topic, "colonyz", change())
    for who in None, twin.id:
        for scope in "plyt", "colonyz":
            await store.remember(new.community, who, scope, {"from": "new"})

    await store.move_community("telegram", CHAT.community, SUPERGROUP.community)

    assert await store.place(SUPERGROUP) == replace(place, address=SUPERGROUP)
    assert await store.place(topic.address) == replace(topic, community=place.community)
    assert (await store.last_table(place), await store.last_table(topic)) == (table, in_topic)
    assert await store.load(rival) is None
    assert await store.people([ann.id, twin.id, ben.id]) == {ann.id: ann, ben.id: ben}
    for who in None, ann.id:
        assert await store.choices(place.community, who, "plyt") == {"from": "old"}
        assert await store.choices(place.community, who, "colonyz") == {"from": "new"}


async def test_a_deleted_tables_id_is_not_used_again(url, store, place):
    first = await store.open_table(place, "plyt", change())
    await sql(url, "DELETE FROM game_tables")
    assert await store.open_table(place, "plyt", change()) > first
