### /practice. A wrong try costs nothing here, and the words should never suggest that it does.
### Fluent lets no line start with *, hence the {""} before some bold text.

practice-which =
    {""}**Which game would you like to try?**
    There's no timer and no score. Take as long as you like.
practice-type = ✏️ Type my own
practice-level-kept = 🎚 Your next game will be at this level: **{ $level }**. /level changes it.
practice-hint =
    { $hinted ->
        [0] 💡 Hint
       *[other] 💡 More help
    }

## PLYT

practice-plyt-levels =
    {""}**PLYT practice.** What kind of question would you like?
    That's your **Standard**. Easy or hard, everyone climbs just as fast.
practice-level-count = Count dots
practice-level-add-2 = Add 2 dice
practice-level-add-3 = Add 3 dice
practice-level-times-2 = 2 times table
practice-level-times-5 = 5 times table
practice-level-times-7 = 7 times table
practice-level-multiply-2 = Multiply 2 dice
practice-level-multiply-3 = Multiply 3 dice
practice-level-bonds-10 = Bonds to 10
practice-level-subtract-2 = Subtract
practice-level-divide-all = Divide
practice-level-negative-1 = Negative numbers
practice-level-squares = Squares
practice-level-fractions = Fractions
practice-level-percent = Per cent
practice-level-solve = Equations

practice-roll = 🎲 Roll
practice-roll-extra = 🎲 Roll an extra die
practice-turn-card = Turn the card
practice-square = Square { $square }
practice-keep-climbing = Keep climbing
practice-answer-box =
    .title = PLYT practice
    .label = Your answer
    .example = Just the number
practice-square-box =
    .title = PLYT practice
    .label = Which square?
    .example = Its number

practice-plyt-start =
    You are **Red**, at the foot of the mountain. In a game, the first to the summit wins.
    Every turn starts with a roll. Go on!
practice-plyt-first = Here's your roll. Tap the answer, or type it.
practice-plyt-ask =
    { $bonus ->
        [0] Take your time.
       *[other] The extra die is worth { $bonus } more squares. Take your time.
    }
practice-plyt-dots = How many dots? `{ $dots }`
practice-plyt-no-number = I need a number for this one. Tap one, or type it.
practice-plyt-wrong = Not quite. In a game you'd just stay where you are. Here, have another go!
practice-plyt-right =
    ✅ Yes, `{ $solved }`!
    The black **Master** die shows { $master }, so you climb { $master }{ $bonus ->
        [0] {""}
       *[other] , plus a bonus of { $bonus }
    }. You reach **{ $end }**.
practice-plyt-gamble =
    { $room ->
        [0] Others can add extra dice for a bonus, but you already roll all six! Roll again.
       *[other] Now for the gamble. An **extra die** makes the question harder, but earns { $bonus } more squares. Try it!
    }
practice-plyt-check-point = That's a **Check Point**. Land on one, and you turn a card.
practice-plyt-card =
    {""}**Up a level!** You climb straight to a square that touches yours.
    Both { $first } and { $second } do, so you choose. Which one?
practice-plyt-carded =
    ✅ Up you go, to **{ $end }**.
    Other cards go down, forward or back. One with a **?** moves an opponent instead.
    That's the whole game!
practice-plyt-onward = On to the summit! Your usual dice, or an extra one for a bonus?
practice-plyt-summit = **You're on the summit!** Roll again for a new climb.
practice-plyt-real = Ready for a real game? Send /plyt.

## Colonyz. A step has .ask, .right and, if it can take several links, .more.
## A message for one kind of link, such as practice-link-full, comes before the step's own.

practice-colonyz-levels =
    {""}**Colonyz practice.** What kind of link would you like to make?
    {""}**Count** up or down: `2 3 4`
    {""}**One function**, with one sign: `3 + 2 = 5`
    {""}**Full**, with two signs or more: `2 × 6 = 4 × 3`
practice-level-seq1 = Count in 1s
practice-level-seq2 = Count in 2s
practice-level-seq3 = Count in 3s
practice-level-one = One function
practice-level-full = Full

practice-flip-button = Flip { $count }
practice-flip-again = Flip again
practice-stop = Stop here
practice-again = Start this turn again
practice-puzzle-button = Another puzzle
practice-sequence-box =
    .title = Colonyz practice
    .label = Your run
    .example = Numbers with spaces between
practice-one-box =
    .title = Colonyz practice
    .label = Your link
    .example = Like 3+2=5
practice-full-box =
    .title = Colonyz practice
    .label = Your link
    .example = Like 2x6=4x3

practice-flipped = Flipped: `{ $faces }`
practice-linked =
    ✅ `{ $link }` links { $count ->
        [one] a Bug
       *[other] { $count } Bugz
    }.
practice-star-stood = The ★ stood for { $number }.
practice-all-at-once = That link is too long for me to remember here. Start again, and send all your links together, with `;` between them.
practice-colonyz-real = Ready for a real game? Send /colonyz.

practice-race =
    .ask =
        🏁 A game starts with a **race**: be first to make a link from some of your own five Bugz.
        Tap the sum that's true, or type your own. In a game, you type it.
    .right = 🐞 **Bugz!** You start the **Colony**. From now on, players take turns.
practice-race-sequence =
    .ask =
        🏁 A game starts with a **race**: be first to make a link from some of your own five Bugz.
        Tap two Bugz that count in { $step }s, then shout **Bugz!**

practice-link =
    .right = You say the calculation, and I find the place. Link all your Bugz to win.
practice-link-sequence =
    .ask =
        The Bugz already down are the **Colony**. Join yours to it by counting in { $step }s from one of its numbers.
        Tap a Bug that is { $step } more or { $step } less than a Colony number.
    .right = You tap a Bug, and I find the place. Link all your Bugz to win.
practice-link-one =
    .ask =
        The Bugz already down are the **Colony**. Join yours to it with a sum that uses one of its numbers.
        Tap the one that's true, or type your own.
practice-link-full =
    .ask =
        The Bugz already down are the **Colony**. Join yours to it with a sum that has two signs or more, and one of its numbers.
        Tap the one that's true, or type your own.

practice-touch =
    .ask =
        Here's a puzzle. `{ $bait }` is true, and the Colony has a 5.
        But is there room? Try it and see.
    .met = That's the **touch rule**: use every Colony number that your Bugz touch. Can you mend it?
    .right =
        That's the **touch rule**: your link uses every Colony number that it touches.
        A number that is **open alone** can be used by itself. A pair that is **open together** must both be used.
practice-touch-sequence =
    .ask = Runs can go **down** too. Count back in { $step }s from the Colony's 8.
    .right = Players who make sums must use every number that their Bugz touch. That's the **touch rule**, and your runs don't have it.

practice-spares =
    Now the gamble. **You** choose how many Bugz to flip.
    You have 1 **Spare**, so you must link all but one. Link too few, and they all go back!
    Play safe, or be bold?
practice-flip =
    .ask = You flipped { $flipped } and have 1 Spare, so **link { $needed }**.{ $needed ->
        [one] {""}
       *[other] {" "}You can make more than one link.
    }
    .more = Not safe yet: **link { $needed } more**. You can build on the Bugz you just laid.
    .right =
        That's enough, so { $kept ->
            [one] it stays
           *[other] those { $kept } stay
        } in the Colony. { $spare ->
            [0] You didn't even need your Spare!
           *[other] Your Spare goes back in your set.
        }
    .lost =
        You needed { $needed } more, so **all { $flipped } go back**{ $kept ->
            [0] {""}
           *[other] , even what you had laid
        }.
        That's the gamble, and it happens to everyone. You'd flip again on your next turn.

practice-star =
    .ask = You flipped the **★**! It can be any number you like. Link it: just write the number you need.
    .right = After your turn, anyone can link to the ★ and give it a new number. That's the whole game!

practice-star-sequence =
    .ask = You flipped the **★**! It can be any number. Tap it, and it becomes the one you need.

practice-puzzle-sequence =
    .ask = A bigger Colony! Tap a Bug that joins it.
practice-puzzle =
    .ask = A bigger Colony! Make any link: tap one, or find your own.
    .right =
        { $spare ->
            [0] That's every one of them!
           *[other] Nicely found.
        }
