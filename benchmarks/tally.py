"""The chaos benchmark's figures, and which of them fail it."""

import sys
import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Final

from benchmarks.crowd import Crowd
from benchmarks.page_party import PageParty
from benchmarks.party import Party
from benchmarks.processes import Processes
from benchmarks.relay import Relay
from benchmarks.verdicts import Verdict, misses, verdicts

FEWEST_MOVES_A_KILL: Final = 5  # on average, or the run has shown too little to pass
MUST_BE_NONE: Final = (
    *("lost_moves", "doubled_moves", "stuck_tables", "wronged_players", "misses_recorded"),
    *("timed_out", "crashes", "errors_logged", "malformed_requests"),
)
# A run that had the first of a pair has shown nothing unless it also had the second.
SHOWN_BY: Final = (
    ("tables", "answers_judged"),
    ("unhurried_tables", "answers_in_last_second"),
    ("players_in_rooms", "answers_in_rooms"),
    ("pupils", "answers_in_lesson"),
    ("kills", "answers_met_kill"),
    ("stalls", "answers_met_stall"),
    ("half_dead_platforms", "answers_met_half_dead_platform"),
    ("slow_platforms", "answers_met_slow_platform"),
    ("half_dead_pages", "answers_met_half_dead_page"),
    ("slow_pages", "answers_met_slow_page"),
)


def figures(
    crowd: Crowd, processes: Processes, relays: Mapping[str, Relay], stuck: Collection[Party]
) -> dict[str, int]:
    ledger, counts = crowd.ledger, crowd.counts + processes.counts
    audits = {party: ledger.audit(party) for party in crowd.parties}
    settled = {sent for audit in audits.values() for sent in audit.stored | audit.overtaken}
    announced = {sent for party in crowd.parties for sent in party.sent if sent.answered_at}
    repeats = Counter[str]()
    for party in crowd.chats:
        repeats[party.address.platform] += party.repeats
    answers = _answers(crowd, processes, relays)
    on_platforms = Counter(spell.fault for relay in relays.values() for spell in relay.spells)
    on_pages = Counter(spell.fault for each in crowd.pages for spell in each.page.relay.spells)
    pupils = sum(party.in_lesson for party in crowd.pages)
    return {
        "kills": counts["kills"],
        "stalls": counts["stalls"],
        "lost_moves": len(crowd.early | (announced - settled)),
        "doubled_moves": sum(audit.doubled for audit in audits.values()),
        "stuck_tables": len(stuck),
        "wronged_players": answers.pop("wronged_players"),
        "misses_recorded": sum(misses(ledger, party) for party in crowd.parties),
        "repeated_announcements": repeats.total(),
        "repeated_on_discord": repeats["discord"],
        # Only a page's own line can be down, so only there may a turn pass.
        "timed_out": sum(audit.timed_out for audit in audits.values())
        + sum(audits[party].passed for party in crowd.chats),
        "turns_passed_on_pages": sum(audits[party].passed for party in crowd.pages),
        "crashes": counts["crashes"],
        "errors_logged": counts["errors_logged"],
        "tables": len(crowd.chats),
        "unhurried_tables": len(crowd.chats) - len(crowd.prompt),
        "players_in_rooms": len(crowd.pages) - pupils,
        "pupils": pupils,
        "moves": len(announced),
        "moves_between_kills": counts["moves_between_kills"],
        "games_won": sum(sent.move.text == "/rematch" for sent in announced),
        "moves_refused": counts["moves_refused"],
        "sent_again_on_discord": counts["sent_again_on_discord"],
        "sent_again_by_pages": sum(party.page.sent_again for party in crowd.pages),
        **answers,
        "half_dead_platforms": on_platforms["half_dead"],
        "slow_platforms": on_platforms["slow"],
        "half_dead_pages": on_pages["half_dead"],
        "slow_pages": on_pages["slow"],
        **_requests(crowd),
    }


def failures(run: Mapping[str, int]) -> Iterator[str]:
    yield from (f"{name} is {run[name]}" for name in MUST_BE_NONE if run[name])
    for had, shown in SHOWN_BY:
        if run[had] and not run[shown]:
            yield f"{shown} is 0, so the run has shown too little"
    if run["moves_between_kills"] < FEWEST_MOVES_A_KILL * run["kills"]:
        yield "too few moves were made between kills"


def _answers(crowd: Crowd, processes: Processes, relays: Mapping[str, Relay]) -> dict[str, int]:
    names = ["wronged_players", *(shown for _, shown in SHOWN_BY)]
    counts = dict.fromkeys((*names, "answers_cut_off", "answers_sent_late"), 0)
    for party in crowd.parties:
        if isinstance(party, PageParty):
            line, place = "page", "answers_in_lesson" if party.in_lesson else "answers_in_rooms"
            judged = verdicts(crowd.ledger, party, processes.spells, party.page.relay.spells)
        else:
            line, place = "platform", None
            ours = [*processes.spells, *relays[party.address.platform].spells]
            judged = verdicts(crowd.ledger, party, ours)
        for verdict in judged:
            if not verdict.in_time:  # the benchmark itself was held up
                counts["answers_sent_late"] += 1
                continue
            counts["answers_judged"] += 1
            counts["answers_in_last_second"] += verdict.spare <= 1
            counts["answers_cut_off"] += not verdict.deliverable
            if place:
                counts[place] += 1
            for fault in verdict.faults:
                own = fault in ("kill", "stall")
                counts[f"answers_met_{fault}" if own else f"answers_met_{fault}_{line}"] += 1
            if verdict.wronged:
                counts["wronged_players"] += 1
                _show(party, verdict)
    return counts


def _show(party: Party, verdict: Verdict) -> None:
    when = time.strftime("%X", time.localtime(verdict.sent.at))
    print(
        f"{when} Wronged on {party.address.platform}: {verdict.sent.move}, sent with "
        f"{verdict.spare:.1f} s left, met {', '.join(sorted(verdict.faults)) or 'no fault'}, "
        f"and was {'recorded as a miss' if verdict.missed else 'not counted'}",
        file=sys.stderr,
    )


def _requests(crowd: Crowd) -> dict[str, int]:
    struck, statuses = crowd.telegram.faults.struck, Counter[int]()
    for (_, status), count in crowd.discord.requests.items():
        statuses[status] += count
    violations = [*crowd.telegram.violations, *crowd.discord.violations]
    # A new process cannot know how much of a group's allowance the last one used.
    malformed = [each for each in violations if "over a flood limit" not in each]
    for violation in set(malformed):
        print(violation, file=sys.stderr)
    return {
        "malformed_requests": len(malformed),
        "http_429": struck["flood"] + len(violations) - len(malformed) + statuses[429],
        "http_5xx": struck["error"] + statuses[500] + statuses[503],
        "connections_dropped": (struck["drop"] + struck["drop_answer"] + statuses[499])
        + crowd.counts["connections_dropped"],
        "old_events_repeated": crowd.counts["old_events_repeated"],
    }
