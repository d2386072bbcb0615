"""The computer plays legally, within human limits, and better as its skill rises."""

from random import Random
from statistics import fmean, median

import pytest

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, Colony
from bot.core.colonyz.computer import how_many, opening, plan
from bot.core.colonyz.ideas import without
from bot.core.colonyz.link import judge
from bot.core.maths.reading import read_links
from bot.core.skill import Skill
from tests.bot.core.colonyz.brute import colony_of, random_colony

ONE, FULL, SEQ = Calculation.ONE, Calculation.FULL, Calculation.SEQUENCE_1
COLONY = random_colony(Random(3), 30, range(1, 13), holes=0.9).freed()


def linked(skill, calculation, seed, seconds=90):
    """How many of eight Bugz its plan lays, by the referee's own count."""
    chance, colony = Chance(str(seed)), COLONY
    flipped = tuple(chance.shuffled(SET)[:8])
    links = plan(skill, calculation, flipped, 1, colony, chance, seconds=seconds, no_padding=True)
    for text in links:
        link = judge(read_links(text)[0], calculation, flipped, colony, no_padding=True)
        flipped, colony = without(flipped, [bug.face for bug in link.laid]), colony.linked(link)
    return 8 - len(flipped)


@pytest.mark.slow
@pytest.mark.parametrize("calculation", [ONE, FULL, SEQ, Calculation.SEQUENCE_5])
def test_more_skill_and_more_time_link_more(calculation):
    def usual(skill, seconds=90):
        return fmean(linked(skill, calculation, seed, seconds) for seed in range(15))

    assert 0 < usual(Skill.EASY) < usual(Skill.MEDIUM) < usual(Skill.HARD)
    assert usual(Skill.MEDIUM, 30) < usual(Skill.MEDIUM) < usual(Skill.MEDIUM, None)


def test_the_same_chance_gives_the_same_plan():
    def planned():
        return plan(Skill.HARD, FULL, SET[:7], 1, COLONY, Chance("s"), seconds=90, no_padding=False)

    assert planned() == planned() != ()


@pytest.mark.parametrize("calculation", [ONE, FULL, SEQ])
def test_it_gives_up_when_there_is_no_link(calculation):
    colony, chance = colony_of((0, 0, 1)), Chance("s")
    assert not plan(
        Skill.HARD, calculation, (7,), 0, colony, chance, seconds=None, no_padding=False
    )


def flips(
    skill=Skill.HARD, *, spares=1, unplayed=SET, most=25, colony=COLONY, behind=0, seconds=90
):
    chance = Chance("s")
    return how_many(skill, SEQ, spares, unplayed, most, colony, behind, chance, seconds=seconds)


def test_it_weighs_how_many_to_flip():
    assert flips(Skill.EASY) < flips()
    assert flips(spares=0) < flips(spares=4)
    assert flips(seconds=30) < flips()
    assert flips(behind=-10) < flips(behind=15)
    assert flips(colony=colony_of((0, 0, 1))) < flips()


@pytest.mark.parametrize("skill", Skill)
def test_it_flips_what_the_table_allows_and_goes_for_a_win(skill):
    assert flips(skill, spares=5, most=2) == 2
    assert flips(skill, spares=0, seconds=10) >= 1
    assert flips(skill, unplayed=(3, 4), most=2) == 2


def test_it_takes_a_human_time_over_the_opening():
    five = (2, 3, 5, 9, 11)
    shouts = {
        skill: [opening(skill, ONE, five, Chance(str(n)), no_padding=False) for n in range(40)]
        for skill in Skill
    }
    seconds = {skill: [shout[1] for shout in shouts[skill] if shout] for skill in Skill}
    assert min(seconds[Skill.EASY]) >= 30  # a slow typist has time
    assert 10 < median(seconds[Skill.HARD]) < median(seconds[Skill.MEDIUM]) < 40
    assert None in shouts[Skill.EASY]
    text, _ = next(filter(None, shouts[Skill.HARD]))
    assert len(judge(read_links(text)[0], ONE, five, Colony()).laid) == 3
    assert opening(Skill.HARD, SEQ, (1, 3, 5, 7, 9), Chance("s"), no_padding=False) is None
