"""What a page is sent so that its player can lay Bugz."""

from tests.adapters.web.device import text_of


def message_in(frames, kind):
    return [frame["message"] for frame in frames if frame["is"] == kind][-1]


async def test_each_player_is_given_only_their_own_hand(maker, device):
    await maker.do("open", game="colonyz")
    friend, onlooker = await device(maker.path), await device(maker.path)
    await friend.call("join")
    await maker.call("begin")
    for each in maker, friend, onlooker:
        await each.hears("Flipped")
    [own], [other] = maker.table["laying"], friend.table["laying"]
    assert (own["colour"], other["colour"], "laying" in onlooker.table) == ("red", "blue", False)
    assert (own["signs"], own["step"], own["mostNamed"]) == ([*"+−×÷="], None, 9999)
    assert "user" not in own
    frames = await maker.do("press", data=own["data"], text=f"lay {own['hand'][0]}@5,5")
    pointed = {"cells": [[5, 5]], "hand": [], "spots": [], "seat": own["seat"]}
    assert message_in(frames, "notice")["pointed"] == pointed


async def test_practice_keeps_bugz_where_they_were_laid(maker):
    async def lay(page, text):
        frames = await maker.do("press", data=page["laying"][0]["data"], text=text)
        return message_in(frames, "sheet")

    page = message_in(await maker.do("press", data=":::practice:colonyz one flip4"), "sheet")
    q, r = next((q, r) for q, r, face, _ in page["laying"][0]["colony"] if face == 4)
    page = await lay(page, f"lay 1@{q - 1},{r} 5@{q - 2},{r} | 1 + 4 = 5")
    hint = message_in(await maker.press("Hint", page), "sheet")
    assert [q - 2, r, 5, 5] in hint["laying"][0]["colony"] and hint["pointed"]["hand"]
    wrong = await lay(hint, f"lay 6@{q - 3},{r} 10@{q - 4},{r} | 6 + 4 = 10")
    assert "also touch the Colony's 5" in text_of(wrong)
    assert (wrong["laying"], wrong["pointed"]["cells"]) == (page["laying"], [[q - 2, r]])
    assert "those 3 stay" in text_of(await lay(wrong, f"lay 6@{q - 1},{r - 1} | 1 + 5 = 6"))
