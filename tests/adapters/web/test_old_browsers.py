"""The pages use nothing that Safari 15.4 lacks, which is what a school's old iPad has.

`tsc` holds the scripts to ES2022's library. These are what it cannot see: syntax and styles that
an old browser drops whole, and the newer parts of the DOM that are easiest to reach for.
"""

import re

import pytest

from adapters.web.files import static_files

TOO_NEW = {
    ".css": (
        r"&|(?:^|(?<=[{}]))\s*[^@{}\s][^{}]*\{[^{}]*\{",  # nesting
        r"@(container|property|scope|starting-style)|@media[^{]*[<>]",
        r"\b(color-mix|light-dark|round|linear|sin|cos)\(|\bsubgrid\b|\d(cq[whib]|r?lh)\b",
        r":(modal|popover-open|user-valid|user-invalid|dir)\b",
        r"(?<!-)(backdrop-filter|offset-path|content-visibility|field-sizing):",
        r"text-decoration: \w+ \w",
    ),
    ".js": (
        r"\bstatic \{|\(\?<[=!]|\bwith \{ type\b",
        r"\.(checkVisibility|requestSubmit|showPopover|roundRect|startViewTransition)\(",
        r"\b(requestIdleCallback|OffscreenCanvas|AbortSignal\.\w+|URL\.(canParse|parse))\(",
        r"\binert\b",
    ),
}


def too_new(name, source):
    source = re.sub(r"/\*.*?\*/|(?<!\S)// [^\n]*", "", source, flags=re.DOTALL)
    patterns = TOO_NEW[name[name.rindex(".") :]]
    return [found[0] for pattern in patterns for found in re.finditer(pattern, source)]


def test_no_script_or_style_needs_a_newer_browser():
    files = {name: each for name, each in static_files().items() if name.endswith(tuple(TOO_NEW))}
    found = {name: too_new(name, content.decode()) for name, (content, _) in files.items()}
    assert "base.css" in found and not {name: each for name, each in found.items() if each}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.css", ".bar { gap: 0; button { flex: none; } }"),
        ("a.css", "@media print { .bar { @media (hover) { gap: 0; } } }"),
        ("a.css", "@media (width < 30rem) { .bar { gap: 0; } }"),
        ("a.js", "text.split(/(?<=\\.) /);"),
    ],
)
def test_the_check_can_fail(name, source):
    assert too_new(name, source)
