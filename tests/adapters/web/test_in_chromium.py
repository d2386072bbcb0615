"""The pages themselves, used as a person would use them who taps every button twice."""

import os
import re
from functools import partial

import pytest
from playwright.async_api import expect

import rendering
from tests.support.browser import DESKTOP, PHONE, PROJECTOR, needs_browser
from tests.support.chat import sketch
from tests.support.player import next_move

pytestmark = needs_browser


@pytest.fixture
def visit(visit):
    return partial(visit, doubles=True)


def paint_the_win(view, words, for_page=False):
    """The layout is the same around any picture, and real ones are slow to draw and to show."""
    wanted = getattr(view, "winners", ()) or os.environ.get("SCREENSHOTS")
    return rendering.paint(view, words, for_page=for_page) if wanted else sketch(view, words)


async def against_the_computer(site, visit, game, size):
    player = await visit(site.url, size)
    await player.tap("Play the computer", f"[data-game={game}]")
    await player.sees("Computer")
    return player


async def begin(player):
    lobby = await player.story()
    await player.tap("Begin", ".controls")
    return await player.changed_from(lobby)


async def own_turn(site, player, story):
    """The computer is left to win a race that is too hard for our player."""
    while "🏆" not in story and not ((move := next_move(story)) and move.text):
        if await site.announces_within(1):
            story = await player.changed_from(story)
    return story


@pytest.mark.parametrize("size", ["phone", "desktop"])
@pytest.mark.parametrize("game", ["plyt", "colonyz"])
async def test_a_game_against_the_computer_is_played_to_the_end(site, visit, game, size):
    """By touch on the phone, and by keyboard on the desktop."""
    site.painter = paint_the_win
    await site.start()
    player = await against_the_computer(site, visit, game, PHONE if size == "phone" else DESKTOP)
    if game == "plyt":
        await player.tap("Settings")
        for label in "Mountain", "short climb", "Close":
            await player.tap(label, "dialog")
        await player.sees("short climb")
    story = await begin(player)
    for turn in range(200):
        story = await own_turn(site, player, story)
        if "🏆" in story:
            break
        assert await player.spilled() == []
        await player.shot(f"{game}-{size}-{turn}")
        await player.play(story)
        story = await player.changed_from(story)
    await player.sees("🏆")
    await player.shot(f"{game}-{size}-won")
    await expect(player.page.locator(".stage [data-kind=crown] img").first).to_be_visible()
    picture = player.page.locator(".stage").get_by_role("img").first
    assert len(await picture.get_attribute("aria-label")) > 10
    await player.tap("Rematch")
    await player.sees("Tap Begin")


async def test_a_seat_and_what_was_typed_outlast_a_dropped_connection(site, visit):
    player = await against_the_computer(site, visit, "plyt", DESKTOP)
    story = await own_turn(site, player, await begin(player))
    await player.play(story)
    answer, name = next_move(await player.changed_from(story)).text, await player.name()
    await expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^[12]?\d$"))
    await player.page.reload()
    await player.sees("= ?")
    assert await player.name() == name
    await player.page.keyboard.type(answer)
    await site.close()
    await player.sees("Reconnecting", ".banner")
    await player.page.keyboard.press("Enter")
    await site.start()
    await expect(player.page.locator(".banner")).to_be_empty()
    await player.page.keyboard.press("Enter")
    await player.sees(f"= {answer}")


async def test_friends_guests_the_menu_and_a_screen(site, visit):
    host = await visit(site.url)
    await host.tap("With friends", "[data-game=colonyz]")
    friend = await visit(await host.page.locator("main .url").inner_text(), PHONE)
    await friend.tap("Join", ".controls")
    await host.sees(await friend.name())
    await host.tap("Add a guest")
    await host.tap("Close")

    await host.tap("Menu")
    await host.tap("Referee a calculation")
    await host.page.keyboard.type("2x6=4x3\n")
    await host.sees("2 × 6 = 4 × 3", "dialog")
    await host.page.keyboard.press("Escape")

    await host.tap("Invite")
    await host.tap("Big screen")
    screen = await visit(await host.page.locator("dialog a").get_attribute("href"), PROJECTOR)
    await host.tap("Close")
    await begin(host)
    await screen.sees("The race")
    await expect(screen.page.get_by_role("button")).to_have_count(0)

    await friend.sees("The race")
    await friend.type("1+1=3")
    await expect(friend.page.locator("main .notice")).not_to_be_empty()
    await expect(friend.page.locator("main input")).to_have_value("1+1=3")
    assert await friend.spilled() == []
    assert (await friend.page.locator(".stage").bounding_box())["height"] > 640 / 3

    old_link = host.page.url
    await host.tap("Invite")
    for _ in range(2):
        await host.tap("Replace the link", "dialog")
    await friend.sees("This link doesn't work")
    await host.page.wait_for_url(lambda url: url != old_link)
    await host.sees(host.page.url, "dialog")


async def test_a_class_from_its_keys_to_a_lesson(site, visit, tmp_path):
    first = await visit(f"{site.url}/class")
    await first.tap("Start a new class")
    teacher = await visit(await first.page.locator(".url").inner_text())
    await teacher.tap("Pupils")
    assert "#" not in teacher.page.url
    await teacher.page.locator("textarea").fill("Ada\n\n<img src=x>")
    await teacher.tap("Add", "dialog")
    await teacher.tap("Apply", "dialog")
    await teacher.sees("2 pupils are new", "dialog")
    await teacher.tap("Close")
    await teacher.tap("Code cards to print")
    await expect(teacher.page.locator(".code-card h3")).to_have_text(["Ada", "<img src=x>"])
    codes = await teacher.page.locator(".code-card .code").all_inner_texts()
    await teacher.tap("Close")

    await teacher.tap("Levels")
    async with teacher.page.expect_download() as downloading:
        await teacher.tap("Spreadsheet")
    await (await downloading.value).save_as(roster := tmp_path / "roster.csv")
    assert "Ada" in roster.read_text()
    await teacher.finish_tap()
    before = await teacher.page.locator("dialog").inner_text()
    await teacher.page.locator("[type=file]").set_input_files(roster)
    await expect(teacher.page.locator("dialog")).not_to_have_text(before, use_inner_text=True)
    await teacher.page.keyboard.press("Escape")

    await teacher.tap("Start a lesson", "[data-game=plyt]")
    await teacher.sees("tap Join")
    typist, newcomer = [await visit(teacher.page.url, PHONE) for _ in range(2)]
    await typist.sees("Type your code")
    await typist.type(codes[0].replace(" ", ""))
    await newcomer.tap("I'm new")
    scanner = await visit(f"{teacher.page.url}#{codes[1].replace(' ', '')}", PHONE)
    pupils = typist, newcomer, scanner
    for pupil in pupils:
        await pupil.sees("You're in")
    await newcomer.sees("your code for next time")
    await teacher.tap("Begin", ".controls")
    for pupil in pupils:
        await pupil.sees("<img src=x>", ".story")
        await pupil.sees("turn to roll")
    await site.wait(3)
    await teacher.sees("minutes left")
    await teacher.tap("Table 1", ".desk")
    await teacher.sees("turn to roll")

    story = await typist.story()
    player = {await each.name(): each for each in pupils}[next_move(story).name]
    await player.play(story)
    await player.play(await player.changed_from(story))
    await player.sees("✅")
    await teacher.tap("Report")
    await teacher.sees("100% of 1", "dialog")
    await expect(teacher.page.locator("dialog .scene")).to_have_count(1)
    async with teacher.page.expect_download():
        await teacher.tap("Get the spreadsheets")

    await scanner.tap(f"You are {await scanner.name()}")
    await scanner.tap("That's not me")
    await scanner.tap("I'm new")
    await scanner.sees("Table", ".place")
    await scanner.sees("your code for next time", "dialog[open]")

    await teacher.tap("Close")
    await teacher.tap("Whole class")
    await teacher.tap("+5 minutes")
    await teacher.sees("The lesson has more time")  # long before the overview is redrawn
    await teacher.tap("Pause all")
    await typist.sees("until your teacher")
    await expect(typist.page.locator(".buttons button")).to_have_count(0)
