### Guests: naming them, what they are working on, and keeping their progress.

refused-guest-seated = That guest has a seat already. /level and their name changes their level.
