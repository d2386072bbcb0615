### What only the terminal needs to say.

terminal-welcome = Type answers and commands here. /help lists the commands, and /quit leaves.
terminal-picture = Picture: { $file }
terminal-unsaved = The picture can't be saved as { $file } ({ $why }). Choose another file with --picture.
terminal-not-a-move = That isn't a move just now. /board shows what you can do.
terminal-ask = { $label } ({ $example }):
terminal-echo = > { $line }
terminal-file = Saved as { $file }
terminal-file-unsaved = { $file } can't be saved in this folder ({ $why }). Start me from a folder that you can write to.
terminal-carrying-on = Carrying on with the saved game. /stop ends it.
