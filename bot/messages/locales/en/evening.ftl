### Even it up. Nothing here says who is stronger, or gives anyone's figures.

command-even = Even up the game in this lobby, from levels and past games (host or admin)
    .undo = off: give everyone their own choices back
button-even = ⚖️ Even it up
button-uneven = ✓ Evened up
lobby-evened = ⚖️ Evened up for these players.
even-done-colonyz = ⚖️ I've set everyone's Spares and Bugz for a close game. To undo: `/even off`
even-done-plyt = ⚖️ I've set everyone's bonus and boost for a close game. To undo: `/even off`
even-already = ⚖️ From your levels and your games so far, there is nothing to change.
even-later = ⚖️ I'll even it up as people join. To undo: `/even off`
even-undone = Everyone has their own choices back.
refused-even-begun = This game has begun. Even up the next one, in its lobby.
refused-even-lesson = In a lesson, the teacher sets everyone's levels, with /roster
refused-even-how = Send /even to even up the game, or `/even off` to undo it.
