### Help with PLYT's dice. Each method has three hints: .idea, .start and .finish.
### No hint may hold the answer, in figures or in words: mind "one" for 1 × 1, "ten" for 6 + 4.
###
### $kept stays whole, while $other is counted on or split into $part and $rest.
### $first is the first step and $reached its value. $done is every step but the $last, worked out.
### A method of one step also has a .working, shown after a wrong or late answer.
### $easier is a calculation to lean on, and $known is that calculation worked out.

dice-working = One way: { $steps }
dice-working-so = { $steps }, so { $whole }
dice-skip-ones = Multiplying by 1 changes nothing, so leave out any 1.
dice-by-place = Take it in pieces, then add them up: { $parts }

## Counting

dice-dots-single =
    .idea = Touch each dot, and count out loud as you go.
    .start = Put up a finger for each dot. How many fingers are up?
    .finish = Which number do you say first when you count?
dice-dots-few =
    .idea = { dice-dots-single.idea }
    .start = { dice-dots-single.start }
    .finish = Touch the dots and count with me: { $counted }… What do you say for the last dot?
dice-dots-many =
    .idea = { dice-dots-single.idea }
    .start = Cover 5 dots, a whole handful. Say “5”, then count on for the dots that are left.
    .finish = { dice-dots-few.finish }

## Adding two dice

dice-one-more =
    .idea = Adding 1 takes you to the very next number.
    .start = Picture a number line. Stand on { $kept } and hop forward once.
    .finish = When you count, which number comes straight after { $kept }?
    .working = It is the number after { $kept }, so { $whole }
dice-count-on =
    .idea = **Count on.** Start from the bigger number, { $kept }.
    .start = Keep { $kept } in your head and put up { $other } fingers. Count on, a finger at a time.
    .finish = Count with me: { $counted }… What do you say for the last finger?
    .working = Count on from { $kept }… { $counted }. So { $whole }
dice-both-hands =
    .idea = It is a **double**: the same number twice. Your hands can help.
    .start = Put up { $kept } fingers on each hand, and count them all.
    .finish = Start from your first hand and count on: { $counted }… What comes next?
    .working = Double { $kept }, so { $whole }
dice-add-ten =
    .idea = **Adding 10** changes only the tens. The ones stay as they are.
    .start = Picture a hundred square. Find { $kept }, then go down a row.
    .finish = Keep the ones digit of { $kept }, and give it an extra ten. Which number is that?
    .working = { $kept } with an extra ten: { $whole }
dice-near-double =
    .idea = It is **nearly a double**: { $other } is just 1 more than { $kept }.
    .start = Work out { $first } first. Then add the extra 1.
    .finish = { $done }. Now the extra 1… { $last }
dice-make-ten =
    .idea = **Make a ten.** How many more does { $kept } need to reach 10?
    .start = Split { $other } into { $part } and { $rest }. Start with { $first }.
    .finish = { $done }. There is still { $rest } to add: { $last }
dice-tens-and-ones =
    .idea = **Split** { $other } into a ten and some ones.
    .start = { $other } is 10 and { $rest }. Start with { $first }, and save the 10 for last.
    .finish = { $done }. Now the 10… { $last }

## Multiplying two dice

dice-all-ones =
    .idea = Multiplying is not adding. Read × as “lot of”.
    .start = Picture a plate with a cake on it. There are no other plates. How many cakes?
    .finish = Multiplying by these dice changes nothing. What does the black die show?
    .working = Multiplying by 1 changes nothing: { $whole }
dice-times-one =
    .idea = Think about **multiplying by 1**. What does it do to a number?
    .start = Picture just 1 bag of marbles. The biggest die says how many are in the bag.
    .finish = Multiplying by 1 changes nothing. Which die is not a 1?
    .working = { dice-all-ones.working }
dice-double =
    .idea = Multiplying by 2 is **doubling**.
    .start = Picture 2 boxes with { $kept } in each. How many is that altogether?
    .finish = To double { $kept }, add it to itself: { $last }
    .working = Double { $kept }, so { $step }
dice-tens =
    .idea = Multiplying by 10 makes **tens**. How many tens do you have?
    .start = Count in tens, { $kept } times. Keep track on your fingers.
    .finish = Move { $kept } a place to the left, and fill the empty ones place with a 0.
    .working = That is { $kept } tens: { $whole }
dice-double-and-add =
    .idea = For 3 lots of { $kept }, **double it, then add another lot**.
    .start = Double first: { $first }. Then add another { $kept }.
    .finish = { $done }. Now the third lot: { $last }
dice-double-twice =
    .idea = To multiply { $kept } by 4, **double it, then double again**.
    .start = Start with { $first }. Then double what you get.
    .finish = { $done }. Double again: { $last }
dice-double-thrice =
    .idea = To multiply { $kept } by 8, **double, double and double again**.
    .start = { $first } is { $reached }. That is the first double. Do two more.
    .finish = { $done }. Double once more: { $last }
dice-half-of-ten =
    .idea = 5 lots of { $kept } is **half of 10 lots**.
    .start = Work out { $first } first. Then halve it.
    .finish = { $done }. Now halve it: { $last }
dice-ten-less-one =
    .idea = 9 lots of { $kept } is **nearly 10 lots**.
    .start = Work out { $first } first. That is one { $kept } too many.
    .finish = { $done }. Take one { $kept } away: { $last }
dice-split =
    .idea = **Split** the { $other } into { $part } and { $rest }. Those tables are easier.
    .start = Work out { $first }, then `{ $rest } × { $kept }`, and add the two together.
    .finish = { $done }. Now add { $rest ->
        [1] one more { $kept }
       *[other] them
    }: { $last }

## Three or more dice

dice-round-pair =
    .idea = **Pair the easy ones.** Any order works. Which two dice make a number ending in 0?
    .start = Start with { $first }, which is { $reached }. Then bring in the other dice.
    .finish =
        { $done }
        Last step: { $last }
dice-double-first =
    .idea = **Look for a double.** Any order works, so start with two dice that match.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-biggest-first =
    .idea = **Two at a time.** Any order works, so do the big ones first and save the easy ones.
    .start = { dice-round-pair.start }
    .finish = { dice-round-pair.finish }
dice-left-to-right =
    .idea = Go **from left to right**, a step at a time. Check each sign as you come to it.
    .start = Start with { $first }, which is { $reached }. Carry on from there.
    .finish = { dice-round-pair.finish }

## Taking away. From here on, write every number in figures: that is how the bot notices a hint
## that happens to hold the answer.

dice-take-all =
    .idea = Look at both dice. What do you notice?
    .start = Picture a plate of { $kept }. Now take { $kept } off it.
    .finish = You took away all that you had. Which number says how many are left?
    .working = Taking it all away leaves nothing: { $whole }
dice-count-back =
    .idea = **Count back** from { $kept }.
    .start =
        Picture a number line. Stand on { $kept } and hop back { $other ->
            [1] once
           *[other] { $other } times
        }.
    .finish = Count back with me: { $counted }… What comes next?
    .working = Count back from { $kept }… { $counted }. So { $whole }
dice-count-up =
    .idea = **Find the gap.** How far is it from { $other } up to { $kept }?
    .start = Say “{ $other }”, then count on to { $kept }. Put up a finger for each new number.
    .finish = Turn it into adding: `{ $other } + ? = { $kept }`. Your fingers show what is missing.
    .working = { $easier }, so { $whole }

## Below zero. $kept is how far from 0 the first number is.

dice-down-past-zero =
    .idea = Picture a **thermometer**. It shows { $kept }, then falls by { $other }. That takes it below 0.
    .start = A fall of { $kept } reaches 0. How much further does it have to fall?
    .finish = { $easier } says how far below 0 it ends. Remember the minus sign.
dice-up-past-zero =
    .idea = Picture a **thermometer**. It shows −{ $kept }, then rises by { $other }. That takes it above 0.
    .start = A rise of { $kept } reaches 0. How much further does it have to rise?
    .finish = { $easier } says how far above 0 it ends.
dice-towards-zero =
    .idea = Picture a **thermometer**. It shows −{ $kept }, then rises by { $other }.
    .start = It needs a rise of { $kept } to reach 0. Does it get that far?
    .finish = { $easier } says how far below 0 it still is. Remember the minus sign.
    .working = It starts { $kept } below 0, and { $easier }, so { $whole }
dice-further-down =
    .idea = Picture a **thermometer**. It shows −{ $kept }, then falls by { $other }.
    .start = It is already { $kept } below 0, and now it gets even colder.
    .finish = { $easier } says how far below 0 it ends. Remember the minus sign.
    .working = { dice-towards-zero.working }
dice-sign-last =
    .idea = **Leave the sign until last.** Multiply as if there were no minus signs.
    .start = Work out { $unsigned } first. Then count the minus signs.
    .finish = Then the sign: each pair of minus signs cancels out. A minus left over makes the answer negative.
    .working =
        { $unsigned }, and { $odd ->
            [1] a minus sign is left over
           *[0] the minus signs cancel out
        }: { $whole }

## Number bonds. $kept is what the dice make, $other is the total, and $stop the next ten up.

dice-bond-so-far = So far: { $have }
dice-bond-made =
    .idea = You want { $other }. Look at what you have already.
    .start = Picture a box with room for { $other }, and put { $kept } in it. Are there any gaps?
    .finish = The box is full already. Which number says how many more you need?
dice-bond-over =
    .idea = { $kept } is **more than { $other }**, so this time you take some away.
    .start = Say “{ $kept }”, then count back to { $other }. Put up a finger for each new number.
    .finish = How many too many is { $kept }? { $last }
dice-bond-near =
    .idea = **Fill the gap.** You have { $kept }. How many more make { $other }?
    .start = Say “{ $kept }”, then count on to { $other }. Put up a finger for each new number.
    .finish = Picture a box with room for { $other }, and put { $kept } in it. Count the gaps: { $last }
dice-bond-in-tens =
    .idea = **Count in tens** from { $kept } up to { $other }.
    .start = Put up a finger for each jump of 10. What are those fingers worth altogether?
    .finish = Take what you have from what you want: { $last }
dice-bond-in-hops =
    .idea = **Hop to the next ten** first, then jump on to { $other }.
    .start = How far is it from { $kept } to { $stop }? And from { $stop } to { $other }?
    .finish = It is { $part } to reach { $stop }, then { $rest } more to reach { $other }. Add them: `{ $part } + { $rest } = ?`

## Dividing $kept by $other

dice-more-lots =
    .idea = Dividing is **a times table backwards**: `{ $other } × ? = { $kept }`
    .start = Count in { $other }s until you reach { $kept }. Put up a finger for each step.
    .finish = { $known }, which is not enough. Add lots of { $other } until you reach { $kept }. How many lots is that in all?
dice-fewer-lots =
    .idea = { dice-more-lots.idea }
    .start = { dice-more-lots.start }
    .finish = { $known }, which is too many. Take off lots of { $other } until you reach { $kept }. How many lots are left?

## For when the usual hints would hold the answer, as in 8 − 4 or 36 ÷ 6. No numbers at all here.

dice-unnumbered-take-away =
    .idea = **Take away.** Picture as many counters as the first die shows.
    .start = Draw a dot for each counter. Cross out as many as the second die shows.
    .finish = Count the dots that you didn't cross out.
dice-unnumbered-line =
    .idea = Picture a **thermometer**, and put your finger on the first number.
    .start = Move your finger up for +, or down for −. The second die says how far.
    .finish = Count each step as you go, and read where you stop. Does it need a minus sign?
dice-unnumbered-chain =
    .idea = { dice-left-to-right.idea }
    .start = Work out the first step, and write down what you get. Then use the next die on that.
    .finish = Keep going to the last die. Look out for steps that change nothing, or that undo each other.
dice-unnumbered-bond =
    .idea = **Find the gap** between what you have and the number after the `=`.
    .start = Start from what you have, and count to the number after the `=`. How many steps?
    .finish = Take the smaller from the bigger. Then try your number in place of the `?` to check it.
dice-unnumbered-divide =
    .idea = Dividing is **a times table backwards**. The red die says which table.
    .start = Count in steps of the red die until you reach the first number. Put up a finger for each step.
    .finish = Say that times table until you hear the first number. What did you multiply by?
dice-unnumbered-signs =
    .idea = { dice-sign-last.idea }
    .start = Cover the minus signs and multiply the dice. Then count the minus signs.
    .finish = { dice-sign-last.finish }

## Squares, fractions, percentages and equations. $nudge is a calculation that leads to the answer.

# Between a fraction or a percentage and its amount: 3/4 of 48, 35% of 60.
maths-of = of
refused-unreadable-answer-root = `√` asks for the root that is above zero, so leave out the minus sign. That didn't use up your turn.

dice-square =
    .idea = **Squaring** is multiplying a number by itself. It isn't doubling.
    .start = Work out { $first }.
    .finish = Build it from the fact before: { $nudge }
dice-root =
    .idea = A **square root** undoes squaring. It isn't halving.
    .start = Which number, multiplied by itself, makes { $reached }?
    .finish = { $nudge }. Do you need a bigger number or a smaller? Square each in turn until you reach { $reached }.
dice-one-part =
    .idea = This is a single **equal part** of the amount. How many such parts make the whole?
    .start = Share the amount equally: { $first }
    .finish = Turn it into multiplying: { $nudge }
dice-fraction =
    .idea = **Divide by the bottom** of the fraction, then **multiply by the top**.
    .start = Find a single part first: { $first }
    .finish = { dice-round-pair.finish }
dice-tenths =
    .idea = **Find 10% first**, by dividing by 10. Half of that is 5%.
    .start = Start with { $first }, which is { $reached }. Carry on from there.
    .finish = { dice-round-pair.finish }
dice-quarters =
    .idea = **Think in quarters.** 25% is a quarter: halve, then halve again.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-term-by-term =
    .idea = Work out **each part by itself**, and write it down. Leave adding and taking away until last.
    .start = { dice-tenths.start }
    .finish = { dice-round-pair.finish }
dice-undo =
    .idea = **Undo** what was done to x, the last thing first. Do the same to both sides.
    .start = Start with { $first }. Carry on until x is by itself.
    .finish = { dice-round-pair.finish }
dice-collect =
    .idea = **Multiply out the bracket**, then collect the x terms and the plain numbers.
    .start = The left side comes to { $first }. Carry on until x is by itself.
    .finish = { dice-round-pair.finish }

dice-unnumbered-squares =
    .idea = `²` means a number **multiplied by itself**. `√` asks which number was multiplied by itself.
    .start = Picture a square of tiles. `²` goes from its side to all its tiles, and `√` goes back.
    .finish = Say the square numbers in order, from the smallest, until you reach what you need.
dice-unnumbered-fractions =
    .idea = { dice-fraction.idea }
    .start = Draw the amount as a bar. Cut it into as many equal parts as the bottom number says.
    .finish = Work out what each part is worth, then take as many parts as the top number says.
dice-unnumbered-percent =
    .idea = **Find a tenth** of the amount first. Half of that is a twentieth.
    .start = How many tenths is your percentage? Is there half a tenth left over?
    .finish = Take that many tenths of the amount, and add half a tenth if you need it.
dice-unnumbered-solve =
    .idea = { dice-undo.idea }
    .start = Multiply out any bracket. Then clear the plain numbers from the left: undo + with −, and − with +.
    .finish = Divide both sides by the number in front of x. To check, put your answer in place of x.
