### The browser's page after a room or a class has been erased.

web-page-erased = Everything here was erased
web-page-erased-about = Its names, levels, progress and games are gone, and its links no longer work. You can start afresh from the front page.
