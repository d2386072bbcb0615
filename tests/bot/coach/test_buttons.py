"""What the coach's buttons carry."""

import pytest

from bot.coach.offers import accepting
from bot.commands.levels import read_level


@pytest.mark.parametrize("person", [7, 10_000, 2**31])
def test_an_offer_reaches_a_person_whatever_their_number(person):
    chosen = read_level(accepting("plyt", person, ("standard", "times 9")).text)
    assert (chosen.seat, chosen.choices) == (person, {"standard": "times 9"})
