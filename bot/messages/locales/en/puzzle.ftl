### Colonyz puzzles.

button-puzzle-try = 🔁 Try for { $links }
button-puzzle-easier = 🙂 Easier: counting
button-puzzle-harder = 🤓 Harder: long sums
button-puzzle-keep = ✅ Keep my { $links }
puzzle-title =
    { $count ->
        [1] Puzzle
       *[other] Puzzle { $number } of { $count }
    }
puzzle-aim =
    .first = 🧩 **{ $title }:** link all your Bugz, in as few links as you can.
    .again = 🧩 **{ $title }:** can you link them all in **{ $best }**?
puzzle-how =
    .sequence = Tap a Bug that comes just before or after a Colony number. Keep the same count going, at either end, and it is all one link, even through the Colony's numbers.
    .one = Send a sum with one sign, like `{ $example }`, from your Bugz and the Colony's. One link can take two of yours, and Bugz that you have linked join the Colony.
    .full = Send a sum with two signs or more, like `{ $example }`, from your Bugz and at least one of the Colony's. Brackets are allowed.
puzzle-which-level = 🎚 New here? This is the middle level. Play it, or choose another: each counts just as much.
puzzle-link = 🔗 { $number }: { $link }
puzzle-colony = Colony: { $faces }
puzzle-hand = Your Bugz: { $faces }
puzzle-count = Count up or down in { $step }s.
puzzle-name-star = 👉 Which number will your ★ be?
puzzle-moved = I moved your Bugz to make room.
puzzle-stuck = 🤔 I can't see another link from here. /undo, and try a different way.
puzzle-could-be =
    🎉 All linked, in **{ $links }** links!
    It can be done in **{ $best }**. Try for that? You can't lose what you have.
puzzle-solved =
    ⭐ All linked in { $links ->
        [one] **one link**
       *[other] **{ $links } links**
    }. Nobody could do it in fewer!
puzzle-kept = ✅ Solved in **{ $links } links**.
puzzle-all-done =
    { $count ->
        [one] 🎉 That's your puzzle done!
       *[other] 🎉 That's all { $count } puzzles done!
    }
puzzle-stopped = Your puzzle is saved, just as you left it. Start it again to carry on.
puzzle-closed = This puzzle has closed.
puzzle-hint-star = Tap your `★`, and make it `{ $number }`.
puzzle-hint-undo = I can't see how to link them all from here. /undo your last link, and ask me again.
puzzle-hint-again = Start again, and my hints will lead you the shortest way.

refused-puzzle-flip = A puzzle's Bugz are flipped already. Just make a link.
refused-puzzle-unsolved = There are Bugz still to link. Try a /hint, or /stop and come back later.
refused-puzzle-nothing-to-undo = You have no links to take back.

## In the picture

picture-puzzle =
    { $left ->
        [0] All linked in { $links }!
       *[other] Link them all
    }
alt-puzzle = A puzzle. The Colony has { $faces }.
alt-puzzle-hand = Still to link: { $faces }.
alt-puzzle-link = Link { $number }: { $calculation }.
