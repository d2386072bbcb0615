"""How long a test waits for a page before it fails."""

import os

_QUEUE = os.getloadavg()[0] / (os.cpu_count() or 1) if hasattr(os, "getloadavg") else 1

# Seconds. A busy machine is given longer, so that a slow page is not taken for a broken one.
PATIENCE = min(60, 10 * max(1, _QUEUE))
