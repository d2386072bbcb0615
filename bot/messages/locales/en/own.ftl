### Own games.

refused-own-alone = This game is yours alone, so that does nothing here. You can /stop, and carry on later.
refused-own-finished = You have finished this one already.
refused-own-game-here = There is a game open where you would play this. Finish it or /stop it there, and then start again.
