## What is open in the Colony

colony-open-alone = Open alone: `{ $numbers }`
colony-open-together =
    .all = Open together: { $groups }
    .some = Open together: { $groups } and more
colony-count-from = Count up or down in { $step }s from: `{ $numbers }`

## Hints, a step at a time

colony-hint-bugz = Try your `{ $own }` with the Colony's `{ $colony }`.
colony-hint-bugz-race = Try these together: `{ $own }`
colony-hint-signs = They fit like this: `{ $shape }`
colony-hint-count =
    .up = Count up in { $step }s: `{ $shape }`
    .down = Count down in { $step }s: `{ $shape }`
colony-hint-link = Send this: `{ $link }`
colony-hint-stars =
    { $count ->
        [one] The ★ stands for { $numbers }.
       *[other] The ★s stand for { $numbers }.
    }
colony-hint-none = I can't see a link for these Bugz either. That's just the luck of the flip! /done ends your turn.
colony-hint-none-race = I can't see a link in these five either. That's just the luck of the flip! New Bugz come when the time is up.
