"""Finds what breaks between generated Python SDKs, with inspect and typing alone.

The arguments are the SDKs' folders, oldest first. It prints, for each: its names, and its
breaks since the one before.
"""

import enum
import importlib
import inspect
import json
import multiprocessing
import pathlib
import sys
import types
import typing
import warnings

import pulumi

WIDER = {"int": "float"}


def alternatives(hint):
    """Returns each way to have a value of a type, such as "Sequence of str"."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return {each for argument in arguments for each in alternatives(argument)}
    if origin is typing.Literal:
        return {repr(argument) for argument in arguments}
    if origin is not None:
        return {f"{origin.__name__} of {each}" for each in alternatives(arguments[-1])}
    if isinstance(hint, typing.ForwardRef):  # pulumi.Input refers to Output so
        return set()
    return {getattr(hint, "__qualname__", str(hint))}


def hints_of(function):
    # The runtime's own annotations name Output and T.
    names = {"Output": pulumi.Output, "T": typing.TypeVar("T")}
    hints = typing.get_type_hints(inspect.unwrap(function), localns=names)
    return {
        name: sorted(each for each in alternatives(hint) if not each.endswith(" of T")) for name, hint in hints.items()
    }


class Surface:
    """Each public name of one SDK, with what programs may give or read there."""

    def __init__(self):
        self.entries = {}

    def module(self, module, path):
        for name in module.__all__ if path.endswith("outputs") else dir(module):
            if name.startswith("_"):
                continue
            key = f"{path or '.'} {name}"
            if isinstance(variable := getattr(type(module), name, None), property):
                self.entries[key] = {"read": hints_of(variable.fget)["return"]}
                continue
            value = getattr(module, name)
            if inspect.ismodule(value):
                if value.__name__ == f"{module.__name__}.{name}" and (hasattr(value, "__path__") or name == "outputs"):
                    self.module(value, f"{path}/{name}".lstrip("/"))
            elif inspect.isclass(value):
                self.cls(key, value)
            elif inspect.isfunction(value):
                self.call(key, value, file=value.__module__)

    def cls(self, key, cls):
        self.entries[key] = {"file": cls.__module__}
        if issubclass(cls, enum.Enum):
            self.entries.update({f"{key}.{name}": {"read": [repr(m.value)]} for name, m in cls.__members__.items()})
        elif getattr(cls, "_pulumi_input_type", False):
            self.parameters(key, cls.__init__)
        else:
            for name, member in vars(cls).items():
                self.member(f"{key}.{name}", name, member)
            if issubclass(cls, pulumi.Resource):
                self.call(f"{key}.__init__", cls._internal_init)
            elif not issubclass(cls, dict) and "__init__" in vars(cls):
                self.call(f"{key}.__init__", cls.__init__)

    def member(self, key, name, member):
        if name.startswith("_") or name == "pulumi_type":
            return
        if isinstance(member, property):
            self.entries[key] = {"read": hints_of(member.fget)["return"]}
        elif inspect.isclass(member):
            self.cls(key, member)
        elif name.startswith("exists"):  # It has the parameters of get.
            self.entries[key] = {}
        elif callable(member):
            self.call(key, getattr(member, "__func__", member))

    def call(self, key, function, **entry):
        result = hints_of(function).get("return", ["NoneType"])
        self.entries[key] = entry | ({} if result == ["NoneType"] else {"read": result})
        self.parameters(key, function)

    def parameters(self, key, function):
        hints = hints_of(function)
        parameters = [p for p in inspect.signature(function).parameters.values() if not p.name.startswith("__")]
        for position, p in enumerate(parameters):
            self.entries[f"{key}.{p.name}"] = {
                "given": hints.get(p.name, ["Any"]),
                "position": None if p.kind is p.KEYWORD_ONLY else position,
                "required": p.default is p.empty,
            }


def describe(folder):
    warnings.simplefilter("ignore")
    sys.path.insert(0, folder)
    surface = Surface()
    surface.module(
        importlib.import_module(next(pathlib.Path(folder).glob("*/__init__.py")).parent.name),
        "",
    )
    return surface.entries


def covers(wide, narrow):
    def fits(each):
        *containers, last = each.split(" of ")
        opened = [" of ".join([*containers[:depth], "Any"]) for depth in range(len(containers) + 1)]
        return any(
            other in wide
            for other in [
                each,
                " of ".join([*containers, WIDER.get(last, last)]),
                *opened,
            ]
        )

    return all(fits(each) for each in narrow)


def why_broken(was, now):
    if now is None:
        return "removed"
    for place in ("file", "position"):
        if was.get(place) is not None and was[place] != now.get(place):
            return f"its {place} is now {now.get(place)}"
    if now.get("required") and not was.get("required"):
        return "now required"
    if not covers(now.get("given", []), was.get("given", [])):
        return f"took {was['given']}, takes {now.get('given')}"
    if "read" in was and not covers(was["read"], now.get("read", ["NoneType"])):
        return f"gave {was['read']}, gives {now.get('read')}"
    return None


def breaks(before, after):
    found = {name: why_broken(was, after.get(name)) for name, was in before.items()}
    for name, now in after.items():
        if name not in before and name.rpartition(".")[0] in before and now.get("required"):
            found[name] = "new and required"
    return {name: why for name, why in found.items() if why}


if __name__ == "__main__":
    # Each SDK gets a process of its own, which has the runtime loaded already.
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        surfaces = pool.map(describe, sys.argv[1:], chunksize=1)
    pairs = zip([{}, *surfaces[:-1]], surfaces, strict=True)
    json.dump(
        [{"names": list(after), "breaks": breaks(before, after)} for before, after in pairs],
        sys.stdout,
    )
