"""Events and tables turned into words and buttons."""
