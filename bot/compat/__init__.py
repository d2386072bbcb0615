"""Names from earlier releases, which keep working. Nothing else in Sumhill uses them."""
