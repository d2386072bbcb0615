### PLYT in a sprint or as homework.

button-stream-pass = Pass
button-stream-dice =
    🎲 { $dice ->
        [0] Next: usual dice
        [one] Next: +{ $dice } die
       *[other] Next: +{ $dice } dice
    }

## Prompts

stream-sprint = 🏔 Every right answer climbs. A slip after a real try costs nothing, but a rushed guess loses your grip.
stream-homework = 📚 There's no timer, and you can /stop and carry on later. These questions are chosen for you, not rolled: the tricky ones come back.
stream-climbed = 🏔 Climbed: { $gained }
stream-progress = 📚 { $number } of { $count }
stream-progress-back = 📚 { $number } of { $count } · 🔁 This one is back for another go.
stream-rushed = 🐢 That one went by too quickly to count. There's no hurry: a real try counts, even if it's wrong.
stream-left =
    ⏱ { $minutes ->
        [0] Under a minute
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    } left
stream-slipping =
    🧗 Take your time. { $count ->
        [one] One right answer gets
       *[other] { $count } right answers get
    } your grip back, and then you climb on.
stream-at-stake = 🎲 For a bonus of { $bonus }:
stream-question = 👉 { $question }
stream-count =
    👉 How many dots?
    { $question }

## What happened

stream-right = ✅ { $sum }
stream-forward =
    ✅ { $sum }. Forward { $master }{ $bonus ->
        [0] .
       *[other] {" "}and a bonus of { $bonus }!
    }
stream-gripped = ✅ { $sum }. You have your grip back!
stream-wrong = Good try. You said { $given }, but { $sum }
stream-passed = That's all right. It was { $sum }
# Before a line of working that ends with the sum.
stream-wrong-short = Good try. You said { $given }.
stream-passed-short = That's all right. Here is how it goes.
stream-dice =
    🎲 { $dice ->
        [0] After this one, you're back to your usual dice.
       *[other] After this one, a right answer gets a bonus of { $bonus }, but any miss loses your grip.
    }
stream-set-aside = That { $given } came very quickly, so I haven't counted it for this question. If it's your answer, send it again.
stream-pass-aside = That came very quickly, so I haven't passed this question too.

## The last message

stream-finished = 🎉 That's your homework done: { $count } of { $count }!
stream-time = 🏁 Time's up!
stream-closed = 📚 This homework has closed.
stream-stopped-homework = 📚 You've done { $done } of { $count }, and it's saved. To carry on, send /homework
stream-stopped-sprint = 🏔 You've stopped, and your climb still counts. To carry on while there's time, tap **Start** on the sprint again.
stream-tried = Well done for sticking with it.
stream-got-right = You got { $right } right.
stream-got-up =
    You got { $right } right, and climbed { $gained } { $gained ->
        [one] square
       *[other] squares
    }.
stream-mended =
    You cracked { $count } tricky { $count ->
        [one] question
       *[other] questions
    }.

## Refusals

refused-dice-homework = There's no need to roll: homework's questions are chosen for you. Just send your answer.
