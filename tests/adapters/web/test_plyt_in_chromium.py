"""PLYT on a page: what moves, what can be touched, and what is heard."""

import re

from playwright.async_api import expect

from adapters.web.frames import message_json, page_words
from bot.core.chance import Chance
from bot.core.plyt.standards import STANDARDS
from bot.games.plyt.wording import asked
from bot.messages.structure import Maths, Message
from bot.messages.words import languages, words_for
from rendering import paint
from tests.adapters.web.device import said
from tests.adapters.web.test_classes import add
from tests.adapters.web.test_taps import same_device
from tests.support.browser import PHONE, needs_browser
from tests.support.player import next_move

pytestmark = needs_browser

# Notes what is animated, and how many tones are played. An animation is over at once.
_WATCH = """() => {
    const { animate } = Element.prototype, { start } = OscillatorNode.prototype;
    window.seen = { moved: [], tones: 0 };
    Element.prototype.animate = function (frames) {
        const id = this.matches(".track *") ? "track" : this.dataset.id;
        if (id) seen.moved.push([id, frames.length]);
        return animate.call(this, frames, 0);
    };
    OscillatorNode.prototype.start = function (at) { seen.tones++; start.call(this, at); };
    document.styleSheets[0].insertRule("* { animation: none !important }");
}"""
_MOVED = "id => seen.moved.filter(([each]) => each.includes(id)).map(([, frames]) => frames)"
_SPEAK = """async ([words, messages]) => {
    (await import("/static/dom.js")).speak(words);
    return messages.map((await import("/static/aloud.js")).speech);
}"""


async def watch(visitor):
    await visitor.page.emulate_media(reduced_motion="no-preference")
    await visitor.page.evaluate(_WATCH)


async def moved(visitor, id):
    """The number of key frames of each animation of such an item, since this was last asked."""
    frames = await visitor.page.evaluate(_MOVED, id)
    await visitor.page.evaluate("() => { seen.moved = [] }")
    return frames


async def shows(visitor, tab):
    await expect(visitor.page.locator(".unseen")).to_have_js_property("textContent", tab.story)
    await expect(visitor.page.locator(".awaited")).to_have_count(0)


async def after(tab, action):
    story = tab.story
    await action
    await tab.until(lambda: tab.story != story)


async def make_move(tab):
    text, box = next_move(tab.story).text.replace("/roll", "🎲 Roll"), tab.table["box"]
    data = {each["label"]: each["data"] for row in tab.table["buttons"] for each in row}
    press = {"data": box["data"], "text": text} if box else {"data": data[text]}
    await after(tab, tab.do("press", **press))


async def test_dice_tumble_climbers_hop_and_the_mountain_is_touched(site, visit, device):
    site.painter = paint
    await site.start()
    player = await visit(site.url, PHONE)
    page = player.page
    await player.tap("With friends", "[data-game=plyt]")
    await player.sees("Begin")
    tab = await same_device(player, device)
    await tab.call("level", standard="count")
    for _ in range(2):
        await tab.call("guest", standard="count")
    await tab.call("begin")
    await tab.hears("👉")
    await shows(player, tab)
    await watch(player)

    await after(tab, player.tap("Roll", ".controls"))
    await shows(player, tab)
    assert len(await moved(player, "die")) == 1
    count, dots = int(next_move(tab.story).text), page.locator(".stage .dot")
    await expect(dots).to_have_count(count)
    for dot in dots.last, dots.first, dots.last:
        await dot.tap()
    await expect(dots.locator("span")).to_have_text(["2", "1"])
    assert await page.evaluate("seen.tones") > 0

    board, hint = await page.locator(".stage").bounding_box(), page.locator(".tip")
    await player.tap("Hint", ".controls")
    await player.sees("Touch each dot", ".tip")
    assert await page.locator(".stage").bounding_box() == board
    while await page.get_by_role("button", name="Another hint").count():
        last = await hint.text_content()
        await player.tap("Another hint", ".controls")
        await expect(hint).not_to_have_text(last)
    await hint.tap()
    await expect(hint).to_be_empty()

    await after(tab, player.tap(str(count), ".controls"))
    await shows(player, tab)
    assert 1 + 3 * count in await moved(player, "board/token")
    step = page.locator("dialog .step")
    await step.tap()
    for hop in range(2, count + 1):
        await expect(step).to_have_text(str(hop))
        await page.keyboard.press("Enter")
    await player.sees(f"You're on {count}", "dialog")
    await player.tap("Close", "dialog")

    await page.emulate_media(reduced_motion="reduce")
    await moved(player, "")
    while not (move := next_move(tab.story).text).startswith("/choose"):
        await make_move(tab)
        await site.wait(1)
    await shows(player, tab)
    assert await moved(player, "") == []

    await page.emulate_media(reduced_motion="no-preference")
    square = move.split()[-1]
    await after(tab, page.locator(".stage .pins .pin").first.tap())
    await shows(player, tab)
    assert f" to {square}." in tab.story and await moved(player, "board/token")
    await expect(page.locator(".stage .pins button")).to_have_count(0)


async def test_a_lessons_bars_grow_on_the_projector(site, teacher, device, visit):
    link = re.search(r"/screen/\w+", said(await teacher.call("screen"), "sheet"))[0]
    await teacher.call("class", game="plyt")
    pupils = []
    for card in await add(teacher, "Ada", "Ben"):
        pupils.append(await device(teacher.path))
        await pupils[-1].do("sign-in", code=card["code"])
    await teacher.call("begin")
    screen = await visit(site.url + link)
    bar = screen.page.locator(".track")
    await expect(bar).to_have_accessible_name("0%")
    await watch(screen)
    for pupil in pupils:
        await pupil.hears("👉")
    for _ in range(4):
        for pupil in pupils:
            await pupil.do("my-code")  # by its answer, it has heard the other's move
            while pupil.table["mine"] and "🃏" not in pupil.story.partition("🏔")[2]:
                await make_move(pupil)
    await site.wait(5)
    await expect(bar).not_to_have_accessible_name("0%")
    assert await moved(screen, "track")


async def test_every_kind_of_question_can_be_read_aloud(site, visit):
    page, chance = (await visit(site.url)).page, Chance("aloud")
    questions = [each.roll(each.dice + extra, chance) for each in STANDARDS for extra in (0, 1)]

    async def spoken(words, *messages):
        sent = [message_json(Message(lines), None, admin=False) for lines in messages]
        return await page.evaluate(_SPEAK, [page_words(words), sent])

    def asking(words, text):
        key = "plyt-count" if "●" in text else "plyt-question"
        return words.lines(key, player="Ada", question=Maths(text))

    for words in map(words_for, languages()):
        heard = await spoken(words, *(asking(words, asked(each)) for each in questions))
        for question, text in zip(questions, heard, strict=True):
            assert not re.search(r"undefined|[^\w\s,.¿?¡!'’-]|²", text), text
            # Dots are for the child to count, and a fraction has a name.
            written = "" if question.counting else re.sub(r"\d+/\d+", "", asked(question))
            assert re.findall(r"\d+", text) == re.findall(r"\d+", written), text

    words, options = words_for("en"), "🔴 Ada 9 → 14 · 🔵 Ben 9 → 4"
    choice = words.lines("plyt-choose", card="up", player="Ada", opponent=1, options=options)
    sums = (asking(words, text) for text in ("2(3x + 4) = 20", "7 × (−3) = ?"))
    assert await spoken(words, choice, *sums) == [
        "Check Point: up. Ada, who moves? Ada 9 to 14, Ben 9 to 4.",
        "Ada, what is it? 2 times, open bracket, 3 x plus 4, close bracket, equals 20.",
        "Ada, what is it? 7 times minus 3 equals what.",
    ]
