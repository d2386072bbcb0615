"""The Colony and its Bugz."""
