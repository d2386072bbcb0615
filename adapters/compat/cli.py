"""Names that the command line no longer uses."""

import codecs
from collections.abc import Collection, Mapping
from typing import Protocol

ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


class Watched(Protocol):
    def figures(self) -> Mapping[str, float]:
        """Counters, whose names end in `_total`, and gauges."""

    def platforms(self) -> Collection[str]:
        """Those that are connected."""
