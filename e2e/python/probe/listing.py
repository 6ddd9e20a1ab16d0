"""Imports all of an SDK, checks what tools and the runtime read in it, and lists its API."""

import collections.abc
import enum
import functools
import importlib
import inspect
import pickle
import pkgutil
import sys
import types
import typing
from collections.abc import Iterator
from typing import Any

import pulumi
from pulumi import _types

Modules = list[types.ModuleType]


def import_all(top: str) -> Modules:
    """Returns every module but the parts, which no program names."""
    names = [top]
    for name in names:
        module = importlib.import_module(name)
        hasattr(module, "anything")  # loads a package of the peer's, whose modules cannot be imported before it
        names += [found.name for found in pkgutil.iter_modules(getattr(module, "__path__", []), name + ".")]
    return [sys.modules[name] for name in names if "_types" not in name.split(".")]


def public(module: types.ModuleType) -> Iterator[tuple[str, Any]]:
    """Yields the SDK's own classes, functions and modules that a module offers."""
    top = module.__name__.partition(".")[0]
    listed = vars(module).get("__all__")
    for name in sorted(listed or (name for name in dir(module) if not name.startswith("_"))):
        if isinstance(inspect.getattr_static(module, name, None), property):
            continue
        value = getattr(module, name)
        home = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
        if isinstance(home, str) and home.partition(".")[0] == top:
            yield name, value


def declared(modules: Modules) -> Iterator[tuple[str, Any]]:
    """Yields each class and function once, with its path."""
    for module in modules:
        for name, value in public(module):
            if getattr(value, "__module__", None) == module.__name__ and not module.__name__.endswith("._lazy"):
                yield f"{module.__name__}.{name}", value


def check(modules: Modules) -> None:
    for module in modules:
        exec(f"from {module.__name__} import *", {})
        for name in dir(module):
            getattr(module, name)
    for path, value in declared(modules):
        if path.split(".")[-2] != "_utilities":
            assert pickle.loads(pickle.dumps(value)) is value, path
            check_annotations(value)


def check_annotations(value: Any) -> None:
    if inspect.isfunction(value) or typing.is_typeddict(value):
        typing.get_type_hints(value, localns={"Output": pulumi.Output, "T": object})
    elif issubclass(value, pulumi.Resource):
        _types.resource_types(value)
        for name, member in vars(value).items():
            if inspect.isfunction(member) and not name.startswith("__") or inspect.isclass(member):
                check_annotations(member)
    elif _types.is_input_type(value):
        _types.input_type_types(value)
    elif _types.is_output_type(value):
        _types.output_type_types(value)


def describe(modules: Modules) -> dict[str, str]:
    """Returns a text for each name, signature and annotation."""
    api = {}
    for module in modules:
        api[module.__name__] = "module"
        for name, value in public(module):
            home = (
                value.__name__ if inspect.ismodule(value) else f"{value.__module__}.{getattr(value, '__name__', name)}"
            )
            api[f"{module.__name__} has {name}"] = home
        if type(module).__name__ == "_ExportableConfig":
            api.update(describe_members(module.__name__, type(module)))
    for path, value in declared(modules):
        if inspect.isfunction(value):
            api.update(describe_function(path, value, annotated="._utilities." not in path))
        elif inspect.isclass(value) and "._utilities." not in path:
            api.update(describe_class(path, value))
    return api


def describe_class(path: str, cls: Any) -> Iterator[tuple[str, str]]:
    yield path, f"class({', '.join(base.__name__ for base in cls.__bases__)}) {getattr(cls, 'pulumi_type', '')}"
    if issubclass(cls, enum.Enum):
        yield from ((f"{path}.{name}", repr(member.value)) for name, member in cls.__members__.items())
    elif typing.is_typeddict(cls):
        for key, annotation in cls.__annotations__.items():
            yield f"{path}[{key}]", "required" if key in cls.__required_keys__ else "optional"
            yield f"{path}[{key}] is", spell(annotation, cls.__module__)
    else:
        yield from describe_members(path, cls)


def describe_members(path: str, cls: Any) -> Iterator[tuple[str, str]]:
    for name, member in vars(cls).items():
        if name.startswith("_") and name not in ("__init__", "_internal_init", "__getitem__", "__await__"):
            continue
        member = getattr(member, "__func__", member)
        if isinstance(member, property):
            getter: Any = member.fget
            marks = (getattr(getter, "_pulumi_name", ""), member.fset is not None, hasattr(getter, "__wrapped__"))
            yield f"{path}.{name}", "property {}, settable: {}, deprecated: {}".format(*marks)
            yield f"{path}.{name} is", spell(getter.__annotations__["return"], getter.__module__)
        elif inspect.isclass(member):
            yield from describe_class(f"{path}.{name}", member)
        elif inspect.isfunction(member):
            yield from describe_function(f"{path}.{name}", member)
    if issubclass(cls, pulumi.Resource):
        for number, overload in enumerate(typing.get_overloads(cls.__init__)):
            yield from describe_function(f"{path}.__init__#{number}", overload)


def describe_function(path: str, function: Any, annotated: bool = True) -> Iterator[tuple[str, str]]:
    parameters = inspect.signature(function).parameters.values()
    yield path, str(inspect.Signature([p.replace(annotation=p.empty) for p in parameters]))
    if annotated and not path.endswith((".get", ".__getitem__")) or "id" in function.__annotations__:
        for name, annotation in function.__annotations__.items():
            yield f"{path}({name}) is", spell(annotation, function.__module__)


@functools.lru_cache(maxsize=None, typed=True)
def spell(annotation: Any, module: str) -> str:
    """Returns the same text for annotations that mean the same, or "?" for one that cannot be resolved."""
    try:
        return " | ".join(sorted(alternatives(annotation, module)))
    except (NameError, AttributeError):
        return "?"


def alternatives(annotation: Any, module: str) -> set[str]:
    if isinstance(annotation, typing.ForwardRef):
        annotation = annotation.__forward_arg__
    if annotation == "Output[T]":
        return {"Output"}
    if isinstance(annotation, str):
        return alternatives(eval(annotation, dict(vars(sys.modules[module]))), module)
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, types.UnionType):
        return set().union(*(alternatives(argument, module) for argument in arguments))
    if origin is typing.Literal:
        return {repr(annotation)}
    if origin is collections.abc.Awaitable:
        return {"Awaitable"}
    if origin is not None:
        inner = (" | ".join(sorted(alternatives(argument, module))) for argument in arguments)
        return {f"{getattr(origin, '__name__', origin)}[{', '.join(inner)}]"}
    if annotation in (None, type(None)):
        return {"None"}
    return {f"{annotation.__module__}.{getattr(annotation, '__qualname__', annotation)}".removeprefix("builtins.")}
