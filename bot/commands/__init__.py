"""The catalogue of commands, and what each one does."""
