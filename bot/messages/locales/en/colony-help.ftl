## What is open in the Colony

colony-open-alone = Open alone: `{ $numbers }`
colony-open-together = Open together: { $groups }
colony-open-threes = Open in threes: { $groups }
colony-count-from = Count up or down in { $step }s from: `{ $numbers }`

## Hints, a step at a time

colony-hint-bugz = Try your `{ $own }` with the Colony's `{ $colony }`.
colony-hint-signs = They fit like this: `{ $shape }`
colony-hint-count =
    .up = Count up in { $step }s: `{ $shape }`
    .down = Count down in { $step }s: `{ $shape }`
colony-hint-link = Send this: `{ $link }`
colony-hint-tap = Tap your `{ $face }`.
colony-hint-stars =
    { $count ->
        [one] The ★ stands for { $numbers }.
       *[other] The ★s stand for { $numbers }.
    }
colony-hint-none = I can't see a link for these Bugz either. That's just the luck of the flip! /done ends your turn.

## In the race, a hint names no Bugz

colony-hint-race =
    .sequence = Pick one of your Bugz, and count { $step } more. Have you got that one too?
    .one = Pick two of your Bugz, and try `+ − × ÷` on them. Is the answer another of your five?
    .full = Look for two pairs that make the same number, or three Bugz that make a fourth.
