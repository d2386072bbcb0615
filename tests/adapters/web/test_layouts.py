"""Pictures as lists: what is sent, what has an address, and who still gets a PNG."""

import re
from base64 import b64decode

import pytest
from playwright.async_api import expect

import rendering
from adapters.web import files, layouts, sprites
from adapters.web import visit as visits
from tests.adapters.web.device import said
from tests.adapters.web.test_in_chromium import against_the_computer, begin, own_turn
from tests.support.browser import TALL_PHONE, needs_browser
from tests.support.chat import TINY_PNG


@pytest.fixture
async def painted(site):
    site.painter = rendering.paint
    return await site.start()


@pytest.fixture
async def player(painted, device):
    """About to roll, on a page that asks for lists."""
    player = await device()
    player.query = "?pictures=list"
    await player.open((await player.enter("room"))["path"])
    await player.do("open", game="plyt")
    await player.call("guest")
    await player.call("begin")
    await player.hears("turn to roll")
    return player


def sprites_in(picture):
    return [each for each in picture["items"] if isinstance(each, dict) and "file" in each]


async def rolled(player):
    await player.call("roll")
    await player.hears("= ?")
    return player.table["picture"]


async def test_a_name_comes_in_the_frame_and_the_rest_from_addresses(player, device):
    picture, outsider = player.table["picture"], await device()
    named = [each for each in sprites_in(picture) if "to play" in each["label"]]
    assert named and all(each["file"] in picture["files"] for each in named)
    for each in sprites_in(picture):
        response = await outsider.get(f"/sprites/{each['file']}")
        if each["file"] in picture["files"]:
            assert response.status == 404 and response.headers["Cache-Control"] == "no-store"
        else:
            assert response.content_type == "image/webp"
            assert "immutable" in response.headers["Cache-Control"]


async def test_only_changes_are_sent_until_a_page_has_too_many(player, monkeypatch):
    first, second = player.table["picture"], await rolled(player)
    runs = [each for each in second["items"] if isinstance(each, list)]
    same = {item["id"] for start, end in runs for item in first["items"][start:end]}
    assert {"board/mountain", "board/note squares"} <= same
    assert first["fresh"] and not second["fresh"] and not first["files"].keys() & second["files"]
    monkeypatch.setattr(layouts, "MOST_PRIVATE", 1)
    await player.call("board")
    assert player.table["picture"]["fresh"]
    assert player.table["picture"]["files"].keys() >= second["files"].keys() != set()


async def test_an_address_outlasts_a_restart_and_a_full_cache(site, player, monkeypatch):
    [land] = [
        each["file"] for each in sprites_in(player.table["picture"]) if each["kind"] == "mountain"
    ]
    monkeypatch.setattr(sprites, "MOST_KEPT", 1)
    await site.start()
    await player.open(player.path)
    assert (await player.get(f"/sprites/{land}")).status == 200


async def test_a_page_that_does_not_ask_gets_a_png_of_the_same_table(player, device):
    link = re.search(r"/screen/\S+", said(await player.call("screen"), "sheet"))[0]
    released, screen = await device(player.path), await device(link)
    await rolled(player)
    await released.hears("= ?")
    for picture in released.table["picture"], screen.last["screen"]["message"]["picture"]:
        assert picture.keys() == {"png", "alt"} and b64decode(picture["png"])[1:4] == b"PNG"
    assert "version" in player.last and "version" not in released.last


async def test_a_released_page_is_asked_to_reload_once_and_not_during_a_game(player, device):
    released = await device(player.path, **{"User-Agent": "Mozilla/5.0"})
    await released.call("help")
    assert released.table["picture"]["png"] and "reload" not in said(released.frames, "notice")
    await player.call("stop")
    [[line]] = (await released.gets("notice"))["message"]["paragraphs"]
    assert [span["text"] for span in line if span["kind"] == "Url"] == [player.url + player.path]
    await released.open(player.path)
    await released.call("help")
    assert said(released.frames, "notice").count("reload this page") == 1


async def test_a_reply_with_a_picture_is_sent_again_for_a_repeated_action(player, device):
    page = await device(acks=True)
    page.query += "&pictures=list"
    await page.open(player.path)
    action = page.stamped("call", name="rules", values={"game": "plyt"})
    for _ in range(2):
        [reply] = [each for each in await page.send(action) if each["is"] == "sheet"]
        assert reply["message"]["picture"]["items"]


async def test_static_files_are_compressed_for_those_who_accept_it(device):
    anyone = await device()
    zipped = await anyone.get("/static/nunito.ttf")
    plain = await anyone.get("/static/nunito.ttf", headers={"Accept-Encoding": "identity"})
    assert zipped.content_length < plain.content_length / 2


@needs_browser
async def test_the_stage_keeps_its_elements_and_the_page_follows_an_upgrade(
    painted, visit, monkeypatch
):
    player = await against_the_computer(painted, visit, "plyt", TALL_PHONE)
    page = player.page
    await own_turn(painted, player, await begin(player))
    land = page.locator(".stage [data-id='board/mountain'] img")
    await land.evaluate("img => window.first = img")
    await player.tap("Roll", ".controls")
    await expect(page.locator(".stage [data-kind=die] img").first).to_be_visible()
    assert await land.evaluate("img => img === window.first && img.naturalWidth === 1080")

    for module in files, visits:
        monkeypatch.setattr(module, "version", lambda: "next")
    monkeypatch.setattr(files, "html", files.html.__wrapped__)
    async with page.expect_event("load"):
        await painted.start()
    await player.sees("= ?")
    assert await page.evaluate("JSON.parse(document.body.dataset.start).version") == "next"


_TRY_STAGE = """async file => {
    const { Stage } = await import("/static/stage.js");
    const stage = new Stage(), heard = [], ids = each => each.map(({ item }) => item.id);
    Object.assign(stage.element.style, { position: "fixed", inset: 0, width: "200px", zIndex: 9 });
    document.body.append(stage.element);
    stage.listeners.push(({ added, changed, removed }) =>
        heard.push([added, changed, removed].map(ids)));
    const board = { id: "board", in: "", is: "layer", window: [0, 0, 400, 400] };
    board.view = [-400, -400, 800, 800];
    const bug = (id, x) => ({ id, in: "board", is: "sprite", file, box: [x, -40, 80, 80] });
    const show = (...bugz) =>
        stage.show({ alt: "", width: 400, height: 400, items: [board, ...bugz] });
    show(bug("a", -40), bug("b", -40), bug("c", 200));
    while (stage.element.matches(".awaited")) await new Promise(requestAnimationFrame);
    const middle = { clientX: 100, clientY: 100 }, under = [ids(stage.under(middle))];
    show(bug("b", -40), bug("a", -30), bug("d", 200));
    under.push(ids(stage.under(middle)));
    stage.look("board", [140, -100, 200, 200]);
    under.push(ids(stage.under(middle)));
    return { heard, under, point: stage.point(middle, "board") };
}"""


@needs_browser
async def test_the_stage_tells_what_changed_and_what_is_under_a_finger(site, visit):
    """Its one sprite fails to come the first time."""
    page, tries = (await visit(site.url)).page, []

    async def answer(route):
        tries.append(route.request.url)
        await (route.fulfill(body=TINY_PNG) if tries[1:] else route.abort())

    await page.route("**/sprites/bug", answer)
    await page.evaluate("() => { const set = setTimeout; window.setTimeout = call => set(call); }")
    assert await page.evaluate(_TRY_STAGE, "/sprites/bug") == {
        "heard": [[["board", "a", "b", "c"], [], []], [["d"], ["a"], ["c"]]],
        "under": [["b", "a"], ["a", "b"], ["d"]],
        "point": [240, 0],
    }
