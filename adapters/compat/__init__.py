"""Names from earlier releases that need code of their own. See `bot.compat`."""
