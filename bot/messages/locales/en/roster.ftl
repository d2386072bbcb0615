### /roster.

# A full stop or a comma, as spreadsheets have it in this language.
spreadsheet-decimal-point = {"."}

## Picking and setting

roster-people =
    📋 **Roster**: { $count ->
        [one] 1 person
       *[other] { $count } people
    }
    Tap a name to set or lock their levels. Or type it, such as /roster `Ann times 6 lock`
roster-page = Page { $page } of { $pages }
roster-everyone = 👥 Everyone
roster-export = 📄 Spreadsheet
roster-which = That name fits more than one person. Which one?
roster-of = 🎚 Levels for **{ $name }**
roster-of-everyone = 👥 Levels for **everyone** ({ $count }). You'll see a preview before anything changes.
roster-game = { $game }: { $levels }
roster-lock = 🔒 Lock
    .all = 🔒 Lock all
roster-unlock = 🔓 Unlock
    .all = 🔓 Unlock all
roster-saved = ✅ Saved.
roster-next-game = A game that has begun keeps its levels, apart from timers. The rest applies from the next game.

refused-roster-empty = Nobody is on the roster yet. People appear here once they have joined a game or chosen a /level in this chat.
refused-roster-who = I don't know that name. People appear here once they have joined a game or chosen a /level in this chat.

## The spreadsheet. No two headings may be the same, and each is also a short button.

roster-column-id = ID
roster-column-name = Name
roster-column-plyt-standard = Standard
    .locked = Standard locked
roster-column-plyt-bonus = Bonus
    .locked = Bonus locked
roster-column-plyt-boost = Boost
    .locked = Boost locked
roster-column-plyt-timer = PLYT timer
    .locked = PLYT timer locked
roster-column-colonyz-calculation = Calculation
    .locked = Calculation locked
roster-column-colonyz-spares = Spares
    .locked = Spares locked
roster-column-colonyz-bugz = Bugz
    .locked = Bugz locked
roster-column-colonyz-timer = Colonyz timer
    .locked = Colonyz timer locked
roster-yes = yes
roster-no = no
roster-exported =
    📄 Here is the roster. Edit it, and send it with /roster in the chat that it is for. You'll see a preview before anything changes.
    {""}**Standard**: `lesson`, `count`, `plus 2`, `bonds 10`, `add 3`, `subtract 2`, `times 6`, `multiply 2`, `divide 6`, `negative 1`, `fractions` and so on
    {""}**Calculation**: `lesson`, `sequence 1`, `one` or `full`
    {""}**Bonus**: 4 to 12. **Boost**: 0 to 12. **Spares**: 0 to 5. **Bugz**: 6 to 25. **Timers**: 10 to 600, `off` or `table`
    {""}**Locked**: { roster-yes } or { roster-no }. An empty cell changes nothing.

## The preview

roster-preview =
    👀 **Nothing has changed yet.** This would change { $count ->
        [one] 1 person
       *[other] { $count } people
    }:
roster-changes = **{ $name }**: { $changes }
roster-change = { $setting }: { $old } → { $new }
    .keep = { $setting }: { $new }
    .unlock = 🔓 unlock { $setting }
roster-apply = ✅ Apply
roster-cancel = Cancel
roster-applied =
    ✅ Saved for { $count ->
        [one] 1 person
       *[other] { $count } people
    }.
roster-cancelled = Cancelled. Nothing has changed.
roster-no-changes = There is nothing to change.
roster-bad-rows =
    ⚠️ { $count ->
        [one] I'll leave out 1 row. You can mend it and send the file again.
       *[other] I'll leave out { $count } rows. You can mend them and send the file again.
    }
roster-bad-row = Row { $row }: { $why }
roster-more-bad-rows =
    { $count ->
        [one] Also row { $rows }
       *[other] Also rows { $rows }
    }
roster-ignored = I don't need these columns, and keep nothing from them: { $headings }
roster-renamed = Some names are different in this chat, so I went by the ID: { $names }

refused-roster-gone = That preview has been used, replaced, or open for over 30 minutes. Start again with /roster
refused-roster-not-yours = Only the person who asked for that preview can use its buttons.

## A file that can't be read

refused-file-workbook = I can't open that workbook. If it has a password, take that off. Or save it as .xlsx or CSV, and send it again.
refused-file-unpacks = That workbook is too big once it is unpacked. The limit is { $most } MB and { $rows } rows. Copy just the class into a new file, and send that.
refused-file-not-text = That isn't a list that I can read. Send a CSV, .xlsx, .xls or .ods file, or paste the names.
refused-file-too-big = That file is over { $most } kB, which is more than a roster needs. Save just the roster's sheet as CSV, and send that.
refused-file-too-long = That file has more than { $most } rows. Delete those that you don't need, or split it into several files with the headings in each.
refused-file-too-wide = That file has more than { $most } columns. Delete those that the roster doesn't need, and send it again.
refused-file-no-headings = I can't find any pupils in that. Put a name on each line, or give the columns headings such as { roster-column-name } and { roster-column-plyt-standard }.
refused-file-column-twice = There is more than one “{ $heading }” column. Keep just one, and send the file again.
refused-file-quotes = Row { $row } has a quotation mark out of place, so I can't tell where its cells end. Remove it, and send the file again.

## A row that can't be read. Each follows "Row 7:".

refused-row-nobody = It has no ID and no name.
refused-row-stranger = I can't make out “{ $name }”. If the letters look wrong, save the file as CSV UTF-8.
refused-row-namesakes = More than one person is called { $name }. Put in the right ID: { $ids }
refused-row-mismatch = { $id } is { $known }, but the row says { $name }. Was one column sorted without the others?
refused-row-twice = { $name } is in another row too, with different levels. Keep just one.
refused-row-too-long = It has more cells than there are headings.
refused-row-lock = “{ $typed }” doesn't say whether to lock. For { $name }, put { roster-yes } or { roster-no }.
refused-row-plyt-standard = “{ $typed }” isn't a Standard. For { $name }, put one like `lesson`, `times 6` or `add 2`.
refused-row-plyt-bonus = “{ $typed }” isn't a bonus. For { $name }, put 4 to 12.
refused-row-plyt-timer = “{ $typed }” isn't a timer. For { $name }, put 10 to 600, `off` or `table`.
refused-row-plyt-boost = “{ $typed }” isn't a boost. For { $name }, put 0 to 12.
refused-row-colonyz-calculation = “{ $typed }” isn't a Calculation. For { $name }, put one like `lesson`, `sequence 1`, `one` or `full`.
refused-row-colonyz-spares = “{ $typed }” isn't a number of Spares. For { $name }, put 0 to 5.
refused-row-colonyz-bugz = “{ $typed }” isn't a number of Bugz to start with. For { $name }, put 6 to 25.
refused-row-colonyz-timer = { refused-row-plyt-timer }
