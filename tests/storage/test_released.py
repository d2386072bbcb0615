"""What any release stored opens whole, and survives being loaded and saved."""

import json
from collections import Counter

from pydantic import TypeAdapter

from bot.core.table.seating import seat_dials, table_dials
from bot.games.registry import GAMES
from bot.lessons.lesson import Lesson, lesson_dials
from bot.lessons.stored_lesson import load_lesson
from bot.roster.pending import Pending
from bot.service.codec import load_event, load_table, save_event, save_table
from storage import open_database, open_store
from storage.schema import REVISION
from tests.storage.released import RELEASES
from tests.storage.released.restoring import restore
from tests.storage.samples import every_release, full_releases, lost

PASSES = {
    *("invitation", "screen", "sequel", "roster"),
    *("web-link", "web-sign-in", "web-teacher", "web-recovery", "web-pupil"),
}


def test_the_first_release_is_here():
    assert {"0.1", "0.1-full"} <= set(map(str, RELEASES))


@full_releases
def test_it_has_every_kind_of_event_and_pass(release):
    events = {path.split()[-1] for path in release.format if "event " in path and "." not in path}
    assert set(release.column("SELECT kind FROM events")) == events
    assert set(release.column("SELECT kind FROM passes")) >= PASSES


@every_release
async def test_every_row_survives_opening(release, url):
    def compare(connection):
        read = connection.exec_driver_sql
        assert read("SELECT version_num FROM alembic_version").all() == [(REVISION,)]
        for table, columns in release.columns().items():
            query = 'SELECT "{}" FROM {}'.format('", "'.join(columns), table)
            assert not Counter(release.query(query)) - Counter(map(tuple, read(query))), table

    await restore(release, url)
    async with open_database(url) as database:
        await database.read(compare)


@every_release
async def test_every_key_survives_loading_and_saving(release, url):
    await restore(release, url)
    async with open_store(url) as store:
        losses = {
            path
            for resaved in (resaved_games, resaved_lessons, resaved_edits, resaved_choices)
            async for name, before, after in resaved(release, store)
            for path in lost(json.loads(before), json.loads(after), name)
        }
    assert losses == set()


async def resaved_games(release, store):
    for id, game, version, state in release.query(
        "SELECT id, game, version, state FROM game_tables"
    ):
        yield f"{game} table", state, save_table(load_table(game, (await store.load(id)).state))
        query = f"SELECT kind, data FROM events WHERE table_id = {id} ORDER BY version, position"
        found = await store.events(id, 0, version)
        for (kind, data), saved in zip(release.query(query), found, strict=True):
            again = save_event(game, load_event(game, saved))
            assert again.kind == kind
            yield kind, data, again.data


async def resaved_lessons(release, store):
    for id, state in release.query("SELECT place_id, state FROM lessons"):
        lesson = load_lesson(await store.lesson(await store.place(release.address(id))))
        yield "lesson", state, TypeAdapter(Lesson).dump_json(lesson)


async def resaved_edits(release, store):
    edits = TypeAdapter(Pending)
    for code, subject in release.query("SELECT code, subject FROM passes WHERE kind = 'roster'"):
        held = await store.redeem("roster", code, 0)
        yield "roster edit", subject, edits.dump_json(edits.validate_json(held.subject))


async def resaved_choices(release, store):
    for community, person, scope, chosen in release.query(
        "SELECT owner_id, NULL, scope, chosen FROM community_choices UNION ALL SELECT"
        " community_id, id, scope, chosen FROM person_choices JOIN people ON id = owner_id"
    ):
        loaded = await store.choices(community, person, scope)
        await store.remember(community, person, scope, loaded)
        yield scope, chosen, json.dumps(dict(await store.choices(community, person, scope)))


@every_release
def test_every_level_and_setting_is_still_understood(release):
    """A dial takes its default in place of a name or a value that it does not know."""

    def check(choices, dials):
        understood = {dial.name: dial.chosen(choices) for dial in dials}
        assert choices.items() <= understood.items()

    for game, state in release.query("SELECT game, state FROM game_tables"):
        table = load_table(game, state)
        check(table.settings, table_dials(GAMES[game].rules))
        for seat in table.seats:
            check(seat.choices, seat_dials(GAMES[game].rules, computer=seat.computer))
    for lesson in map(load_lesson, release.column("SELECT state FROM lessons")):
        check(lesson.choices, lesson_dials(lesson.game))
