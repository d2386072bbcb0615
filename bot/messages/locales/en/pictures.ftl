## Words in pictures. Keep them short: longer ones are drawn smaller.

picture-turn = { $name } to play
picture-question = { $name }, work it out
picture-count = { $name }, how many?
picture-over = Game over
picture-wins =
    { $count ->
        [1] { $name } wins!
        [2] { $name } and { $other } win!
       *[other] { $count } winners!
    }
picture-die-master = Master
picture-die-fixed = Fixed
# A card has two lines, each with room for about ten letters.
picture-card-way =
    { $way ->
        [forward] Forward
        [back] Back
        [up] Up
       *[down] Down
    }
picture-card-amount =
    { $way ->
        [forward] { $master }
        [back] { $master }
       *[other] a level
    }
picture-race = Who can make a link first?
picture-flipped = Computer flipped
picture-link =
    { $needed ->
        [0] Enough linked
       *[other] Link { $needed } more
    }

## Alt text, a sentence at a time.

alt-player = { $name } ({ $hue })
alt-winner = { $name } wins.
alt-turn = { $name } to play.
alt-mountain = A mountain with its summit at { $summit }.
alt-question = Dice: { $question }
alt-answered = Last dice: { $question }.
alt-count = The Master die, with dots to count: { $dots }.
alt-at-foot = { $name } is at the foot.
alt-at-summit = { $name } is on the summit.
alt-on-square = { $name } is on { $square }.
alt-path =
    { $start ->
        [0] { $name } moved from the foot to { $end }.
       *[other] { $name } moved from { $start } to { $end }.
    }
alt-card = Card: { picture-card-way } { picture-card-amount }.
alt-card-opponent = Card for an opponent: { picture-card-way } { picture-card-amount }.
alt-squares = It can lead to: { $squares }.
alt-colony =
    { $count ->
        [0] The race to start the Colony.
       *[other] A Colony of { $count } Bugz.
    }
alt-flipped = { $name } has flipped { $faces }.
alt-played = { $name } flipped { $flipped } and linked { $kept }.
alt-played-none = { $name } flipped { $flipped }, and all went back.
alt-needed = { $needed } more must be linked.
alt-spots = Empty places are lettered { $letters }.
alt-newest = Newest link: { $calculation }.
alt-star = ★ stood for { $number }.
alt-provisional =
    { $count ->
        [one] 1 Bug is not safe yet.
       *[other] { $count } Bugz are not safe yet.
    }
alt-open = Open to link to: { $faces }.
alt-left = { $name } has { $left } left.
alt-sheet = { $title }.
alt-example = { $caption }.
alt-counter-example = Not allowed: { $caption }.
