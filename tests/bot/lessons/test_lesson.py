"""Dealing and latecomers, as plain values."""

import pytest

from bot.core.refusal import Refusal
from bot.lessons.lesson import MOST_PUPILS, new_lesson


def begun(count, size=3):
    lesson = new_lesson("plyt", "seed", 99, {"size": str(size)}, 0)
    return lesson.begun(range(1, count + 1), 0)


def sizes(lesson):
    return [len(room.pupils) for room in lesson.rooms]


@pytest.mark.parametrize("size", range(2, 7))
def test_tables_differ_by_one_pupil_at_most_and_nobody_sits_alone(size):
    for count in range(2, MOST_PUPILS + 1):
        lesson = begun(count, size)
        assert sorted(p for room in lesson.rooms for p in room.pupils) == [*range(1, count + 1)]
        assert max(sizes(lesson)) - min(sizes(lesson)) <= 1
        assert min(sizes(lesson)) >= 2 and max(sizes(lesson)) <= max(3, size)


def test_each_table_gets_some_of_each_level():
    assert [room.pupils for room in begun(9).rooms] == [(1, 4, 7), (2, 5, 8), (3, 6, 9)]


def test_latecomers_fill_the_small_tables_then_open_a_new_one():
    lesson, seen = begun(5), []
    for person in range(6, 11):
        lesson = lesson.joined_by(person)
        seen.append(sizes(lesson))
    assert seen == [[3, 3], [4, 3], [4, 4], [4, 4, 1], [4, 4, 2]]


def test_a_latecomer_prefers_company_to_an_empty_room():
    lesson = begun(4).left_by(1).left_by(3).joined_by(9)
    assert sizes(lesson) == [0, 3]


def test_a_class_has_sixty_places():
    with pytest.raises(Refusal, match="class-full"):
        begun(MOST_PUPILS).joined_by(100)
