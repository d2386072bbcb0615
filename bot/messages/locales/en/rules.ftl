### /rules. A page is three or four short lines. A picture's caption (rules-eg-…) has no full stop,
### and about 70 characters at most. Fluent lets no line start with *, hence each {""}.

rules-which =
    {""}**Which game would you like to learn?**
    {""}**PLYT**: roll dice, answer, and climb a mountain.
    {""}**Colonyz**: link number Bugz together with calculations.
    In both, you choose your own level, so anyone can win.
rules-heading = **{ $title }** ({ $number } of { $pages })
rules-back = ‹ Back
rules-next = Next ›
rules-try = Try it
rules-games = Both games

## PLYT

rules-plyt = PLYT
    .start = Ready? Send /plyt to open a game.
rules-plyt-aim =
    First to the summit wins. On your turn, roll the dice and answer. You have one try, and usually 30 seconds.
    Right? Climb as many squares as the black **Master** die shows.
    Wrong or late? You just stay where you are.
    .title = Climb the mountain
rules-plyt-standards =
    Your **Standard** is your kind of question: count dots, one times table, or add or multiply 2 to 6 dice.
    Everyone picks their own with /level.
    Easy or hard, you climb by the Master. That keeps it fair.
    .title = Choose your Standard
rules-plyt-more-standards =
    I add some Standards of my own: adding a fixed number, number bonds, subtracting, dividing and negative numbers.
    You still climb by the Master.
    When you divide, the Master lies face down. Work out what it shows!
    .title = More Standards
rules-plyt-advanced-standards =
    For 13 and over I add four more of my own: squares and roots, fractions, percentages and equations.
    You still climb by the Master. Except in a square, it lies face down until you answer.
    Each extra die adds another part to work out.
    .title = Standards for 13 and over
rules-plyt-bonus =
    Before you roll, you may add **extra dice**, up to six dice in all.
    Get it right, and each extra die is worth **4 more squares**.
    But the question is harder, and a wrong answer climbs nothing.
    .title = Go for a bonus
rules-plyt-cards =
    Land on a **Check Point** and you turn a card.
    It moves you forward or back by the Master you just rolled, or up or down a level.
    Where two squares touch yours, you choose.
    .title = Check Point cards
rules-plyt-more-cards =
    A card with a **?** moves an opponent instead, and you choose who.
    If a card lands anyone on a Check Point, turn another.
    No card can take anyone onto the summit or off the mountain. Turn the next one instead.
    .title = More about cards

rules-eg-count = Count: say how many dots, and climb { $climb }
rules-eg-times = Times 6: one die is always 6. Climb { $climb }
rules-eg-add = Add 3: add three dice. Climb { $climb }
rules-eg-multiply = Multiply 2: multiply two dice. Climb { $climb }
rules-eg-bonds = Bonds 10: what makes 10? Climb { $climb }
rules-eg-subtract = Subtract 2: take the smaller die away. Climb { $climb }
rules-eg-divide = Divide 6: the answer is the Master. Climb { $climb }
rules-eg-negative = Negative 1: count back past zero. Climb { $climb }
rules-eg-squares = Squares: the Master times itself. Climb { $climb }
rules-eg-fractions = Fractions: one part is the Master. Climb { $climb }
rules-eg-percent = Percent: 5% is the Master. Climb { $climb }
rules-eg-solve = Solve: x is the Master. Climb { $climb }
rules-eg-usual = Your usual two dice. The Master is { $master }, so climb { $climb }
rules-eg-bonus = One extra die: { $master } and a bonus of 4, so climb { $climb }
rules-eg-forward = Forward by the Master: from { $start } to { $end }
rules-eg-back = Back by the Master: from { $start } to { $end }
rules-eg-up = Up a level: from { $start } to { $end } or { $other }
rules-eg-down = Down a level: from { $start } to { $end } or { $other }
rules-eg-hinder = A ? card can send the leader back
rules-eg-help = Sometimes it makes you help someone
rules-eg-chain = { $end } is a Check Point too: turn another card
rules-eg-summit = Forward { $master } is the summit, so this card is put aside

## Colonyz

rules-colonyz = Colonyz
    .start = Ready? Send /colonyz to open a game.
rules-colonyz-aim =
    You have 25 number **Bugz**, face down. First to link them all to the **Colony** wins.
    On your turn, flip some over. Make a calculation from your Bugz and the Colony's, like `2 + 5 = 7`.
    Just type it. I'll find the place.
    .title = Link all your Bugz
rules-colonyz-links =
    Everyone picks their own **Calculation** with /level.
    {""}**Sequence**: count up or down in equal steps.
    {""}**One function**: an equation with just one of `+ − × ÷`.
    {""}**Full**: an equation with two or more.
    .title = Three kinds of link
rules-colonyz-touch =
    Your new Bugz go down together, touching the Colony.
    {""}**Every Colony number they touch must be in your calculation**, once.
    A number that is **open alone** can be touched by itself: in the picture, a dot has just one line to it. A pair that is **open together** shares a dot, so use both.
    Sequences don't have this rule.
    .title = The touch rule
rules-colonyz-spares =
    You choose how many to flip. Then link all but your **Spares**, in as many links as you like. You usually have 90 seconds.
    Here Red flipped 4 and has 1 Spare, so must link 3.
    Link too few, and **all** of that turn's Bugz go back. That's the gamble!
    .title = Spares and the gamble
rules-colonyz-star =
    Your **★** can be any whole number, from 0 to 9999. Just write the number you want.
    It stays that number until your turn ends.
    After that, anyone who links to it can make it a new number.
    .title = The ★ is wild
rules-colonyz-bans =
    {""}**No multiplying by 1**, and **no mirror images**, with the same sum on both sides.
    If a link isn't allowed, I'll tell you why. It costs you only time, so try another.
    .title = Two things you can't do
rules-colonyz-race =
    To begin, everyone flips 5. Make your kind of link from your own Bugz. Here Red could send `3 + 2 = 5`.
    The quickest link starts the Colony. Then you take turns.
    .title = The opening race

rules-eg-count-up = Sequence 1: up in ones from the Colony's 2
rules-eg-count-down = Sequence 3: down in threes from its 9
rules-eg-one = One function: 3 and 2 join the Colony's 5
rules-eg-full = Full: two signs, and the Colony's 6
rules-eg-alone = The new Bugz touch only the 5
rules-eg-touching = The 3 also touches a 9, which isn't used
rules-eg-both = The 4 touches a 5 and a 9, and uses both
rules-eg-exempt = A sequence may touch other numbers
rules-eg-star = You lay your ★ as a 5
rules-eg-star-again = Later, someone links to a ★ and makes it 12
rules-eg-times-one = It multiplies by 1
rules-eg-not-times-one = The same Bugz, used another way
rules-eg-mirror = The sides are mirror images
rules-eg-not-mirror = Two different ways to make 11
