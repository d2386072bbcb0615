import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.core.colonyz.colony import STAR, neighbours
from bot.core.colonyz.link import suits
from bot.core.maths.arithmetic import numbers
from bot.core.maths.reading import read_links
from bot.core.plyt.cards import Way
from bot.core.plyt.events import Answered, CardPutAside, CardUsed
from bot.core.plyt.standards import Question
from bot.core.refusal import Refusal
from bot.core.sheet import MOST_EXAMPLES, Sheet
from bot.games.colonyz import examples
from bot.games.colonyz.examples import Forbidden, Linking
from bot.games.plyt.examples import MOUNTAIN, PLUS, CardPlay, Roll
from bot.games.registry import GAMES
from bot.messages.words import words_for
from rendering import paint
from tests.bot.games.reader import Reader, every_page
from tests.support.games import Match

BOOKS = {name: game.rule_book for name, game in GAMES.items()}

WORDS = words_for()
WORKED = [
    worked
    for book in BOOKS.values()
    for illustration in book.values()
    if not callable(illustration)
    for worked in illustration
]


def all_of(kind):
    return [worked for worked in WORKED if isinstance(worked, kind)]


def answered(standard, question, mine, theirs=0, card=None):
    """A real game in which the player has just answered these dice, with `card` on top."""
    match = Match("plyt", [{"standard": str(standard)}] * 2)
    match.move("roll")
    table, play = match.table, match.table.playing
    squares = {seat: mine if seat == table.turn else theirs for seat in play.squares}
    pile = (card, *play.pile) if card else play.pile
    match.table = replace(table, play=replace(play, squares=squares, question=question, pile=pile))
    return match, match.move("answer", question.answer).events


@pytest.mark.parametrize("game", BOOKS)
def test_next_leads_through_every_page_to_practice_and_back_returns(game):
    reader, pages = Reader(f"rules {game}"), len(BOOKS[game])
    for number in range(1, pages):
        assert f"({number} of {pages})" in reader.text
        reader.tap("Next")
    assert f"Send /{game}" in reader.text
    assert f"({pages - 1} of {pages})" in reader.tap("Back").text
    assert "practice" in reader.tap("Try it").text


def test_the_way_back_to_both_games_is_not_a_bare_command():
    back = Reader("rules plyt").buttons[0]
    assert back.typed == "/rules both" and "Which game" in Reader(back.data).text


def test_every_page_is_short_and_has_a_picture():
    pages = every_page("rules ", lambda data: data.startswith("rules"))
    assert len({reader.text for reader in pages.values()}) == 1 + sum(map(len, BOOKS.values()))
    for data, reader in pages.items():
        assert len(reader.page.lines) <= 5 and len(reader.text) <= 360
        if re.search(r"\d", data):
            assert paint(reader.page.view, WORDS).alt
        if isinstance(view := reader.page.view, Sheet):
            assert len(view.examples) <= MOST_EXAMPLES
            assert all(len(example.caption) <= 70 for example in view.examples)


@pytest.mark.parametrize(
    ("text", "shows"),
    [
        ("", "Which game"),
        ("chess", "Which game"),
        ("**\n@everyone", "Which game"),
        ("  PLYT ", "(1 of 7)"),
        ("plyt please", "(1 of 7)"),
        ("plyt 0", "(1 of 7)"),
        ("colonyz ²", "(1 of 7)"),
        ("colonyz " + "9" * 5000, "(7 of 7)"),
    ],
    ids=lambda text: text[:20],
)
def test_any_text_gets_a_helpful_page(text, shows):
    assert shows in Reader(f"rules {text}").text


@pytest.mark.parametrize("roll", all_of(Roll), ids=lambda roll: roll.key)
def test_a_real_game_climbs_as_the_example_does(roll):
    _, [event, *others] = answered(roll.standard, roll.question, roll.start)
    [path] = roll.example(WORDS).view.paths
    assert isinstance(event, Answered) and (event.start, event.end) == (path.start, path.end)
    assert not any(isinstance(other, CardUsed | CardPutAside) for other in others)


@pytest.mark.parametrize("play", all_of(CardPlay), ids=lambda play: play.key)
def test_a_real_game_uses_the_card_as_the_example_does(play):
    lands_on = 12 if play.card.opponent else play.start
    dice = Question((play.master,), PLUS)
    match, events = answered("count", dice, lands_on - play.master, play.start, play.card)
    example = play.example(WORDS)
    if not example.allowed:
        assert events[1] == CardPutAside(play.card, play.master)
    elif example.view.paths:
        [path], used = example.view.paths, events[1]
        assert (used.card, used.start, used.end) == (play.card, path.start, path.end)
        assert (path.end in MOUNTAIN.check_points) == ("another card" in example.caption)
    else:
        offered = match.table.playing.choice.options
        assert tuple(hop.end for hop in offered) == example.view.card.squares


def test_every_card_and_kind_of_link_has_an_example():
    assert {play.card.way for play in all_of(CardPlay)} == set(Way)
    assert {play.card.opponent for play in all_of(CardPlay)} == {False, True}
    assert {each.calculation.split()[0] for each in examples.LINKS} == {"sequence", "one", "full"}


@pytest.mark.parametrize("linking", [*all_of(Linking), examples.TURN], ids=lambda each: each.key)
def test_the_referee_accepts_each_link_and_lays_the_bugz_shown(linking):
    link, [call] = linking.link(), read_links(linking.text)
    assert suits(call.said) is linking.calculation
    assert Counter(bug.number for bug in link.laid + link.used) == Counter(
        number.value for number in numbers(call.said)
    )
    assert len(link.laid) == len(linking.flipped) or linking is examples.TURN


@pytest.mark.parametrize("forbidden", all_of(Forbidden), ids=lambda each: each.attempt.key)
def test_the_referee_refuses_each_counter_example_for_the_reason_shown(forbidden):
    with pytest.raises(Refusal) as refusal:
        forbidden.attempt.link()
    assert refusal.value.name == forbidden.refusal
    assert not forbidden.example(WORDS).allowed


def test_the_touch_rules_pictures_touch_what_their_captions_say():
    def touched(worked):
        view = worked.example(WORDS).view
        laid = {bug.cell for bug in view.newest.laid}
        beside = {cell for each in laid for cell in neighbours(each)} - laid
        return {view.colony.at[cell].face for cell in beside if cell in view.colony.at}

    assert [touched(worked) for worked in examples.TOUCHES] == [{5}, {5, 9}, {5, 9}, {5, 9}]


def test_the_star_is_laid_as_five_and_then_linked_to_as_twelve():
    first, second = (linking.link() for linking in examples.STARS)
    assert [bug.named for bug in first.laid if bug.face == STAR] == [5]
    assert [bug.named for bug in second.used if bug.face == STAR] == [12]


def test_the_opening_that_the_race_page_suggests_is_one():
    assert examples.RACE.link().calculation in Reader("rules colonyz 7").text
