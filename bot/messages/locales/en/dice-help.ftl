### Help with PLYT's dice. Each method has three hints: .idea, .start and .finish.
### No hint may hold the answer, in figures or in words: mind "one" for 1 × 1, "ten" for 6 + 4.
###
### $kept stays whole, while $other is counted on or split into $part and $rest.
### $first is the first step and $reached its value. $done is every step but the $last, worked out.
### A method of one step also has a .working, shown after a wrong or late answer.

dice-working = One way: { $steps }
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
    .working = It is the number after { $kept }: { $whole }
dice-count-on =
    .idea = **Count on.** Start from the bigger number, { $kept }.
    .start = Keep { $kept } in your head and put up { $other } fingers. Count on, a finger at a time.
    .finish = Count with me: { $counted }… What do you say for the last finger?
    .working = Count on from { $kept }: { $counted }. So { $whole }
dice-both-hands =
    .idea = It is a **double**: the same number twice. Your hands can help.
    .start = Put up { $kept } fingers on each hand, and count them all.
    .finish = Start from your first hand and count on: { $counted }… What comes next?
    .working = Double { $kept }: { $whole }
dice-add-ten =
    .idea = **Adding 10** changes only the tens. The ones stay as they are.
    .start = Picture a hundred square. Find { $kept }, then go down a row.
    .finish = Keep the ones digit of { $kept }, and give it an extra ten. Which number is that?
    .working = { $kept } with an extra ten: { $whole }
dice-near-double =
    .idea = It is **nearly a double**: { $other } is just 1 more than { $kept }.
    .start = Work out { $first } first. Then add the extra 1.
    .finish = { $done }. Now the extra 1: { $last }
dice-make-ten =
    .idea = **Make a ten.** How many more does { $kept } need to reach 10?
    .start = Split { $other } into { $part } and { $rest }. Start with { $first }.
    .finish = { $done }. There is still { $rest } to add: { $last }
dice-tens-and-ones =
    .idea = **Split** { $other } into a ten and some ones.
    .start = { $other } is 10 and { $rest }. Start with { $first }, and save the 10 for last.
    .finish = { $done }. Now the 10: { $last }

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
    .working = Double { $kept }: { $step }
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
