### What the reader could not make out. None of it costs the player their turn.

refused-unreadable-too-long = That's too long for me. Keep it to { $most } characters and try again.

## Answers in PLYT

refused-unreadable-answer-unsure = { refused-unconfirmed }
refused-unreadable-answer-working = That looks like working, so I haven't counted it. If **{ $number }** is your answer, send just the number.
refused-unreadable-answer-apart = Is that **{ $number }**, or the separate numbers `{ $apart }`? Send one number, with no gaps.
refused-unreadable-answer-several = I can see more than one number there. Send just your answer, in digits.
refused-unreadable-answer-sum = What does that make? Send just the number.
refused-unreadable-answer-not-whole = The answer is a whole number. Try again, with just its digits.
refused-unreadable-answer-too-big = No dice could make a number that big! Try again.

## Links in Colonyz

refused-unreadable-nothing = I can't see a calculation there. Type a sum like `3 + 2 = 5`, or a run like `2 3 4`.
refused-unreadable-muddle = I can't follow that one. Type a sum like `3 + 2 = 5`, or a run like `2 3 4`.
refused-unreadable-too-many = That has { $count } numbers, and a link can have { $most } at most. Try two shorter links.
refused-unreadable-too-big = Numbers only go up to { $most }, even for a ★. Is a space or a sign missing?
refused-unreadable-power = Powers aren't part of this game. Use `+ − × ÷`, so 3 squared is `3 × 3`.
refused-unreadable-not-whole = Bugz are whole numbers. For a fraction, divide two of them, like `1 ÷ 2`.
refused-unreadable-point = Bugz are whole numbers, so `{ $written }` can't be one. For two Bugz, put a sign between them (`{ $first } × { $second }`), or a space in a run (`{ $first } { $second }`).
refused-unreadable-negative = No Bug is below zero, so `−` needs a number before it, like `8 − 3`.
refused-unreadable-star = Write the number that the ★ stands for in its place. I'll see that it's the ★.
refused-unreadable-blank = There's a gap to fill in. Work out the missing number, then send the whole sum.
refused-unreadable-word = I don't know “{ $word }” in a calculation. Send it again with just numbers and `+ − × ÷ =`.
refused-unreadable-symbol = I don't know what `{ $symbol }` means there. Send it again with just numbers and `+ − × ÷ =`.
refused-unreadable-times-or-divide = Do you mean to multiply (`{ $first } × { $second }`) or to divide? Send it again with `×` or `÷`.
refused-unreadable-two-readings =
    That can be read in two ways. Send the one that you mean:
    `{ $first }`
    `{ $second }`
refused-unreadable-run-or-sum = Is that a run or a take-away? For a run, send `{ $run }`. For a take-away, finish it: `{ $sum } = …`
refused-unreadable-no-equals = Nearly! Say what it makes too: `{ $sum } = …`
refused-unreadable-two-equals = A link has just one `=`. To make two links, put `;` between them.
refused-unreadable-two-spots = A link goes in one place. Choose **{ $first }** or **{ $second }** and send it again.
refused-unreadable-brackets = The brackets don't pair up. Each `(` needs its `)`, on the same side of the `=`.
refused-unreadable-no-sign = There's no sign between `{ $first }` and `{ $second }`. Put one in, or close the gap if they are one number.
refused-unreadable-no-number = The `{ $sign }` needs a number on each side. Fill the gap and send it again.
refused-unreadable-no-signs =
    Your links are sums, so `{ $run }` needs signs and an `=`, like { $level ->
        [full] `2 × 6 = 4 × 3`
       *[one] `3 + 2 = 5`
    }.
