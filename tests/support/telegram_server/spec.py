"""Checking names, types and required fields against a description of the Bot API made by others."""

import json
from functools import cache
from pathlib import Path

from tests.support.telegram_server.errors import Violation

PATH = Path(__file__).parents[3].parent / "shared" / "specs" / "telegram-bot-api.json"
PLAIN = {"String": str, "Integer": int, "Boolean": bool, "Float": float | int, "InputFile": bytes}

# What Bot API 10.2 to 10.5 added to that description, as far as this server has it. "?": optional.
_EPHEMERAL = "chat_id:Integer receiver_user_id:Integer ephemeral_message_id:Integer"
NEWER = {
    "sendMessage": "ephemeral_message_parameters:EphemeralMessageParameters?",
    "sendPhoto": "ephemeral_message_parameters:EphemeralMessageParameters?",
    "deleteEphemeralMessage": _EPHEMERAL,
    "editEphemeralMessageText": f"""{_EPHEMERAL} text:String? parse_mode:String?
        link_preview_options:LinkPreviewOptions? reply_markup:InlineKeyboardMarkup?""",
    "setMySettings": "can_read_all_group_messages:Boolean?",
    "BotCommand": "is_ephemeral:Boolean?",
    "EphemeralMessageParameters": "receiver_user_id:Integer callback_query_id:String?",
    "Message": "ephemeral_message_id:Integer? receiver_user:User?",
    "ReplyParameters": "message_id:Integer? ephemeral_message_id:Integer?",
}


@cache
def load():
    """None where the file is absent, as it is no part of this repository."""
    return Spec(json.loads(PATH.read_text(encoding="utf-8"))) if PATH.exists() else None


class Spec:
    def __init__(self, document):
        self._methods = document["methods"]
        self._types = document["types"]
        for name, fields in NEWER.items():
            section = self._types if name[0].isupper() else self._methods
            described = section.setdefault(name, {"returns": ["Boolean"], "fields": []})
            for field, kind in (each.split(":") for each in fields.split()):
                required = not kind.endswith("?")
                added = {"name": field, "types": [kind.rstrip("?")], "required": required}
                described["fields"].append(added)  # the last of a name counts

    def check_request(self, method, parameters):
        if fault := self._fields(self._methods[method].get("fields", []), parameters, method):
            raise Violation(f"against the specification: {fault}")

    def check_result(self, method, result):
        """Keeps this server honest too."""
        fault = self._any_of(self._methods[method]["returns"], result, f"{method}'s result")
        assert not fault, fault

    def _fields(self, fields, value, where):
        known = {field["name"]: field for field in fields}
        if unknown := value.keys() - known.keys():
            return f"{where} has no field {sorted(unknown)}"
        for name, field in known.items():
            if name in value:
                if fault := self._any_of(field["types"], value[name], f"{where}.{name}"):
                    return fault
            elif field["required"]:
                return f"{where} needs {name}"
        return None

    def _any_of(self, names, value, where):
        faults = []
        for name in names:
            if not (fault := self._one(name, value, where)):
                return None
            faults.append(fault)
        return "; or ".join(faults)

    def _one(self, name, value, where):
        if name in PLAIN:
            fits = isinstance(value, PLAIN[name]) and isinstance(value, bool) == (name == "Boolean")
            return None if fits else f"{where} is not a {name}"
        if name.startswith("Array of "):
            if not isinstance(value, list):
                return f"{where} is not an array"
            faults = (self._one(name.removeprefix("Array of "), item, where) for item in value)
            return next(filter(None, faults), None)
        described = self._types[name]
        if "subtypes" in described:
            return self._any_of(described["subtypes"], value, where)
        if not isinstance(value, dict):
            return f"{where} is not a {name}"
        return self._fields(described.get("fields", []), value, f"{where}({name})")
