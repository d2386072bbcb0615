"""One translator for each platform. None holds a rule or a sentence."""

import bot  # noqa: F401 - it keeps moved modules importable at their old paths
