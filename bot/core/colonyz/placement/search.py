"""The order in which places are looked for: most Bugz first, then with the ★ left in hand."""

from bot.core.colonyz.placement.board import Board
from bot.core.colonyz.placement.budget import Budget, Spent
from bot.core.colonyz.placement.choice import Place, sample
from bot.core.colonyz.placement.equations import equation_places
from bot.core.colonyz.placement.runs import run_places
from bot.core.colonyz.placement.wanted import Wanted


def best_places(wanted: Wanted, board: Board, most: int) -> list[Place]:
    """Up to `most` places that the rules rank alike. Raises Spent if it gave up with none."""
    places = run_places if wanted.step else equation_places
    numbers = len(wanted.numbers)
    from_hand = numbers - wanted.lacking.total()
    # Only a sequence can leave the Colony's number unsaid.
    tries = [
        (laying, stars)
        for laying in range(numbers if wanted.step else numbers - 1, 0, -1)
        for stars in range(wanted.flipped_stars + 1)
        if stars <= laying <= from_hand + stars
    ]
    gave_up = False
    for laying, stars in tries:
        budget = Budget.share(numbers, board, len(tries))
        try:
            if found := sample(places(wanted, board, laying, stars, budget), most):
                return found
        except Spent:
            gave_up = True
    if gave_up:
        raise Spent
    return []
