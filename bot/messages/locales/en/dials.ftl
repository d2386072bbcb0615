### What can be chosen. A dial's value is its button; `.ask` explains it; the rest are its choices.

dial-suggested = For an even game, try { $value }.
level-locked = 🔒 Chosen for you by a teacher or parent: { $levels }
refused-level-locked = That part of your level stays as it is for now. If it feels too easy or too hard, do tell your teacher or parent.

dial-standard = Questions
    .ask = Which kind of question?
    .count = count the dots
    .times = { $n } times table
    .times-group = times tables…
    .times-ask = Which times table?
    .add = add { $n } dice
    .add-group = adding dice…
    .add-ask = How many dice to add up?
    .multiply = multiply { $n } dice
    .multiply-group = multiplying…
    .multiply-ask = How many dice to multiply? They go up to 12.
    .plus = adding { $n }
    .plus-group = +1, +2, +3…
    .plus-ask = Which number to add every time? Adding 2 asks `7 + 2`.
    .bonds = bonds to { $n }
    .bonds-group = bonds…
    .bonds-ask = Number bonds to which total? Bonds to 10 asks `7 + ? = 10`.
    .subtract =
        { $n ->
            [2] subtract 2 dice
           *[other] + and − { $n } dice
        }
    .subtract-group = subtracting…
    .subtract-ask = How many dice? Two ask `9 − 4`, and three ask `5 + 8 − 6`. It never goes below zero.
    .divide = divide by { $n }
    .divide-all = divide by any
    .divide-group = dividing…
    .divide-ask = Divide by which number? Dividing by 6 asks `42 ÷ 6`, and the answer is how far you climb.
    .negative =
        { $n ->
            [1] back past zero
            [2] from below zero
           *[3] multiply negatives
        }
    .negative-group = negatives…
    .negative-ask =
        Which step with negative numbers?
        Back past zero: `3 − 8`
        From below zero: `−3 + 8`
        Multiply negatives: `−3 × 8`
    .advanced-group = x², ¾, %, 3x…
    .advanced-ask =
        These suit ages 13 and over. Which would you like?
        Squares and roots: `7²`, `√49`
        Fractions: `3/4 of 48`
        Percentages: `35% of 60`
        Equations: `3x + 4 = 19`
    .squares = squares and roots
    .fractions = fractions
    .percent = percentages
    .solve = equations
    .lesson = the lesson's level
    .own = everyone's own level
dial-advanced = PLYT, for 13 and over: squares, fractions, percentages or equations
dial-bonus = Bonus
    .ask = How many bonus squares for each extra die? A bigger bonus helps a beginner keep up.
    .number = bonus { $n }
dial-boost = Boost
    .ask = House rule: how many more squares for every right answer?
    .number =
        { $n ->
            [0] no boost
           *[other] boost { $n }
        }

dial-calculation = Links
    .ask =
        Which kind of link?
        Sequences: `2 3 4`
        One function: `3 + 2 = 5`
        Full: `2 × 6 = 4 × 3`
    .sequence = steps of { $n }
    .sequence-group = sequences…
    .sequence-ask = Count up or down in steps of how many?
    .one = one function
    .full = full
    .lesson = the lesson's level
dial-spares = Spares
    .ask = Spares are flipped Bugz that you may leave unlinked. More Spares make it easier.
    .number =
        { $n ->
            [0] no Spares
            [one] 1 Spare
           *[other] { $n } Spares
        }
dial-bugz = Bugz
    .ask = How many Bugz to start with? The full set is 25, and fewer make a shorter way to win. You can also type any number from 6, such as `bugz 14`, after the command.
    .number = { $n } Bugz

dial-timer = Timer
    .ask = How long to answer? You can also type any time from 10 to 600 seconds, such as `timer 45`, after the command.
    .number = { $n } seconds
    .off = no timer
    .table = table's timer
dial-colour = Colour
    .ask = Which colour?
    .red = 🔴 Red
    .blue = 🔵 Blue
    .green = 🟢 Green
    .yellow = 🟡 Yellow
    .purple = 🟣 Purple
    .orange = 🟠 Orange
dial-skill = Skill
    .ask = How well should it play?
    .easy = easy
    .medium = medium
    .hard = hard

dial-wait = Waiting
    .ask = How long to wait for a player to roll or flip? With no skipping, a game can last for days.
    .number = skip after { $n } s
    .off = no skipping
    .days = over days
dial-hints = Hints
    .ask = May players ask for hints?
    .on = hints on
    .off = hints off
dial-climb = Mountain
    .ask = The short climb is only the top two levels, and takes about a third of the time.
    .full = full climb
    .short = short climb
dial-extra = Extra dice
    .ask = House rule: limit the extra dice, so that an easy level with many dice can't run away with the game.
    .any = any extra dice
    .number =
        { $n ->
            [0] no extra dice
            [one] up to 1 extra die
           *[other] up to { $n } extra dice
        }
dial-flips = Flipping
    .ask = House rule: limit how many Bugz can be flipped in a turn.
    .any = flip any number
    .number = flip up to { $n }
dial-padding = Padding
    .ask = House rule: ban padding, such as `5 = 5 + 1 − 1`, `× 0` and `÷ 1`.
    .allowed = padding allowed
    .banned = no padding
