### NumBugz Colonyz.

game-colonyz = Colonyz
    .command = /colonyz
    .about = Link your number Bugz to the Colony with calculations.
    .button = 🐞 Colonyz
    .lobby =
        🐞 **NumBugz Colonyz**
        Link all your Bugz to the Colony with calculations. Everyone picks their own level. New to it? Tap Practice first.

button-link = ✏️ Type a link
button-undo = ↩️ Undo
button-done = ✅ Done
button-give-up = Give up this turn
button-give-up-sure = Yes, give up
button-shout = { $name }: Bugz!
button-shout-run = Bugz! { $run }
button-start-again = Start again
box-link = Your link
    .example = Such as { $example }
box-flip = How many Bugz?
    .title = Flip from 1 to { $most } Bugz
    .example = Such as 4

## Prompts

said-to = { $player }: { $said }
colonyz-standings = 🐞 Bugz left: { $left }
colonyz-flipped = Flipped: { $faces }
colonyz-race =
    🏁 **The race!**{ $new ->
        [1] {" "}Be first to make a link from some of your own five Bugz.
       *[0] {""}
    }
colonyz-race-how =
    .type = Send a sum like `{ $example }`
    .tap = Tap a run like `{ $example }`. Two Bugz are enough.
colonyz-star = A ★ can be any number.
colonyz-race-hand = { $player } ({ $level }) { $hand }
colonyz-race-title = The race: use your own five Bugz
colonyz-tap = Tap Bugz that count in { $step }s, then shout **Bugz!**
colonyz-tapped = So far: `{ $faces }`
colonyz-tap-again = `{ $faces }` doesn't count in { $step }s. Have another go!
colonyz-flip = 👉 { $player }, your turn. How many Bugz will you /flip?
colonyz-flip-how =
    { $spares ->
        [0] You must link them all
        [one] You must link all but 1
       *[other] You must link all but { $spares }
    }{ $seconds ->
        [0] , with no timer.
       *[other] , in { $seconds } seconds.
    }
colonyz-link =
    👉 { $player }, { $needed ->
        [0]
            { $made ->
                [0] link what you can, then /done
               *[other] you've linked enough! Link more, or keep them with /done
            }
       *[other]
            { $made ->
                [0] link at least **{ $needed }**.
               *[other] link at least **{ $needed }** more.
            }
    }
colonyz-how =
    .sequence = Tap a Bug that is { $step } more or { $step } less than a Colony number.
    .one = Send a sum with one sign, like `{ $example }`
    .full = Send a sum with two signs or more, like `{ $example }`
colonyz-touch = Use your Bugz and one number that is **open alone**, or both of a pair that is **open together**.
colonyz-give-up =
    Give up this turn? Every Bug that you flipped goes back, even any that you have linked.
    To carry on instead, just make a link.

## What happened

colonyz-opened = 🐞 **Bugz!** { $player } starts the Colony: { $links }
colonyz-computer-flipped = { $player } flipped `{ $faces }`
colonyz-linked = 🔗 { $player }: { $links }
colonyz-stars = { $link } (★ = { $stars })
colonyz-undone = ↩️ { $link } is taken back.
colonyz-dealt-again = 🔄 Everyone flips a new five.
colonyz-safe =
    ✅ { $late ->
        [1] Time's up, and that was enough.{" "}
       *[0] {""}
    }{ $player } linked { $linked } of { $flipped }{ $left ->
        [0] , and has none left!
       *[other] , and has { $left } to go.
    }
colonyz-passed = { $player } linked none of { $flipped }, and still has { $left } to go.
colonyz-lost =
    { $late ->
        [1] ⌛ Time's up.
       *[0] Not this time.
    } { $player } linked { $linked } but needed { $needed }, so { $flipped ->
        [one] that Bug goes
       *[other] those { $flipped } Bugz go
    } back.
colonyz-missed =
    💡 { $linked ->
        [0] One that was there
       *[other] One more was there
    }: { $link }
colonyz-stalemate = The Colony has stopped growing, so whoever has linked the biggest share of their Bugz wins.

## Refusals

refused-race-first = The race comes first! Send a calculation made from your five Bugz.
refused-one-opening = The race takes just one calculation, so I used your first.
refused-race-over = The race is over. /board shows where things stand.
refused-flip-first = /flip some Bugz first.
refused-already-flipped = You've flipped already. Send a link, or /done to end your turn.
refused-nothing-to-undo = You haven't linked anything this turn, so there's nothing to take back.
refused-flip-how-many = How many? Send a number from 1 to { $most }, such as /flip `{ $most ->
        [1] 1
       *[other] 2
    }`
refused-flip-too-many = You have only { $most } left. Flip { $most } or fewer.
refused-flip-house-rule = This table has a house rule: flip { $most } or fewer.
