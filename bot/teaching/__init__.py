"""/rules and /practice. Both are stateless: a button's text says all that its page needs."""
