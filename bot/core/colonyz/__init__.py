"""NumBugz Colonyz: link Bugz to the Colony with calculations."""
