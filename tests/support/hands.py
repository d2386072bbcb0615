"""A visitor's hands at a Colonyz board. They go by the page's own buttons and their labels."""

import re

from playwright.async_api import expect

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Bug, Colony
from bot.core.colonyz.finding import find_links


def name_of(cell):
    return f"{cell[0]},{cell[1]}"


class Hands:
    def __init__(self, visitor, within="main"):
        self.visitor, self.page = visitor, visitor.page
        self.board = visitor.page.locator(within)
        self._session = None

    def cell(self, cell):
        return self.board.locator(f'[data-cell="{name_of(cell)}"]')

    def bug(self, face):
        """One that is still in the hand."""
        return self.board.locator(f'.hand [data-face="{face}"]:not([data-left="0"])').first

    async def read(self):
        """The hand, and the Colony."""
        await self.board.locator(".hand > *").first.wait_for()
        hand, cells = await self.board.evaluate(_READ)
        bugz = []
        for name, label in cells:
            if found := re.search(r"Colony Bug (\S+)", label):
                face = STAR if found[1] == "★" else int(found[1])
                bugz.append(Bug(tuple(map(int, name.split(","))), face))
        return tuple(hand), Colony(tuple(bugz))

    async def links(self, calculation=Calculation.ONE):
        found = find_links(calculation, *await self.read(), most_numbers=5)
        return (each.link for each in found)

    async def centre(self, target):
        return await target.evaluate(_CENTRE)

    async def tap(self, target):
        point = await self.centre(target)
        await (self.page.touchscreen.tap if self.visitor.touch else self.page.mouse.click)(*point)

    async def touch(self, kind, *points):
        self._session = self._session or await self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        await self._session.send("Input.dispatchTouchEvent", event)

    async def drag(self, start, end, *, drop=True):
        if self.visitor.touch:
            await self.touch("Start", start)
            await self.touch("Move", end)
            await self.page.evaluate("new Promise(requestAnimationFrame)")
        else:
            await self.page.mouse.move(*start)
            await self.page.mouse.down()
            await self.page.mouse.move(*end, steps=2)
        if drop:
            await self.drop()

    async def drop(self):
        await (self.touch("End") if self.visitor.touch else self.page.mouse.up())

    async def pinch(self, by):
        x, y = await self.centre(self.board.locator(".colony"))
        for kind, apart in ("Start", 80), ("Move", 80 * by):
            await self.touch(kind, (x - apart, y), (x + apart, y))
        await self.page.evaluate("new Promise(requestAnimationFrame)")
        await self.drop()

    async def bring(self, cell):
        """Pan, if the cell is not in the clear."""
        if shift := await self.cell(cell).evaluate(_SHIFT):
            await self.drag(*shift)

    async def lay(self, bug, *, drag=False):
        await self.bring(bug.cell)
        if drag:
            ends = [await self.centre(each) for each in (self.bug(bug.face), self.cell(bug.cell))]
            await self.drag(*ends)
        else:
            await self.tap(self.bug(bug.face))
            await self.tap(self.cell(bug.cell))

    async def name_star(self, number):
        await expect(self.board.locator(".question")).to_contain_text("stand for")
        await self.visitor.type(str(number), ".question")

    async def order(self, calculation):
        for part in re.findall(r"\d+|\S", calculation):
            number = self.board.locator(".gathered").get_by_role("button", name=part, exact=True)
            if not part.isdigit():
                await self.tap(self.board.locator(f'[data-sign="{part}"]'))
            elif await number.count():
                await self.tap(number.first)
            else:
                await self.tap(self.board.locator(".gathered button", has_text="★").first)
                await self.name_star(part)

    async def call(self):
        await self.tap(self.board.locator(".call"))

    async def _open_with(self, link):
        """In the race, a tap lays a Bug and says its number."""
        unsaid = list(link.laid)
        for part in re.findall(r"\d+|\S", link.calculation):
            if not part.isdigit():
                await self.order(part)
                continue
            unsaid.remove(bug := next(bug for bug in unsaid if bug.number == int(part)))
            await self.tap(self.bug(bug.face))
            if bug.face == STAR:
                await self.name_star(part)

    async def make(self, link, *, drag=False):
        """An equation, with its Bugz in an order in which each has something to be put beside."""
        if not link.used:
            await self._open_with(link)
            return
        waiting = list(link.laid)
        while waiting:
            bug = waiting.pop(0)
            if await self.cell(bug.cell).count():
                await self.lay(bug, drag=drag)
            else:
                waiting.append(bug)
        await self.order(link.calculation)


_READ = """board => [
    [...board.querySelectorAll(".hand > *")].flatMap(
        ({dataset}) => Array(Number(dataset.left)).fill(Number(dataset.face))),
    [...board.querySelectorAll("[data-cell]")].map(each => [each.dataset.cell, each.ariaLabel]),
]"""
_CENTRE = """each => {
    const box = each.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_SHIFT = f"""cell => {{
    const [x, y] = ({_CENTRE})(cell);
    if (document.elementFromPoint(x, y) === cell) return null;
    const [left, top] = ({_CENTRE})(cell.closest(".colony"));
    return [[left, top], [2 * left - x, 2 * top - y]];
}}"""
