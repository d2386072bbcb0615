### PLYT.

game-plyt = PLYT
    .command = /plyt
    .about = Roll the dice, answer, and race up the mountain.
    .button = 🏔 PLYT
    .lobby =
        🏔 **PLYT**
        Roll the dice, answer, and race to the summit. Everyone picks their own level.

button-roll = 🎲 Roll
button-extra =
    +{ $dice } { $dice ->
        [one] die
       *[other] dice
    }: bonus { $bonus }
button-answer = ✏️ Answer
button-confirm = Yes, { $number }
button-hop = 👣 Hop { $count }
button-option = { $name } { $start } → { $end }
box-answer = Your answer
    .example = Just the number

## Prompts

plyt-standings = 🏔 { $squares } · summit { $summit }
plyt-roll = 👉 { $player }, your turn to /roll
plyt-roll-time =
    { $seconds ->
        [0] You'll have as long as you like to answer.
       *[other] You'll have { $seconds } seconds to answer.
    }
plyt-question =
    👉 { $player }, what is it?
    { $question }
plyt-count =
    👉 { $player }, how many dots?
    { $question }
plyt-choose =
    🃏 Check Point: { $card }.
    👉 { $player }, { $opponent ->
        [1] who moves?
       *[0] which square?
    }
    { $options }

## What happened

plyt-opening =
    🎲 Highest starts: { $rolls }. { $tied ->
        [1] { $first } goes first.
       *[other] A tie, so they roll again.
    }
plyt-right = ✅ { $player }: { $sum }. Forward { $master }, to square { $end }.
plyt-right-bonus = ✅ { $player }: { $sum }. Forward { $master } and a bonus of { $bonus }, to square { $end }!
plyt-hops = Count the hops: { $hops }!
plyt-hop = { $player }, tap for each hop, and count to **{ $count }**!
plyt-hopped = 🎉 { $hops }! You're on { $end }.
plyt-wrong = Good try, { $player }. You said { $given }, but { $sum }
plyt-late = ⌛ Not this time, { $player }. It was { $sum }
# Before a line of working that ends with the sum.
plyt-wrong-short = Good try, { $player }. You said { $given }.
plyt-late-short = ⌛ Not this time, { $player }.
plyt-wrong-computer = { $player } said { $given }, but { $sum }
plyt-late-computer = ⌛ { $player } is too slow: { $sum }

plyt-card =
    { $opponent ->
        [1] an opponent goes{" "}
       *[0] {""}
    }{ $way ->
       *[forward] forward { $master }
        [back] back { $master }
        [up] up a level
        [down] down a level
    }
plyt-used = 🃏 Check Point: { $card }. { $moved } moves from { $start } to { $end }.
plyt-put-aside =
    🃏 { $count ->
        [one] A card can't be used ({ $cards }).
       *[other] { $count } cards can't be used.
    }
plyt-chosen-for-you = ⌛ No choice came, so I made the best one.

## Refusals

refused-roll-first = There's no question yet. /roll the dice first.
refused-answer-first = You've rolled already. Type your answer, or ask for a /hint
refused-choose-first = First choose what the card does. Tap a button, or send /board to see them again.
refused-not-a-number = I need just one whole number, such as `12`. That didn't use up your turn.
refused-unreadable-answer-gap = Send just the number that goes in place of the `?`
refused-inconceivable = These dice can't make { $given }. Was it a slip of the finger? That didn't use up your turn, so try again.
refused-unconfirmed = Is **{ $number }** your answer?
refused-unconfirmed-withdrawn = All right, I won't count that. What's your answer?
refused-right-but-late = That's right, well done! It just came too late to count.
refused-counted = That was right, and it has counted already.
refused-which-option = Which one? Tap a button, or type one of these: { $options }
refused-dice-unreadable = Send /roll for your usual dice, /roll `+1` for one extra, or /roll `{ $usual }` for { $usual } in all.
refused-dice-too-few =
    Your level rolls at least { $fewest } { $fewest ->
        [one] die
       *[other] dice
    }. Just /roll, or add one with /roll `+1`
refused-dice-too-many =
    There are only six dice. { $extra ->
        [0] You use them all already, so just /roll
       *[other] The most that you can add is /roll `+{ $extra }`
    }
refused-dice-house-rule =
    This table has a house rule about extra dice. { $extra ->
        [0] There are none, so just /roll
       *[other] The most that you can add is /roll `+{ $extra }`
    }
