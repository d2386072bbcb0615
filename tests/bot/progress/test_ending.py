"""Who is praised, and the days that a report covers."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rendering
from bot.messages.words import languages, words_for
from bot.ports.records import Work
from bot.progress.ending import EndingView, Merit, Praised, ending
from bot.progress.period import days_to

NAMES = dict(enumerate(("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus")))


def work(person, right, turns, *, hinted=0, late=0, level="times 6"):
    return Work(person, "plyt", level, turns, right, right - hinted, hinted, late, 9.0, 2 * right)


def praised(now, before=()):
    return {(p.name, p.merit, p.count) for p in ending("plyt", now, before, NAMES).praised}


def test_each_merit_goes_to_someone_who_earned_it():
    now = [work(0, 10, 10), work(1, 7, 10), work(2, 6, 14, late=1), work(3, 3, 3)]
    now += [work(4, 1, 30), work(5, 2, 9)]
    assert praised(now, [work(1, 3, 10)]) == {
        ("Ann", Merit.ACCURACY, 10),
        ("Ben", Merit.IMPROVEMENT, 7),
        ("Cy", Merit.EFFORT, 13),
    }
    assert ending("plyt", now, (), NAMES).gained == 58


def test_hints_an_easier_level_nonsense_and_waiting_earn_no_false_praise():
    now = [work(0, 9, 9, hinted=9), work(1, 7, 10, level="count"), work(2, 0, 40)]
    now += [work(3, 1, 20, late=19), work(4, 2, 2), work(5, 0, 1)]
    assert praised(now, [work(0, 1, 9), work(1, 1, 10)]) == {
        ("Ann", Merit.EFFORT, 9),
        ("Ben", Merit.EFFORT, 10),
    }


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(0, 12)), max_size=len(NAMES)))
def test_nobody_is_last_by_elimination(scores):
    now = [work(n, right, right + wrong + 1) for n, (right, wrong) in enumerate(scores)]
    named = [each.name for each in ending("plyt", now, (), NAMES).praised]
    assert named == sorted(set(named))
    assert not named or len(now) - len(named) >= max(2, len(named))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", ["plyt", "colonyz"])
def test_the_picture_and_its_alt_text_have_the_total_and_the_names(game, language):
    names = "José Núñez", "W" * 32, "李明"
    view = EndingView(game, 412, tuple(map(Praised, names, Merit, (5, 12, 21))))
    canvas = rendering.draw(view, words_for(language))
    assert {"412", "José Núñez"} <= {each.sprite.label for each in canvas.placed}
    texts = [each for each in canvas.placed if each.sprite.kind == "text"]
    assert all(box.right <= canvas.image.width and sprite.type_size >= 30 for sprite, box in texts)
    alt = rendering.PAINTERS[EndingView][1](view, words_for(language))
    assert all(each in alt for each in ("412", *names))


def test_a_day_and_a_week_follow_the_zones_clock_through_a_change():
    sunday = datetime(2027, 3, 28, 23, 30, tzinfo=ZoneInfo("Europe/London"))
    day, week = days_to(sunday, week=False), days_to(sunday, week=True)
    assert (day.until - day.since, day.until - sunday.timestamp()) == (23 * 3600, 1800)
    assert week.since == datetime.fromisoformat("2027-03-22T00:00Z").timestamp()
