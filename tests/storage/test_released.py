"""What any release stored opens whole, and survives being loaded and saved."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from unittest.mock import patch

from pydantic import TypeAdapter

from bot.challenges.kinds import KINDS
from bot.core.table.seating import seat_dials, table_dials
from bot.games.registry import GAMES
from bot.lessons.lesson import Lesson, lesson_dials
from bot.lessons.stored_lesson import load_lesson
from bot.roster.pending import Pending
from bot.service.codec import load_event, load_table, save_event, save_table
from storage import archive, open_database, open_store
from storage.schema import REVISION
from tests.storage.released import FULL_RELEASES, RELEASES, Release
from tests.storage.released.restoring import restore
from tests.storage.samples import every_release, full_releases, lost


def test_the_first_release_is_here():
    assert {"0.1", "0.1-full"} <= set(map(str, RELEASES))


@full_releases
def test_it_has_something_in_every_column_and_of_every_kind(release):
    assert release.gaps() == []


def test_an_empty_table_or_a_missing_kind_is_noticed(tmp_path):
    for file in FULL_RELEASES[0].path.parent.glob(f"{FULL_RELEASES[0]}.*"):
        shutil.copy(file, tmp_path)
    release = Release(tmp_path / FULL_RELEASES[0].path.name)
    with closing(sqlite3.connect(release.path)) as database:
        database.executescript(
            "DELETE FROM people_seen; DELETE FROM events WHERE kind = 'Rolled';"
            "DELETE FROM passes WHERE kind = 'screen'"
        )
    assert release.gaps() == ["Rolled", "people_seen.at", "people_seen.owner_id", "screen"]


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
async def test_every_key_survives_packing_loading_and_saving(release, url):
    await restore(release, url)
    async with open_store(url) as store:
        [stopped] = release.column("SELECT max(changed_at) FROM game_tables")
        with patch.object(archive, "PACK_AFTER", -1):
            await store.archive.expire(0, stopped)
        losses = {
            path
            for resaved in (
                *(resaved_games, resaved_lessons, resaved_challenges),
                *(resaved_edits, resaved_choices),
            )
            async for name, before, after in resaved(release, store)
            for path in lost(json.loads(before), json.loads(after), name)
        }
    assert losses == set()


async def resaved_games(release, store):
    events = release.events()
    for id, game, version, state in release.games():
        yield f"{game} table", state, save_table(load_table(game, (await store.load(id)).state))
        stored = [(kind, data) for table, *_, kind, data in events if table == id]
        found = await store.events(id, 0, version)
        for (kind, data), saved in zip(stored, found, strict=True):
            again = save_event(game, load_event(game, saved))
            assert again.kind == kind
            yield kind, data, again.data


async def resaved_lessons(release, store):
    for id, state in release.query("SELECT place_id, state FROM lessons"):
        lesson = load_lesson(await store.lesson(await store.place(release.address(id))))
        yield "lesson", state, TypeAdapter(Lesson).dump_json(lesson)


async def resaved_challenges(release, store):
    if "challenges" in release.columns():
        for id, kind, state in release.query("SELECT id, kind, state FROM challenges"):
            codec, saved = TypeAdapter(KINDS[kind].state_type), await store.challenges.get(id)
            yield kind, state, codec.dump_json(codec.validate_json(saved.state))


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

    for _, game, _, state in release.games():
        table = load_table(game, state)
        check(table.settings, table_dials(GAMES[game].rules))
        for seat in table.seats:
            check(seat.choices, seat_dials(GAMES[game].rules, computer=seat.computer))
    for lesson in map(load_lesson, release.column("SELECT state FROM lessons")):
        check(lesson.choices, lesson_dials(lesson.game))
