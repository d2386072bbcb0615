"""Nothing that a teacher does by accident loses a class."""

from playwright.async_api import expect

from tests.support.browser import PHONE, needs_browser

pytestmark = needs_browser


async def test_two_classes_a_reload_and_signing_out(site, visit):
    teacher = await visit(f"{site.url}/class", PHONE)
    page = teacher.page
    for name in "7A", "<b>7B":
        await page.goto(f"{site.url}/class")
        await page.get_by_label("The class's name").fill(name)
        await teacher.tap("Start a new class")
        recovery = await page.locator(".recovery").inner_text()
        await page.reload()
        await expect(page.locator(".recovery")).to_have_text(recovery)
        await teacher.shot("class-keys")
        await page.get_by_role("link", name="Open my class").click()
        await teacher.sees(name, ".desk")
    await teacher.tap("<b>7B")
    await teacher.tap("Make a cover link", "dialog")
    await teacher.sees("Cover ends", "dialog")
    await teacher.shot("my-classes")
    await page.get_by_role("link", name="7A").click()
    await teacher.sees("7A", ".desk")
    await teacher.tap("Your keys")
    await teacher.tap("Make new keys", "dialog")
    recovery = await page.locator(".recovery").inner_text()
    await page.reload()
    await expect(page.locator(".recovery")).to_have_text(recovery)
    await teacher.tap("Close")
    await teacher.tap("Menu")
    await teacher.tap("Sign out", "dialog")
    await teacher.sees("you will need your teacher's link", "dialog")
    await teacher.tap("Cancel", "dialog")
    await page.goto(site.url)
    await expect(page.locator(".back a")).to_have_text(["7A", "<b>7B"])
    await page.goto(f"{site.url}/class")
    await expect(page.locator(".back a")).to_have_count(2)
    await teacher.shot("classes")
