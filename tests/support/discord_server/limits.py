"""What Discord refuses: bodies that break its rules, and requests that come too fast."""

import json
import re
import time
from functools import cache
from pathlib import Path

SPEC = Path(__file__).parents[3].parent / "shared" / "specs" / "discord-openapi.json"

_MESSAGE_FIELDS = {
    *("content", "components", "attachments", "embeds", "allowed_mentions", "flags", "tts"),
    *("nonce", "enforce_nonce", "message_reference"),
}


class Refused(Exception):
    """An error response."""

    def __init__(self, status, code, message="", *, headers=None, **more):
        super().__init__(f"{status} {code} {message}")
        self.status = status
        self.body = {"code": code, "message": message, **more}
        self.headers = headers or {}


class Violation(Refused):
    """One that a correct bot never provokes."""


def too_fast(seconds, *, everywhere=False):
    headers = {"Retry-After": str(int(seconds) + 1)}
    headers["X-RateLimit-Scope"] = "global" if everywhere else "user"
    body = {"retry_after": seconds, "global": everywhere}
    return Refused(429, 0, "You are being rate limited.", headers=headers, **body)


class Bucket:
    """So many requests for each key, in a window that opens with its first."""

    def __init__(self, name, most, seconds):
        self._name, self._most, self._seconds = name, most, seconds
        self._windows = {}

    def take(self, key=None):
        """Returns the response's headers. With no key, it is the limit on the whole bot."""
        now = time.monotonic()
        ends, used = self._windows.get(key, (0, 0))
        if ends <= now:
            ends, used = now + self._seconds, 0
        if used >= self._most:
            raise too_fast(ends - now, everywhere=key is None)
        self._windows[key] = ends, used + 1
        return {
            "X-RateLimit-Bucket": self._name,
            "X-RateLimit-Limit": str(self._most),
            "X-RateLimit-Remaining": str(self._most - used - 1),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }


def require(condition, what):
    if not condition:
        raise Violation(400, 50035, f"Invalid Form Body: {what}")


def check_message(body, files, *, whole=True):
    """The rules that the OpenAPI file leaves out, and the commonest of those that it has."""
    require(body.keys() <= _MESSAGE_FIELDS, f"unknown fields {body.keys() - _MESSAGE_FIELDS}")
    content, rows = body.get("content") or "", body.get("components") or []
    if whole and not (content.strip() or rows or files):
        raise Violation(400, 50006, "Cannot send an empty message")
    if any(len(file) > 10 << 20 for file in files):
        raise Violation(413, 40005, "Request entity too large")
    require(len(content) <= 2000, "content is over 2000 characters")
    require(len(str(body.get("nonce", ""))) <= 25, "nonce is over 25 characters")
    require(all(files), "an empty file")
    for attachment in body.get("attachments") or ():
        require(len(attachment.get("description", "")) <= 1024, "alt text is over 1024 characters")
    require(len(rows) <= 5, "more than 5 rows")
    require(all(1 <= len(row["components"]) <= 5 for row in rows), "a row holds 1 to 5 buttons")
    buttons = [button for row in rows for button in row["components"]]
    require(len({b["custom_id"] for b in buttons}) == len(buttons), "a custom_id is repeated")
    for button in buttons:
        require(1 <= len(button["custom_id"]) <= 100, "a custom_id has 1 to 100 characters")
        require(1 <= len(button.get("label", "")) <= 80, "a label has 1 to 80 characters")


def check_modal(modal):
    require(1 <= len(modal["title"]) <= 45, "a title has 1 to 45 characters")
    require(1 <= len(modal["custom_id"]) <= 100, "a custom_id has 1 to 100 characters")
    require(1 <= len(modal["components"]) <= 5, "a modal has 1 to 5 components")
    for label in modal["components"]:
        require(label["type"] == 18, "an input belongs in a label")
        require(1 <= len(label["label"]) <= 45, "a label has 1 to 45 characters")
        require(len(label["component"].get("placeholder", "")) <= 100, "placeholder is too long")


def check_commands(commands):
    require(len(commands) <= 100, "more than 100 commands")
    for command in commands:
        require(_characters(command) <= 8000, f"{command['name']} is over 8000 characters")
    for group in (commands, *(command.get("options", ()) for command in commands)):
        require(len({item["name"] for item in group}) == len(group), "a name is repeated")
        for item in group:
            require(re.fullmatch(r"[a-z0-9_-]{1,32}", item["name"]), f"the name {item['name']}")
            for text in (item["description"], *item.get("description_localizations", {}).values()):
                require(1 <= len(text) <= 100, f"the description of {item['name']}")
            require(len(item.get("options", item.get("choices", ()))) <= 25, "more than 25")


def _characters(item):
    """Of a text's translations, only the longest counts."""
    texts = (item.get("description", ""), *item.get("description_localizations", {}).values())
    own = len(item["name"]) + max(map(len, texts)) + len(str(item.get("value", "")))
    return own + sum(map(_characters, item.get("options", item.get("choices", ()))))


def check_against_spec(method, path, body):
    """`path` is a route as the OpenAPI file spells it. Does nothing where that file is absent."""
    if not SPEC.exists():
        return
    operation = _spec()["paths"].get(path, {}).get(method.lower())
    require(operation, f"the OpenAPI file has no {method} {path}")
    if "requestBody" not in operation:
        return
    error = _first_error(method.lower(), path, json.dumps(_ids_as_text(body)))
    require(error is None, error)


def _ids_as_text(value, name=""):
    """Discord takes an id as a number, which is how the library sends some. The file does not."""
    if isinstance(value, dict):
        return {key: _ids_as_text(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_ids_as_text(each, name) for each in value]
    return (
        str(value) if name in ("id", "message_id", "channel_id", "users", "recipient_id") else value
    )


@cache  # the same menu is synced in every test
def _first_error(method, path, body):
    error = next(_validator(method, path).iter_errors(json.loads(body)), None)
    return error and f"{error.json_path}: {error.message[:300]}"


@cache
def _spec():
    return json.loads(SPEC.read_text(encoding="utf-8"))


@cache
def _validator(method, path):
    from jsonschema import Draft202012Validator  # only here, as benchmarks do without it

    schema = _spec()["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": _spec()["components"]})
