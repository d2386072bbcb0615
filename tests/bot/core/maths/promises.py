"""What must hold for any text at all. The property tests and the fuzzer share it."""

from bot.core.maths.answers import number_mentioned, read_answer, read_yes_or_no
from bot.core.maths.arithmetic import numbers, show
from bot.core.maths.limits import BIGGEST, MOST_CHARACTERS, MOST_NUMBERS
from bot.core.maths.reading import looks_like_link, read_links
from bot.core.refusal import Refusal
from bot.games.colonyz.checking import verdict
from bot.messages.words import words_for


def wording(refusal):
    return words_for().text(f"refused-{refusal.name}", **refusal.facts)


def keeps_its_promises(text):
    for read in (_answer, _links):
        try:
            read(text)
        except Refusal as refusal:
            assert refusal.reason == "unreadable"
            assert wording(refusal).encode()
    assert number_mentioned(text) is None or read_yes_or_no(text) is None
    assert looks_like_link(text, runs=False) <= looks_like_link(text, runs=True)
    _, lines = verdict(text, words_for())
    assert lines


def _answer(text):
    answer = read_answer(text)
    assert answer is None or read_answer(str(answer)) == answer


def _links(text):
    for call in read_links(text):
        values = [number.value for number in numbers(call.said)]
        assert 0 < len(values) <= MOST_NUMBERS
        assert all(0 <= value <= BIGGEST for value in (*values, *call.stars))
        shown = show(call.said)
        assert len(shown) <= MOST_CHARACTERS
        [again] = read_links(shown)
        assert show(again.said) == shown
