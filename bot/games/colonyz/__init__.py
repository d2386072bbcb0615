"""NumBugz Colonyz, apart from its rules and its pictures."""
