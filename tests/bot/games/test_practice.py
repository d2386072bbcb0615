import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR
from bot.core.colonyz.finding import has_link
from bot.core.colonyz.play import less
from bot.core.maths.calculation import signed
from bot.core.plyt.mountain import FULL_CLIMB
from bot.core.plyt.standards import STANDARDS
from bot.games.colonyz.puzzles import scripted
from bot.messages.words import words_for
from rendering import paint
from tests.bot.games.reader import Reader, every_page
from tests.support.player import solve


def answer_in(text):
    """From the words alone, as for someone who cannot see the picture."""
    if "●" in text:
        return text.count("●")
    [asked] = re.findall(r"^(?:[\d +−×÷()?²√/%x]|of|= \d+,)+ = (?:\?|\d+)$", text, re.MULTILINE)
    return solve(asked)


def square(reader):
    return reader.page.view.climbers[0].square


def hinted(reader):
    return re.search("Send this: (.*)", reader.tap("Hint").tap("More").tap("More").text)[1]


def follow_the_hints(reader):
    tip = reader.tap("Hint").tap("More").tap("More").text
    if bug := re.search(r"Tap your (\S+)\.", tip):
        return reader.tap(bug[1])
    link = re.search("Send this: (.*)", tip)[1]
    assert link in reader.labels
    return reader.type(link)


def test_two_taps_choose_a_game_and_a_level():
    assert "Roll" in Reader("practice ").tap("PLYT").tap("Add 2").labels[0]
    assert "race" in Reader("practice ").tap("Colonyz").tap("in 1s").text


@pytest.mark.parametrize("standard", STANDARDS, ids=str)
def test_the_plyt_lesson_goes_from_the_foot_to_the_summit_and_on(standard):
    reader = Reader(f"practice plyt {standard}").tap("Roll")
    assert len(reader.page.view.question.dice) == standard.dice
    assert square(reader.type(answer_in(reader.text))) == 7
    reader.tap("Roll")
    assert len(reader.page.view.question.dice) == min(standard.dice + 1, 6)
    assert square(reader.type(answer_in(reader.text))) in FULL_CLIMB.check_points
    assert "/plyt" in reader.tap("card").tap("56").text
    reader.tap("Keep climbing")
    while square(reader) < FULL_CLIMB.summit:
        before = square(reader)
        question = reader.open(reader.buttons[-1].data).page.view.question
        assert (
            reader.labels.count(signed(question.answer)) == 1 and len(reader.page.buttons[0]) == 3
        )
        climb = question.master + 4 * (len(question.dice) - standard.dice)
        assert square(reader.type(answer_in(reader.text))) == min(before + climb, FULL_CLIMB.summit)
        assert square(reader) not in FULL_CLIMB.check_points
    assert "summit" in reader.text and not reader.page.view.winners
    assert square(reader.open(reader.buttons[0].data)) == 0


@pytest.mark.parametrize(
    ("typed", "shows"),
    [
        ("nine", "✅"),
        ("2+7=9", "✅"),
        ("8", "have another go"),
        ("8 or 9", words_for().text("refused-unreadable-answer-several")),
        ("no idea", "I need a number"),
        ("hint", "Count on"),
    ],
)
def test_a_typed_answer_is_read_as_in_a_game_and_a_miss_costs_nothing(typed, shows):
    reader = Reader("practice plyt add 2 roll").type(typed)
    assert shows in reader.text
    assert square(reader) == (7 if shows == "✅" else 0)
    assert shows == "✅" or "✅" in reader.tap("9").text


def test_the_right_choice_is_not_always_in_the_same_place():
    readers = [Reader(f"practice plyt multiply 2 {n}+0") for n in range(30)]
    assert {r.labels.index(str(answer_in(r.text))) for r in readers} == {0, 1, 2}


@pytest.mark.parametrize("calculation", Calculation)
@pytest.mark.parametrize("flip", ["Flip 2", "Flip 4"])
def test_the_hints_lead_through_the_whole_colonyz_lesson(calculation, flip):
    reader = Reader(f"practice colonyz {calculation}")
    assert not reader.page.view.colony.bugz and "More help" not in str(reader.tap("Hint").labels)
    if calculation.step:
        reader.tap("4").tap(str(4 + calculation.step)).tap("Bugz!")
    else:
        reader.type("4+6=10" if calculation == "one" else "1+3+4=8")
    assert "You start the Colony" in reader.text and not reader.page.finished
    reader.tap("Next")
    assert "touch rule" in follow_the_hints(follow_the_hints(reader).tap("Next")).text
    reader.tap("Next").tap(flip)
    while "That's enough" not in reader.text:
        follow_the_hints(reader)
    assert not reader.page.view.provisional
    assert "The ★ stood for" in follow_the_hints(reader.tap("Next")).text
    puzzles = set()
    for _ in range(3):
        assert "/colonyz" in reader.text and reader.page.finished
        puzzles.add(reader.tap("Another puzzle").page.view)
        assert "✅" in follow_the_hints(reader).text
    assert len(puzzles) == 3


@pytest.mark.parametrize("level", ["one", "full"])
def test_the_touch_rule_is_met_in_the_referees_own_words_and_then_mended(level):
    reader = Reader(f"practice colonyz {level} touch").tap("= 5")
    assert "beside the Colony's 5 also touches 9" in reader.text and "touch rule" in reader.text
    assert "✅" in reader.type("4+5=9" if level == "one" else "3x4+2=9+5").text


def test_a_sequence_is_tapped_a_bug_at_a_time_and_counted_out():
    reader = Reader("practice colonyz seq1 link")
    assert reader.labels[:2] == ["8", "9"] and "doesn't join" in reader.tap("9").text
    assert "✅ 7 → 8 links a Bug" in reader.tap("8").text


def test_too_few_links_all_go_back():
    reader = Reader("practice colonyz one flip4").type("five minus one equals four")
    assert len(reader.page.view.provisional) == 2 and "link 1 more" in reader.text
    assert "all 4 go back" in reader.tap("Stop").text
    assert len(reader.page.view.colony.bugz) == 3


@pytest.mark.parametrize("slip", ["6+4=11", "6+4", "what?"])
def test_a_refusal_keeps_the_links_already_made(slip):
    reader = Reader("practice colonyz one flip4").type("1+4=5").type(slip)
    assert "Flipped: 6 10" in reader.text and "✅" not in reader.text
    assert "those 4 stay" in reader.type("6+4=10").text


@pytest.mark.parametrize("typed", ["1+4=5; 6+4=10", "1+4=5\n6+4=10", "1+4=5; 6+4=10; 1+1=2"])
def test_several_links_can_come_at_once(typed):
    assert "those 4 stay" in Reader("practice colonyz one flip4").type(typed).text


def test_links_too_long_for_a_button_to_carry_can_be_sent_together(monkeypatch):
    monkeypatch.setattr("bot.games.practice.page.__defaults__", (36,))  # bytes in a button
    reader = Reader("practice colonyz one flip4").type("1+4=5")
    assert "send all your links together" in reader.text
    assert "those 4 stay" in reader.tap("again").type("1+4=5; 6+4=10").text


def test_choices_that_do_not_all_fit_are_left_out_and_typing_still_works():
    reader = Reader("practice colonyz full flip4").type("(9-2)/(4-3)=7")
    assert "link 1 more" in reader.text and not any("=" in label for label in reader.labels)
    assert "That's enough" in reader.type(hinted(reader)).text


@pytest.mark.parametrize("calculation", Calculation)
def test_the_star_step_has_no_link_without_the_star(calculation):
    play = scripted("star", calculation)
    assert not has_link(calculation, less(play.hand, [STAR]), play.colony)


@pytest.mark.parametrize("level", ["seq2", "one", "full"])
def test_every_colonyz_button_leads_somewhere_and_one_link_of_each_choice_is_true(level):
    start = f"practice colonyz {level}"
    pages = every_page(start, lambda data: not data.startswith(f"{start} 3"))
    for reader in pages.values():
        links = [button.data for button in reader.buttons if " = " in button.label]
        if len(links) > 1:
            assert sum("✅" in pages[data].text for data in links) == 1, links
    assert len(pages) > 50


@pytest.mark.parametrize(
    "text",
    ["plyt count roll", "plyt add 2 card 55", "plyt add 2 112+1", "colonyz one spares"],
)
def test_lessons_have_pictures(text):
    assert paint(Reader(f"practice {text}").page.view, words_for()).alt


STARTS = ["", "plyt", "plyt times 12", "plyt add 6 7+1", "plyt count roll", "plyt add 2 card"]
STARTS += ["colonyz", "colonyz full", "colonyz seq1 flip4", "colonyz one star", "colonyz full 7"]
STARTS += ["colonyz seq1 race", "colonyz full race"]
SCRAPS = [*"0134579+-x=;?()★* \n²ſ", "hint", "done", "9" * 5000, "1+4=5", "7 8", "at Z", "PLYT="]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(STARTS), st.lists(st.sampled_from(SCRAPS)).map("".join) | st.text())
def test_any_text_gets_a_page_with_a_way_on(start, rest):
    assert Reader(f"practice {start} {rest}").buttons
