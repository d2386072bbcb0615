"""Carrying out the table of old names, as each module is imported."""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from bot.compat.table import EMPTIED, MEMBERS, MOVED, NAMES, PARAMETERS


class OldNames:
    """For `sys.meta_path`. An old path gives the very same module object as the new one."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _Moved())
        if name in EMPTIED:
            return ModuleSpec(name, None, is_package=True)
        changed = name in NAMES or name in MEMBERS or name in PARAMETERS
        spec = PathFinder.find_spec(name, path) if changed else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
        return spec


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for path, renamed in PARAMETERS.get(self.name, {}).items():
            cls, _, name = path.rpartition(".")
            owner = getattr(module, cls) if cls else module
            setattr(owner, name, _taking(renamed, getattr(owner, name)))
        for path, new in MEMBERS.get(self.name, {}).items():
            cls, _, old = path.partition(".")
            owner = getattr(module, cls)
            method = vars(owner).get(new)
            setattr(owner, old, method if callable(method) else _attribute(new))
        if self.name in NAMES:
            _look_up_when_asked(module, NAMES[self.name])


def _look_up_when_asked(module: ModuleType, names: Mapping[str, str]) -> None:
    """Not at once: a name may now live on a higher floor, which imports this module."""

    def look_up(name: str) -> object:
        if name == "__all__":
            return [each for each in dir(module) if not each.startswith("_")]
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        new = names[name]
        return pkgutil.resolve_name(new) if ":" in new else getattr(module, new)

    vars(module).update(__getattr__=look_up, __dir__=lambda: [*vars(module), *names])


def _attribute(new: str) -> property:
    return property(lambda it: getattr(it, new), lambda it, value: setattr(it, new, value))


def _taking(renamed: Mapping[str, str], function: Callable[..., Any]) -> Any:
    """The function, taking each renamed parameter by its old name as well."""

    def call(*given: object, **named: object) -> Any:
        for old in renamed.keys() & named.keys():
            named[renamed[old]] = named.pop(old)
        return function(*given, **named)

    async def awaited(*given: object, **named: object) -> Any:
        return await call(*given, **named)

    either: Any = wraps(function)(awaited if inspect.iscoroutinefunction(function) else call)
    signature, was = inspect.signature(function), {new: old for old, new in renamed.items()}
    parameters = [p.replace(name=was.get(p.name, p.name)) for p in signature.parameters.values()]
    either.__signature__ = signature.replace(parameters=parameters)
    return either
