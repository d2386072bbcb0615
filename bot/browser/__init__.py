"""People who have no account: the rooms and classes of the browser, and who may enter each."""
