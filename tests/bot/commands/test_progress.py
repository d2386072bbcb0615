import csv
import io
from dataclasses import replace

import pytest

from bot.messages.structure import MOST_TEXT
from bot.ports.records import Result, Turn
from tests.bot.messages.limits import assert_fits, pinged
from tests.bot.progress.seeding import NOW, asked, day, enrol, record
from tests.support.chat import HERE

ELSEWHERE = replace(HERE, community="school")


@pytest.fixture(autouse=True)
def teacher(chat):
    chat.admins.add("Miss")


def rows(message):
    return list(csv.DictReader(io.StringIO(message.file.content.decode("utf-8-sig"))))


async def test_a_real_game_shows_in_its_own_chat_only(chat, store):
    await chat.begin("plyt", settings="climb short")
    await chat.play_out()
    [stats] = (await chat.say("Ada", "/stats")).messages
    assert "1 game played" in stats.text and "100% right" in stats.text
    assert stats.picture.alt == "FactsView"
    assert "Ben" in (await chat.say("Ada", "/leaderboard")).text
    assert "no turns on record" in (await chat.say("Ada", "/stats", at=ELSEWHERE)).text
    assert "No points" in (await chat.say("Ada", "/leaderboard", at=ELSEWHERE)).text
    assert "nothing to report" in (await chat.say("Miss", "/report", at=ELSEWHERE)).text
    assert not await store.members((await store.place(ELSEWHERE)).community)


async def test_beating_the_computer_counts_for_stats_but_earns_no_points(chat):
    for command in "/plyt", "/computer easy", "/settings climb short", "/begin":
        await chat.say("Ada", command)
    await chat.play_out()
    assert "1 game played" in (await chat.say("Ada", "/stats")).text
    assert "No points" in (await chat.say("Ada", "/leaderboard")).text


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ({"right": 18}, {"right": 27}, "more accurate: from 60% to 90%"),
        ({"right": 27}, {"right": 18}, "Trickier lately"),
        ({"right": 24}, {"right": 22}, "Holding steady"),
        ({"right": 24, "seconds": 9}, {"right": 24}, "quicker: from 9 s to 5 s"),
        ({"right": 30, "level": "times 2"}, {"right": 15}, "A trend shows after"),
        ({"right": 5, "days_ago": 56}, {"right": 30}, "A trend shows after"),
    ],
)
async def test_the_trend(chat, store, before, after, said):
    [ada] = await enrol(store, HERE, "Ada")
    await record(
        store, *day(ada, out_of=30, **{"days_ago": 7} | before), *day(ada, out_of=30, **after)
    )
    assert said in (await chat.say("Ada", "/stats")).text


async def test_stats_of_both_games_after_a_long_holiday_and_a_new_level(chat, store):
    [ada] = await enrol(store, HERE, "Ada")
    kept = Turn(ada, "colonyz", NOW, "one", True, 24, flipped=4, linked=3, hinted=True)
    await record(store, *day(ada, 299, 300, days_ago=90), kept, replace(kept, right=False))
    await store.remember((await store.place(HERE)).community, ada, "plyt", {"standard": "times 7"})
    [stats] = (await chat.say("Ada", "/stats")).messages
    assert_fits(stats)
    for said in (
        "multiply 2 dice (next: 7 times table)",
        "99% right at this level (299 of 300)",
        "50% of turns kept at this level (1 of 2) · 2 with a hint",
        "About 8 seconds for each Bug",
        "0 known, 1 shaky, 77 unseen\nWorth another look: 7 × 8",
    ):
        assert said in stats.text


async def test_the_report_is_for_teachers_and_names_what_was_answered(chat, store):
    ada, ben, cy = await enrol(store, HERE, "Ada", "Ben", "Cy")
    await store.remember((await store.place(HERE)).community, cy, "plyt", {"standard": "times 2"})
    wrong = [asked(ada, given=54), asked(ben, given=54), asked(ben, given=None)]
    await record(store, *wrong, asked(ada, 6, 7, 48), asked(ada, 2, 2, 4), asked(ben, 3, 3, 6, 60))
    for command in "/report", "/report csv", "/report Ben":
        assert "Only a chat admin" in (await chat.say("Ada", command)).text
    answers = await chat.say("Miss", "/report")
    overview, pupils = answers.messages
    assert answers.confided and overview.picture and not chat.posts
    assert overview.text.splitlines()[4:7] == [
        "7 × 8 = 56 · missed 3× by 2 pupils · answered 54 (2×), nothing (1×)",
        "6 × 7 = 42 · missed 1× · answered 48 (1×)",
        "",
    ]
    assert "Ada\nPLYT: multiply 2 dice · 33% of 3 · 5 s\n" in pupils.text
    assert pupils.text.endswith("Cy\nPLYT: 2 times table · no turns yet")
    one = await chat.say("Miss", "/report @be")
    assert one.confided and "Progress: Ben" in one.text and "6 × 7" not in one.text
    assert "which pupil" in (await chat.say("Miss", "/report Zed")).text


async def test_the_spreadsheets_hold_plain_numbers_and_no_formulas(chat, store):
    names = ['=HYPERLINK("x","y")', "+1", "@Zoë, B", "-2"]
    people = await enrol(store, HERE, *names)
    below = asked(people[0], given=-5, question="−3 + 8 = ?", fact=None)
    await record(store, *(turn for each in people for turn in day(each, 3, 4, seconds=2.25)))
    await record(store, replace(below, answer=5, level="negative 2"))
    [overview, _] = (await chat.say("Miss", "/report")).messages
    answers = await chat.press("Miss", "spreadsheets", overview)
    pupils, missed = map(rows, answers.messages)
    assert answers.confided
    assert sorted(row["Name"] for row in pupils) == sorted(f"'{name}" for name in names)
    assert not [c for row in pupils + missed for c in row.values() if c.startswith(tuple("=+-@"))]
    wanted = {"Turns": "4", "Recent % right": "75", "Last played": "2027-01-15", "Facts shaky": "1"}
    assert wanted.items() <= pupils[0].items()
    assert [list(row.values()) for row in missed] == [
        ["7 × 8 = 56", "4", "4", "55 (4×)"],
        ["−3 + 8 = 5", "1", "1", "−5 (1×)"],
    ]


async def test_a_school_fits_the_platforms_limits_and_nobody_is_lost(chat, store):
    people = await enrol(store, HERE, *(f"{n:03}" + "😀" * 29 for n in range(120)))
    await record(store, *(asked(each, 12, 1 + each % 12, 143 - each) for each in people))
    overview, *pages = (await chat.say("Miss", "/report")).messages
    assert_fits(overview)
    for page in (*pages, *(await chat.say("Miss", "/leaderboard")).messages):
        assert_fits(page, MOST_TEXT)
    listed = sum(page.text.count("PLYT:") for page in pages)
    assert f"and {120 - listed} more pupils" in pages[-1].text
    assert len(rows((await chat.say("Miss", "/report csv")).messages[0])) == 120


async def test_effort_and_improvement_can_beat_wins(chat, store):
    ace, tryer = await enrol(store, HERE, "Ace", "Tryer")
    win = Result(ace, "plyt", NOW, "multiply 2", won=True, ranked=True)
    await record(store, *day(ace, 99, 99, days_ago=28), *day(ace, 10, 10), win, win)
    await record(store, *day(tryer, 2, 10, days_ago=1), *day(tryer, 4, 10))
    [board] = (await chat.say("Ace", "/leaderboard")).messages
    assert board.text.splitlines()[1:6] == [
        "🥇 Tryer · 36 points",
        "🥈 Ace · 30 points",
        "",
        "💪 Most turns taken: Tryer (20)",
        "🌱 Most improved: Tryer (1 better day)",
    ]
    assert not pinged(board)


async def test_ties_share_a_place_and_nobody_is_shown_last(chat, store):
    people = await enrol(store, HERE, *"ABCDEFGHIJKL")
    await record(store, *(turn for each in people for turn in day(each, 0, 1 + (each < 3))))
    text = (await chat.say("L", "/leaderboard")).text
    assert (text.count("🥇"), text.count("🥈"), text.count("🥉")) == (2, 0, 8)
    assert "L, you have 1 point." in text and "K" not in text


async def test_a_teacher_can_turn_the_leaderboard_off_or_reset_it(chat, store):
    [ada] = await enrol(store, HERE, "Ada")
    await record(store, *day(ada, 3, 3))
    for change in "off", "reset":
        assert "Only a chat admin" in (await chat.say("Ada", f"/leaderboard {change}")).text
    assert "can add reset" in (await chat.say("Miss", "/leaderboard rest")).text
    await chat.say("Miss", "/leaderboard OFF")
    await chat.start()
    assert "is off" in (await chat.say("Ada", "/leaderboard")).text
    await chat.say("Miss", "/leaderboard on")
    assert "6 points" in (await chat.say("Ada", "/leaderboard")).text
    await chat.say("Miss", "/leaderboard reset")
    await record(store, asked(ada))
    assert "2 points" in (await chat.say("Ada", "/leaderboard")).text
    assert "4 of 4" in (await chat.say("Ada", "/stats")).text
