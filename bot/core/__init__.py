"""The rules. Pure: no I/O, no await, no clock and no wording."""
