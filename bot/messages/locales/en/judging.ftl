### Why a calculation that could be read is not a link, and what /check says.

refused-divide-by-zero = Nothing can be divided by 0. Try another number there.
refused-divide-by-zero-hidden = `{ $part }` makes 0, and nothing can be divided by 0. Try dividing by something else.

refused-false = Not quite: the two sides of `{ $sum }` aren't equal. Work each one out again.
refused-false-total = Not quite: `{ $left }` makes **{ $makes }**, not { $right }. Change a number or a sign.
refused-false-sides = Not quite: `{ $left }` makes **{ $makes }**, but `{ $right }` makes **{ $other }**. Change a number or a sign.
refused-false-order = So close! × and ÷ come before + and −, so `{ $sum }` isn't true. Brackets make it true: `{ $mended }`
refused-false-left-first = So close! + and − are worked from left to right, and so are × and ÷, so `{ $sum }` isn't true. Brackets make it true: `{ $mended }`
refused-false-step =
    { $gap ->
        [0] `{ $before } { $after }` stays on the same number.
       *[other] From `{ $before }` to `{ $after }` is a step of { $gap }.
    } Each number must be **{ $step }** more, or { $step } less, than the one before.
refused-false-turns = That run turns round at `{ $at }`. Go only up or only down, like `{ $run }`.

refused-wrong-level-one =
    { $count ->
        [0] `{ $sum }` has no `+ − × ÷`. Your links need exactly one, like `3 + 2 = 5`.
       *[other] `{ $sum }` is true, but it has { $count } functions (`+ − × ÷`). Your links need exactly one, like `3 + 2 = 5`.
    }
refused-wrong-level-full =
    { $count ->
        [0] `{ $sum }` has no `+ − × ÷`.
       *[other] `{ $sum }` is true, but it has only one function (`+ − × ÷`).
    } Your links need two or more, like `2 × 6 = 4 × 3`.
refused-wrong-level-sequence = That's true, but your links are runs in steps of { $step }. Send just the numbers, like `{ $example }`.
refused-wrong-level-no-signs = That's a run. { refused-unreadable-no-signs }

refused-times-one = Multiplying by 1 isn't allowed, and `{ $function }` does. Try adding the 1, or taking it away.
refused-times-one-hidden = `{ $part }` makes 1, so `{ $function }` multiplies by 1, which isn't allowed. Try another sign there.
refused-mirror = `{ $left }` and `{ $right }` are mirror images: the same sum twice. Make one side in a different way.

refused-padding-zero = No padding at this table: `{ $function }` makes 0 whatever the other number is. Make every number count.
refused-padding-zero-hidden = No padding at this table: `{ $part }` makes 0, which wipes out the rest of `{ $function }`. Make every number count.
refused-padding-divide-one = No padding at this table: dividing by 1 changes nothing in `{ $function }`. Try adding the 1, or taking it away.
refused-padding-divide-one-hidden = No padding at this table: `{ $part }` makes 1, and dividing by 1 changes nothing. Try another sign there.
refused-padding-cancels = No padding at this table: `{ $part }` only cancels itself out. Make every number count.
refused-padding-both-sides = No padding at this table: `{ $part }` does the same on both sides, so it cancels out. Make every number count.

## /check

check-one = ✅ `{ $sum }` is true. It's a link for a player on **one** function.
check-full = ✅ `{ $sum }` is true. With { $count } functions, it's a link for a player on **full** calculations.
check-sequence = ✅ `{ $sum }` is a run. It's a link for a player on **sequence { $step }**.
check-padding = A table with the no-padding house rule would refuse it.
check-no-function = `{ $sum }` is true, but a link needs at least one of `+ − × ÷`, like `3 + 2 = 5`.
check-lone-number = `{ $sum }` alone is a link only for a sequencing player, beside a Colony Bug one step away. Try a sum like `3 + 2 = 5`, or a run like `2 3 4`.
check-no-run = `{ $sum }` isn't a run: its steps must all be the same, from 1 to { $most }. For a sum, put in the signs, like `3 + 2 = 5`.
check-banned = `{ $sum }` is true, but it isn't a link.

## sumhill check

check-usage = Give a calculation, like: sumhill check "2x6=4x3". Or give a file of cases with --cases FILE.
check-no-file = Can't read { $file }: { $why }. Check the name and try again.
check-bad-case = Line { $line }: { $why }
check-case-json = each line must be one JSON object, in UTF-8.
check-case-kind = "kind" must be "answer" or "link".
check-case-text = "text" must be a string.
check-case-calculation = "calculation" must be "one", "full" or "seq1" to "seq6".
check-case-flipped = "flipped" must be a list of faces, each 1 to 12 or "*".
check-case-colony = "colony" must be a list of [q, r, face], each in a cell of its own, with faces 1 to 12 or "*", and none far from the rest.
