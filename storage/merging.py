"""A community's change of address, as when a Telegram group becomes a supergroup."""

from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, delete, select, text, update

from storage import schema
from storage.recording import add_days
from storage.schema import communities, days, facts, people, places, subscriptions, tables


def move_community(platform: str, community: str, to: str, connection: Connection) -> None:
    here = select(communities).filter_by(platform=platform).with_for_update()
    old = connection.execute(here.filter_by(address=community)).first()
    if not old or community == to:
        return
    new = connection.execute(here.filter_by(address=to)).first()
    if new and new.moved_from == community:
        # It has moved already, and `old` was made by a late message from the old address.
        _leave_messages(connection, old.id)
        _merge(connection, keep=new.id, drop=old.id)
        return
    _leave_messages(connection, old.id)
    if new:
        _merge(connection, keep=old.id, drop=new.id)
    moved = update(communities).filter_by(id=old.id).values(address=to, moved_from=community)
    connection.execute(moved)


def _leave_messages(connection: Connection, community: int) -> None:
    """Their ids mean nothing at the new address."""
    its_places = select(places.c.id).filter_by(community_id=community)
    theirs = update(subscriptions).where(subscriptions.c.place_id.in_(its_places))
    connection.execute(theirs.values(panel=None, newest=None))
    set_there = update(schema.challenges).where(schema.challenges.c.place_id.in_(its_places))
    connection.execute(set_there.values(panel=None))


def _merge(connection: Connection, keep: int, drop: int) -> None:
    """Whatever only `drop` has is handed over. Where both have something, `keep`'s stays."""
    for kept, dropped in _twins(connection, places.c.address, keep, drop):
        _merge_places(connection, kept, dropped)
    for kept, dropped in _twins(connection, people.c.account, keep, drop):
        merge_people(connection, kept, dropped)
    for owner, key in (
        (places.c.community_id, places.c.address),
        (people.c.community_id, people.c.account),
        (schema.past_lessons.c.community_id, schema.past_lessons.c.tag),
        (schema.community_choices.c.owner_id, schema.community_choices.c.scope),
    ):
        _hand_over(connection, owner, key, keep, drop)
    connection.execute(update(communities).filter_by(parent_id=drop).values(parent_id=keep))
    connection.execute(delete(communities).filter_by(id=drop))


def merge_people(connection: Connection, keep: int, drop: int) -> None:
    """`keep` gains the other's records and guests, and any choices that it has not made itself."""
    choices = schema.person_choices.c
    _hand_over(connection, choices.owner_id, choices.scope, keep, drop)
    _merge_records(connection, keep, drop)
    connection.execute(update(schema.own_games).filter_by(person_id=drop).values(person_id=keep))
    connection.execute(update(people).filter_by(adult_id=drop).values(adult_id=keep))
    connection.execute(delete(people).filter_by(id=drop))


def _twins(connection: Connection, key: Column[str], keep: int, drop: int) -> list[tuple[int, int]]:
    """The ids of each place or person that both communities have."""
    members = select(key, key.table.c.id)
    kept = dict(connection.execute(members.filter_by(community_id=keep)).all())
    dropped = connection.execute(members.filter_by(community_id=drop))
    return [(kept[name], row) for name, row in dropped if name in kept]


def _hand_over(
    connection: Connection, owner: Column[int], key: ColumnElement[Any], keep: int, drop: int
) -> None:
    taken = select(key).where(owner == keep).correlate(None)
    untaken = update(owner.table).where(owner == drop, key.not_in(taken))
    connection.execute(untaken.values({owner: keep}))


def _merge_records(connection: Connection, keep: int, drop: int) -> None:
    if not connection.scalar(select(people.c.recorded).filter_by(id=keep).with_for_update()):
        return
    connection.execute(update(schema.turns).filter_by(person_id=drop).values(person_id=keep))
    played = connection.execute(select(days).filter_by(person_id=drop))
    add_days([row._asdict() | {"person_id": keep} for row in played], connection)
    fact = facts.c.low * 100 + facts.c.high
    _hand_over(connection, facts.c.person_id, fact, keep, drop)


def _merge_places(connection: Connection, keep: int, drop: int) -> None:
    open_table = select(subscriptions.c.table_id).where(text(schema.OPEN))
    if connection.scalar(open_table.filter_by(place_id=keep)):
        dropped = tables.c.id.in_(open_table.filter_by(place_id=drop))
        connection.execute(delete(tables).where(dropped))
    _hand_over(connection, subscriptions.c.place_id, subscriptions.c.table_id, keep, drop)
    connection.execute(update(schema.passes).filter_by(place_id=drop).values(place_id=keep))
    _merge_challenges(connection, keep, drop)


def _merge_challenges(connection: Connection, keep: int, drop: int) -> None:
    """Of one that both have, such as a day's puzzle, `keep`'s gains the other's games."""
    challenges = schema.challenges.c
    occasion = challenges.kind + " " + challenges.tag
    _hand_over(connection, challenges.place_id, occasion, keep, drop)
    there = select(occasion, challenges.id)
    kept = dict(connection.execute(there.where(challenges.place_id == keep)).all())
    for name, twin in connection.execute(there.where(challenges.place_id == drop)).all():
        games = update(schema.own_games).filter_by(challenge_id=twin)
        connection.execute(games.values(challenge_id=kept[name]))
