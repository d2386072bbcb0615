"""One translator for each platform. None holds a rule or a sentence."""
