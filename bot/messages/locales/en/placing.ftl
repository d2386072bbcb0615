# Why a true calculation has no place in the Colony.

refused-too-hard = That's true, but it's so long that I gave up looking for its place. Try a link of { $most } numbers or fewer: for those I check every place.

## A Bug is missing

refused-no-link-missing =
    { $count ->
        [one] You haven't flipped { $numbers }, and it isn't in the Colony.
       *[other] You haven't flipped these, and they aren't in the Colony: { $numbers }.
    } Use only numbers that you can see.
refused-no-link-missing-again = You wrote { $number } { $written ->
        [2] twice
       *[other] { $written } times
    }, but { $there ->
        [one] there is only one { $number }
       *[other] only { $there } Bugz show it
    } in your flipped Bugz and the Colony together. Use each Bug just once in a link.
refused-no-link-few-stars = You're short of Bugz for these: { $numbers }. { $stars ->
        [one] The ★ can be only one of them.
       *[other] The ★s can be only { $stars } of them.
    } Swap in a number that you can see.
refused-no-link-star-named = You're short of { $count ->
        [one] a Bug for { $numbers }
       *[other] Bugz for these: { $numbers }
    }. The ★ can't help, as it stays { $named } until your turn ends. Swap in a number that you can see.
refused-no-link-none-flipped = A link needs at least one of your flipped Bugz. Try one of these: `{ $flipped }`

## An equation's Bugz have nowhere to go

refused-no-link-no-colony = That's true, but it doesn't join the Colony yet. Use at least one of the Colony's numbers.
refused-no-link-walled = The Colony's { $number } is walled in, with no free spot beside it. Try a number on the Colony's edge.
refused-no-link-crowded =
    { $count ->
        [one] That's true, but every free spot beside the Colony's { $number } also touches { $others }, and you must use each number that you touch. Use both, or try a number that is open alone.
       *[other] That's true, but every free spot beside the Colony's { $number } also touches one of these: { $others }. You must use each number that you touch, so try one that is open alone.
    }
refused-no-link-cramped = That's true, but your Bugz can't fit beside the Colony's { $number } without touching other numbers. Try another Colony number, or a pair that is open together.
refused-no-link-apart = That's true, but it needs these from the Colony: { $numbers }. Your Bugz can't touch them all and nothing else. Try a link with just one Colony number, or with numbers that are open together.
refused-no-link-apart-star = That's true, but your ★ can be only one of these: { $numbers }. The rest must come from the Colony, and your Bugz can't touch just those. Try a link with fewer Colony numbers.
refused-no-link-star-far = You're short of { $count ->
        [one] a Bug for { $numbers }
       *[other] Bugz for these: { $numbers }
    }. A ★ in the Colony can be any number, but this link doesn't fit beside one. Swap in a number that you can see.

## A sequence has nowhere to go

refused-no-link-run-loose = That doesn't join the Colony yet. Start with a Bug that is { $step } more or { $step } less than a Colony number.
refused-no-link-run-cramped = There isn't room for that run beside the Colony's { $number }. Try a shorter one, or one Bug at a time.
refused-no-link-run-apart = That run needs these from the Colony: { $numbers }. They aren't in the right places for it, so try a shorter run, or one Bug at a time.

## The link is there, but not as the player asked for it

refused-no-link-spot-unknown = There's no spot { $spot }: they go from A to { $last }, and change after every link. /board `spots` shows them, or leave the spot out and I'll find a place.
refused-no-link-spot-touches = Spot { $spot } touches { $others }, which your calculation doesn't use. Pick another spot, or leave it out and I'll find a place.
refused-no-link-spot-unfit = That link doesn't fit at { $spot }. Pick another spot, or leave it out and I'll find a place.
refused-no-link-marked-absent = Square brackets mean a Colony Bug, but the Colony has no { $number }. Send it again without them.
refused-no-link-marked-unfit = That doesn't fit if the Colony has to give { $numbers }. Send it again without the square brackets, and I'll find a place.
refused-no-link-no-star = There's no ★ to name just now. Send the calculation on its own.
refused-no-link-star-unused = You said that the ★ is { $numbers }, but that isn't in your calculation. Just write the number where the ★ goes, and I'll do the rest.
refused-no-link-star-unfit = That doesn't fit with a ★ as { $numbers }. Send the calculation on its own, and I'll find a place.

## The opening race

refused-no-link-race-short = The first link needs at least two of your Bugz. Send two numbers that follow each other.
refused-no-link-race-missing = You're short of { $count ->
        [one] a Bug for { $numbers }
       *[other] Bugz for these: { $numbers }
    }. Use only your own five Bugz, each just once.
refused-no-link-race-one-star = You're short of Bugz for these: { $numbers }. Your ★ can be only one of them. Use only your own five Bugz, each just once.
refused-no-link-race-no-star = You have no ★ to name. Send the calculation on its own.
refused-no-link-race-marked = There's no Colony yet, so send it again without the square brackets.
refused-no-link-race-spot = There are no spots yet: the first link goes in the middle. Send the calculation on its own.
