# Why a true calculation has no place in the Colony.

refused-too-hard = That's true, but it is so long that I gave up looking for its place. Try a link of { $most } numbers or fewer: I always find those.

## A Bug is missing

refused-no-link-missing =
    { $count ->
        [one] You haven't flipped { $numbers }, and it isn't in the Colony.
       *[other] You haven't flipped these, and they aren't in the Colony: { $numbers }.
    } Use only numbers that you can see.
refused-no-link-missing-again = You wrote { $number } { $written ->
        [2] twice
       *[other] { $written } times
    }, but your Bugz and the Colony have only { $there }. Each Bug counts once in a link.
refused-no-link-few-stars = No Bugz show these: { $numbers }. A ★ can be just one number, and there { $stars ->
        [one] is only one
       *[other] are only { $stars }
    } to use. Swap in a number that you can see.
refused-no-link-star-named = No Bug is there for { $numbers }, and the ★ stays { $named } until your turn ends. Use only numbers that you can see.
refused-no-link-none-flipped = A link needs at least one of your own Bugz. You have `{ $flipped }`.

## An equation's Bugz have nowhere to go

refused-no-link-no-colony = Your Bugz must join the Colony, but none of those numbers is in it. Use at least one of the Colony's numbers.
refused-no-link-walled = The Colony's { $number } is walled in, with no free spot beside it. Try a number on the edge.
refused-no-link-crowded =
    { $count ->
        [one] Every free spot beside the Colony's { $number } also touches { $others }. Use that number too, or link to a different one.
       *[other] Every free spot beside the Colony's { $number } also touches one of these: { $others }. Use all the numbers that a spot touches, or link to a different one.
    }
refused-no-link-cramped = Your Bugz can't fit beside the Colony's { $number } without touching others. Try a number that is open alone.
refused-no-link-apart = That needs the Colony's { $numbers }, but your Bugz can't touch just those at once. Use numbers that sit together, or more of your own Bugz.
refused-no-link-apart-star = You haven't flipped { $numbers }. Even with your ★, your Bugz can't touch just the ones you need. Use numbers that sit together, or more of your own Bugz.
refused-no-link-star-far = No Bug shows { $numbers }, so you'd need the Colony's ★, but your Bugz can't touch it that way. Try numbers beside the ★, or leave it out.

## A sequence has nowhere to go

refused-no-link-run-loose = That doesn't join the Colony yet. Start or end { $step } away from one of the Colony's numbers.
refused-no-link-run-cramped = There isn't room for that run beside the Colony's { $number }. Try a shorter one, or one Bug at a time.
refused-no-link-run-apart = That run needs the Colony's { $numbers }, but they aren't in the right places. Try a shorter one, from just one Colony Bug.

## The link is there, but not as the player asked for it

refused-no-link-spot-unknown = There's no spot { $spot }. The spots go from A to { $last }, and their letters change after every link. Leave the spot out and I'll find a place.
refused-no-link-spot-touches = Spot { $spot } touches { $others }, which your calculation doesn't use. Pick another spot, or leave it out and I'll find a place.
refused-no-link-spot-unfit = That link doesn't fit at { $spot }. Pick another spot, or leave it out and I'll find a place.
refused-no-link-marked-absent = Square brackets mean a Colony Bug, but the Colony has no { $number }. Send it again without them.
refused-no-link-marked-unfit = That doesn't fit with { $numbers } from the Colony. Send it again without the square brackets, and I'll find a place.
refused-no-link-no-star = There's no ★ to name just now. Send the calculation on its own.
refused-no-link-star-unused = You named the ★ { $numbers }, but your calculation doesn't use that. Just write the number where the ★ goes.
refused-no-link-star-unfit = That doesn't fit with a ★ as { $numbers }. Send the calculation on its own, and I'll find a place.

## The opening race

refused-no-link-race-short = The first link needs at least two of your Bugz. Type two numbers that follow each other.
refused-no-link-race-missing = Your five Bugz can't give you { $numbers }. Use only your own numbers, each Bug once.
refused-no-link-race-one-star = You're short of { $numbers }, and your ★ can be only one of them. Use your own numbers, each Bug once.
refused-no-link-race-no-star = You have no ★ to name. Send the calculation on its own.
refused-no-link-race-marked = There's no Colony yet, so send it again without the square brackets.
refused-no-link-race-spot = There are no spots yet: the first link goes in the middle. Send the calculation on its own.
