"""What the picture of a real table shows."""

from dataclasses import replace

from bot.core.colonyz.colony import STAR, in_order, show_faces
from bot.core.colonyz.events import Flipped, Linked, TurnEnded
from bot.core.table import actions
from rendering import draw
from tests.rendering.looking import assert_tidy, labels, shown
from tests.rendering.scenes import WORDS
from tests.support.games import Match


def against_computers(count):
    match = Match("colonyz", [{}], begin=False)
    for _ in range(count):
        match.do(actions.AddComputer(1, 1, {"skill": "easy"}))
    match.do(actions.Begin(1))
    return match


def turns_in(events):
    """Each computer's flipped Bugz and those that stayed, as the chat is told them."""
    for event in events:
        if isinstance(event, Flipped):
            flipped, laid = event.faces, ()
        elif isinstance(event, Linked):
            laid += event.link.laid
        elif isinstance(event, TurnEnded):
            yield flipped, () if event.lost else laid


def test_the_computers_turns_are_shown_until_a_person_flips():
    match, outcomes = against_computers(2), set()
    for _ in match.steps():
        view, table = match.view(), match.table
        if table.turn is None:
            continue
        if table.playing.flipped or table.current.computer:
            assert not view.played
            continue
        ends = [n for n, event in enumerate(match.events) if isinstance(event, Flipped)]
        told = list(turns_in(match.events[ends[-2] :]))
        assert [played.colour for played in view.played] == [s.colour for s in table.seats[1:]]
        for played, (flipped, kept) in zip(view.played, told, strict=True):
            assert played.kept == kept
            assert in_order((*(bug.face for bug in kept), *played.returned)) == flipped
            outcomes.add(bool(kept))
    assert outcomes == {True, False}


def test_a_computers_bugz_are_drawn_and_those_that_it_linked_are_outlined():
    match = against_computers(1)
    views = (match.view() for _ in match.steps())
    view = next(v for v in views if v.played and v.played[0].kept)
    played = replace(view.played[0], returned=(4, STAR))
    view = replace(view, played=(played,))
    canvas = draw(view, WORDS)
    assert_tidy(canvas)
    kept, returned = show_faces(bug.face for bug in played.kept), show_faces(played.returned)
    assert " ".join(labels(canvas, "played")) == f"{kept} back {returned}"
    assert len(shown(canvas, "glow")) == len(played.kept)


def test_a_computer_that_has_gone_is_not_shown():
    match = against_computers(2)
    next(_ for _ in match.steps() if match.view().played)
    match.table = replace(match.table, seats=match.table.seats[:2])
    assert [played.colour for played in match.view().played] == [match.table.seats[1].colour]


def test_a_named_guest_with_fewer_bugz_has_her_own_name_five_and_count():
    match = Match("colonyz", [{}], begin=False)
    match.do(actions.Join(1, 1, {"bugz": "8"}, guest=True, child=2))
    match.do(actions.Begin(1))
    names = ("Mum", "Lily")
    mum, lily = (show_faces(five).split() for five in match.table.playing.fives.values())
    drawn = labels(draw(match.view(names), WORDS), "text", "flipped")
    assert drawn[1:] == ["Mum", *mum, "Lily", *lily]
    next(match.steps())
    left = [str(len(faces)) for faces in match.table.playing.sets.values()]
    drawn = labels(draw(match.view(names), WORDS), "name", "text")
    assert drawn[-4:] == ["Mum", left[0], "Lily", left[1]] and int(left[1]) <= 8
