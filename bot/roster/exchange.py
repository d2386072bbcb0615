"""The roster out as a spreadsheet, and what a list that comes in would do to it.

A row changes a pupil only if it can mean nobody else. Any other row is for its sender to settle.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from bot.core.refusal import Refusal
from bot.messages import spreadsheet
from bot.messages.names import tidy_name
from bot.messages.words import Words, words_for
from bot.roster import columns, lists
from bot.roster.lists import Entry, Listing
from bot.roster.matching import Match, Matcher, words_of
from bot.roster.pupils import SETTINGS, Edit, Pupil, Roster
from bot.roster.register import MOST_PUPILS

MOST_CANDIDATES: Final = 6


@dataclass
class Proposal:
    edits: list[Edit] = field(default_factory=list)  # only those that change something
    bad_rows: dict[int, Refusal] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)  # the headings of columns that are not ours
    renamed: dict[int, str] = field(default_factory=dict)  # what the file calls a person instead


@dataclass(frozen=True)
class OpenRow:
    """One that is not tied to a pupil: someone new, or a question."""

    row: int
    name: str
    levels: tuple[Edit, ...] = ()  # for nobody yet
    asked: bool = False
    candidates: tuple[int, ...] = ()
    likely: bool = False  # it has one candidate, whom no other row could mean
    by_id: bool = False  # its first candidate has the row's ID, and nobody has its name


@dataclass
class Reading:
    """One way to take a list."""

    proposal: Proposal
    open_rows: list[OpenRow] = field(default_factory=list)
    others: list[int] = field(default_factory=list)  # rows that are no pupils
    example: str = ""  # a name or two, that tell it from the other ways
    found: int = 0  # pupils who are surely on the register
    no_room: int = 0  # new names, if there are more than the register has room for


def export(roster: Roster, words: Words) -> bytes:
    rows = [[columns.heading(words, column) for column in columns.OURS]]
    for pupil in roster.values():
        rows.append([pupil.tag, pupil.person.name])
        for setting in SETTINGS.values():
            lock = words.text("roster-yes" if pupil.is_locked(setting) else "roster-no")
            rows[-1] += [pupil.value(setting), lock]
    return spreadsheet.write(rows, words)


def read(
    content: bytes, roster: Roster, words: Words, teachers: Sequence[str] = ()
) -> list[Reading]:
    """Each way to take it, the likeliest first. Raises a `file` Refusal if there is none."""
    listings = lists.read(content, [pupil.person.name for pupil in roster.values()], words)
    matcher, staff = Matcher(roster), {words_of(name) for name in teachers}
    scored = []
    for listing in listings:
        entries = [
            replace(entry, doubtful=True) if words_of(entry.name) in staff else entry
            for entry in listing.entries
        ]
        reading = _compare(replace(listing, entries=entries), roster, matcher)
        reading.example = _example(listing, listings)
        scored.append((_evidence(listing, matcher) if listings[1:] else 0, reading))
    scored.sort(key=lambda pair: -pair[0])
    plain = scored[0][0] > 1 and not any(evidence for evidence, _ in scored[1:])
    readings = [reading for _, reading in scored[: 1 if plain else None]]
    best = readings[0]
    if not (best.found or best.open_rows or best.proposal.bad_rows or best.no_room):
        raise Refusal("file", "no-headings")
    return [best, *(other for other in readings[1:] if other.open_rows or other.found)]


def propose(content: bytes, roster: Roster, words: Words | None = None) -> Proposal:
    """For a caller who can neither ask nor enrol: a row that needs either is a bad row."""
    reading = read(content, roster, words or words_for())[0]
    proposal = reading.proposal
    for row in reading.open_rows:
        if row.by_id:
            proposal.edits += edits_for(roster[row.candidates[0]], row.levels)
            proposal.renamed[row.candidates[0]] = row.name
        elif row.candidates[1:]:
            ids = ", ".join(roster[id].tag for id in row.candidates)
            proposal.bad_rows[row.row] = Refusal("row", "namesakes", name=row.name, ids=ids)
        else:
            proposal.bad_rows[row.row] = Refusal("row", "stranger", name=row.name)
    return proposal


def edits_for(pupil: Pupil, levels: Iterable[Edit], *, exported: bool = False) -> list[Edit]:
    """Only as much of them as differs from what the pupil has.

    A list that gives a pupil their own choice makes it the teacher's, unless we `exported` it.
    """
    edits = []
    for level in levels:
        setting = SETTINGS[level.setting]
        same = level.value == pupil.value(setting) and (exported or not pupil.is_own(setting))
        value = None if same else level.value
        lock = None if level.lock == pupil.is_locked(setting) else level.lock
        edits.append(Edit(pupil.person.id, level.setting, value, lock))
    return [edit for edit in edits if pupil.is_changed_by(edit)]


@dataclass(frozen=True)
class _Claim:
    """A row, and whom it may mean."""

    entry: Entry
    match: Match
    levels: tuple[Edit, ...]
    person: int | None  # whom it surely means, unless another row does too
    tagged: bool


def _compare(listing: Listing, roster: Roster, matcher: Matcher) -> Reading:
    reading = Reading(Proposal(ignored=listing.ignored), others=[*listing.others])
    claims = []
    for entry in listing.entries:
        match = matcher.find(entry)
        try:
            if entry.doubtful and not (match.same or entry.person in roster):
                if entry.levels and not entry.name:
                    raise Refusal("row", "nobody")
                reading.others.append(entry.row)
            else:
                claims.append(_claim(entry, match, roster, ours=listing.ours))
        except Refusal as refusal:
            reading.proposal.bad_rows[entry.row] = refusal
    reading.open_rows = _open_rows(_settle(claims, roster, reading, listing.ours), claims)
    reading.others.sort()
    new = sum(not row.candidates for row in reading.open_rows)
    if new and new + len(roster) > MOST_PUPILS:  # a whole school's list can still set levels
        reading.no_room = new
        reading.open_rows = [row for row in reading.open_rows if row.candidates]
    return reading


def _claim(entry: Entry, match: Match, roster: Roster, *, ours: bool) -> _Claim:
    name, tagged = tidy_name(entry.name), roster.get(entry.person or 0)
    person = match.same[0] if len(match.same) == 1 else None
    if tagged and (not name or tagged.person.id in match.same):
        person = tagged.person.id
    elif tagged and entry.bare_id:
        tagged = None
    elif tagged and ours and match.same:  # as when one column has been sorted without the others
        raise Refusal("row", "mismatch", id=tagged.tag, known=tagged.person.name, name=name)
    elif tagged:  # a row may have been copied, and a school's own numbers may start with P too
        person = tagged.person.id if match.everyone == (tagged.person.id,) else None
    elif "\ufffd" in name and not match.same:
        raise Refusal("row", "stranger", name=name)
    if entry.fault:
        raise entry.fault
    levels = tuple(columns.wanted(roster[person].person.name if person else name, entry.levels))
    # With no level to give, a first name may well be there to enrol a second Ann.
    if levels and not tagged and len(match.longer) == len(match.everyone) == 1:
        person = match.longer[0]
    return _Claim(entry, match, levels, person, bool(tagged))


def _settle(claims: Sequence[_Claim], roster: Roster, reading: Reading, ours: bool) -> list[_Claim]:
    """Put the rows that are sure into the reading, and return the rest."""
    proposal, rest = reading.proposal, [claim for claim in claims if claim.person is None]
    rivals = Counter(id for claim in claims for id in claim.match.everyone)
    by_person: dict[int, list[_Claim]] = defaultdict(list)
    for claim in claims:
        if claim.person is None:
            continue
        if claim.tagged or claim.match.same or rivals[claim.person] == 1:
            by_person[claim.person].append(claim)
        else:  # Ann, where another row could be Ann Lee too
            rest.append(claim)
    for person, (first, *others) in by_person.items():
        pupil = roster[person]
        edits = edits_for(pupil, first.levels, exported=ours)
        if all(edits_for(pupil, other.levels, exported=ours) == edits for other in others):
            proposal.edits += edits
            reading.found += 1
            rest += [other for other in others if not other.tagged]  # perhaps a namesake
            if edits and first.tagged and first.entry.name and person not in first.match.same:
                proposal.renamed[person] = tidy_name(first.entry.name)
        elif any(claim.tagged for claim in (first, *others)):
            twice = Refusal("row", "twice", name=pupil.person.name)
            proposal.bad_rows |= {claim.entry.row: twice for claim in (first, *others)}
        else:
            rest += [first, *others]
    return sorted(rest, key=lambda claim: claim.entry.row)


def _open_rows(rest: Sequence[_Claim], claims: Sequence[_Claim]) -> list[OpenRow]:
    named = {id for claim in claims for id in claim.match.same}

    def candidates(claim: _Claim) -> list[int]:
        """Someone whom another row names in full is not this row misspelt."""
        match, tagged = claim.match, [claim.entry.person or 0] if claim.tagged else []
        misspelt = (id for id in match.misspelt if id not in named)
        return [*dict.fromkeys((*tagged, *match.same, *match.longer, *match.alike, *misspelt))]

    rivals = Counter(id for claim in claims for id in candidates(claim))
    rows, seen = [], set()
    for claim in rest:
        name, those = tidy_name(claim.entry.name), candidates(claim)
        again = words_of(name) in seen  # two pupils, or one row twice
        seen.add(words_of(name))
        close = (*claim.match.longer, *claim.match.alike)
        likely = len(those) == 1 and rivals[those[0]] == 1 and those[0] in close
        shown = tuple(those[:MOST_CANDIDATES])
        asked, by_id = again or bool(those), claim.tagged and not claim.match.same
        rows.append(OpenRow(claim.entry.row, name, claim.levels, asked, shown, likely, by_id))
    return rows


def _evidence(listing: Listing, matcher: Matcher) -> int:
    """Whole names that pupils have. One word may be a surname, unless every cell is a pupil."""
    entries = listing.entries
    known = [entry for entry in entries if matcher.knows(entry.name)]
    if len(known) == len(entries) > len({entry.row for entry in entries}):
        return len(known)
    return listing.hints + sum(" " in entry.name for entry in known)


def _example(listing: Listing, listings: Sequence[Listing]) -> str:
    """Its names in the first row that the ways of reading disagree about."""

    def names(each: Listing, row: int) -> str:
        return " + ".join([tidy_name(e.name) for e in each.entries if e.row == row][:2])

    rows = (entry.row for entry in listing.entries) if listings[1:] else ()
    differing = (row for row in rows if len({names(each, row) for each in listings}) > 1)
    return names(listing, next(differing, 0))
