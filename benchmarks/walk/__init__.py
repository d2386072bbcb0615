"""People do anything at all to the real bot and store, while sends fail and the bot crashes.

A walk is one seed: a new database, a few chats and some hundreds of steps, with every check made
after each step. Pictures are not drawn: the painter only builds the view.
"""
