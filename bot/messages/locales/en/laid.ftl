# Why Bugz that were laid by hand are no link, and what to move.

## The page is behind the game

refused-unreadable-laid = I can't tell where those Bugz go. Lay them again, or type your link.
refused-laid-already = Those Bugz are linked already.
refused-laid-unflipped = You have no `{ $faces }` left to lay. Use the Bugz in your hand.
refused-laid-taken = There's a Bug on that spot already. Move yours to a free one.
refused-laid-off-row = The first link goes in a row, in the middle. Move your Bugz there.
refused-laid-no-star = The Colony has no ★ there. Lay your Bugz again.
refused-laid-star-named = That ★ stays { $named } until your turn ends. Use that number, or lay your Bugz somewhere else.

## An equation

refused-laid-unsaid = Now make your calculation: put the numbers in order, with signs and an `=`.
refused-laid-apart = That's true, but your Bugz must touch each other. Move them together.
refused-laid-loose = That's true, but it doesn't touch the Colony yet. Move your Bugz beside a Colony number, and use it too.
refused-laid-unused =
    { $count ->
        [one] You laid { $numbers }, but your link doesn't use it. Use it, or take it back.
       *[other] You laid these, but your link doesn't use them: { $numbers }. Use them, or take them back.
    }
refused-laid-touches =
    { $count ->
        [one] That's true, but you also touch the Colony's `{ $faces }`. Use it too, or move your Bugz away from it.
       *[other] That's true, but you also touch these in the Colony: `{ $faces }`. Use them too, or move your Bugz away from them.
    }
refused-laid-absent =
    { $count ->
        [one] That's true, but it needs another Bug, for { $numbers }. Lay one, or move yours to touch one in the Colony.
       *[other] That's true, but it needs more Bugz, for these: { $numbers }. Lay them, or move yours to touch them in the Colony.
    }

## A sequence

refused-laid-race-short = The first link needs at least two of your Bugz. Lay the next one beside it.
refused-laid-run-step = Counting in { $step }s doesn't go from `{ $low }` to `{ $high }`. Take one of them back.
refused-laid-run-apart = `{ $low }` and `{ $high }` must touch. Move one beside the other.
refused-laid-run-gap = Something is missing between `{ $low }` and `{ $high }`. Count in { $step }s, and lay each Bug beside the one before.
refused-laid-run-loose =
    { $count ->
        [one] That Bug must touch a Colony number that is { $step } more or { $step } less. Move it, or try another.
       *[other] One end of your run must touch the Colony number that comes next. Move your Bugz beside it.
    }

## In a puzzle

refused-laid-no-room = That's a good link, but your earlier Bugz are in its way. /undo and lay them somewhere else, or type it and I'll make room.
puzzle-hint-no-room = Your earlier Bugz are in its way. /undo and lay them somewhere else, or type it and I'll make room.
