"""Calls every resource, function and method of an SDK on mocks, and notes what is sent and what comes back.

Arguments are made up from the signatures, so SDKs with the same API get the same ones.
"""

import asyncio
import collections.abc
import enum
import inspect
import json
import sys
import typing
from collections.abc import Callable
from typing import Any

import pulumi
from google.protobuf import json_format
from pulumi import _types
from pulumi.runtime import mocks, settings
from pulumi.runtime.proto import provider_pb2, resource_pb2
from pulumi.runtime.sync_await import _sync_await

from . import listing

DEEPEST = 3
# The seconds after which an output is taken never to come.
PATIENCE = 10
SCALARS = {str: "text", int: 7, float: 1.5, bool: True, Any: {"any_key": "value"}}


class Echo(pulumi.runtime.Mocks):
    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> tuple[str, dict[str, Any]]:
        return "id", args.inputs

    def call(self, args: pulumi.runtime.MockCallArgs) -> Any:
        return args.args


class Recorder(mocks.MockMonitor):
    """Keeps each request, without what tells where it was made."""

    def __init__(self) -> None:
        super().__init__(Echo())
        self.notes: list[Any] = []

    def note(self, request: Any) -> None:
        fields = json_format.MessageToDict(request)
        self.notes.append({key: value for key, value in fields.items() if key not in ("sourcePosition", "stackTrace")})

    def RegisterResource(self, request: Any) -> Any:
        self.note(request)
        urn = self.make_urn(request.parent, request.type, request.name)
        return resource_pb2.RegisterResourceResponse(urn=urn, id="id", object=request.object)

    def ReadResource(self, request: Any) -> Any:
        self.note(request)
        urn = self.make_urn(request.parent, request.type, request.name)
        return resource_pb2.ReadResourceResponse(urn=urn, properties=request.properties)

    def ExistsResource(self, request: Any) -> Any:
        self.note(request)
        return resource_pb2.ExistsResourceResponse(exists=True)

    def Invoke(self, request: Any) -> Any:
        self.note(request)
        return resource_pb2.ResourceInvokeResponse(**{"return": request.args})

    def Call(self, request: Any) -> Any:
        self.note(request)
        response = provider_pb2.CallResponse()
        getattr(response, "return").update({"unknown": "value"})
        return response

    def RegisterPackage(self, request: Any) -> Any:
        self.note(request)
        return resource_pb2.RegisterPackageResponse(ref="reference")

    def SupportsFeature(self, request: Any) -> Any:
        return resource_pb2.SupportsFeatureResponse(hasSupport=request.id != "outputValues")


def sample(annotation: Any, module: str, depth: int, as_dict: bool) -> Any:
    """Returns a value of the first alternative, or None for a resource and at the greatest depth."""
    if isinstance(annotation, typing.ForwardRef):
        annotation = annotation.__forward_arg__
    if isinstance(annotation, str):
        annotation = eval(annotation, vars(sys.modules[module]))
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return arguments[0]
    if origin is typing.Union:
        return sample(arguments[0], module, depth, as_dict)
    if origin in (collections.abc.Sequence, collections.abc.Mapping):
        element = sample(arguments[-1], module, depth, as_dict)
        if element is None:
            return None
        return [element] if len(arguments) == 1 else {"map_key": element}
    if annotation in SCALARS:
        return SCALARS[annotation]
    if issubclass(annotation, enum.Enum):
        return next(iter(annotation), None)
    if annotation is pulumi.Asset:
        return pulumi.StringAsset("text")
    if annotation is pulumi.Archive:
        return pulumi.AssetArchive({})
    if _types.is_input_type(annotation) and depth < DEEPEST:
        values = arguments_of(annotation.__init__, depth + 1, as_dict)
        return values if as_dict else annotation(**values)
    return None


def arguments_of(function: Any, depth: int = 0, as_dict: bool = False, skip: int = 1) -> dict[str, Any]:
    parameters = list(inspect.signature(function).parameters.values())[skip:]
    named = (p for p in parameters if p.name != "__props__")
    return {p.name: sample(p.annotation, function.__module__, depth, as_dict) for p in named}


def plain(value: Any) -> Any:
    """Returns what a program can see of a value, as JSON."""
    if isinstance(value, pulumi.Output):
        return {
            "output": plain(_sync_await(asyncio.wait_for(value.future(), PATIENCE))),
            "secret": _sync_await(value.is_secret()),
        }
    if isinstance(value, pulumi.Resource):
        return {name: plain(vars(value).get(name)) for name in _types.resource_py_to_pulumi_names(type(value))}
    if isinstance(value, dict):
        return {"class": type(value).__name__, "items": {key: plain(item) for key, item in dict.items(value)}}
    if isinstance(value, list):
        return [plain(item) for item in value]
    if _types.is_output_type(type(value)):
        return {"class": type(value).__name__, "attributes": plain(vars(value))}
    return type(value).__name__ if isinstance(value, (pulumi.Asset, pulumi.Archive)) else repr(value)


def steps_of_resource(cls: Any) -> dict[str, Callable[[], Any]]:
    args_class = next(
        hint for hint in typing.get_overloads(cls.__init__)[1].__annotations__.values() if hint is not str
    )
    args_class = (typing.get_args(args_class) or [args_class])[0]
    steps: dict[str, Callable[[], Any]] = {
        "with nothing": lambda: cls("name"),
        "with dicts": lambda: cls("name", **arguments_of(cls._internal_init, as_dict=True, skip=3)),
        "with classes": lambda: cls("name", args_class(**arguments_of(args_class.__init__))),
    }
    for name, member in vars(cls).items():
        if isinstance(member, staticmethod):
            leading = ("name", "id") if name.startswith("get") else ("id",)
            steps[name] = bind(member.__func__, *leading, skip=len(leading) + 1)
        elif inspect.isfunction(member) and not name.startswith("_"):
            steps[name] = lambda member=member: member(steps["with dicts"](), **arguments_of(member))  # type: ignore[misc]
    return steps


def bind(function: Any, *leading: str, skip: int) -> Callable[[], Any]:
    def call() -> Any:
        arguments = arguments_of(function, skip=skip)
        arguments.pop("opts", None)
        return function(*leading, **arguments)

    return call


async def requests_done() -> None:
    """Raises the error of a request that failed, whose outputs may never come."""
    manager = settings._get_rpc_manager()
    await asyncio.sleep(0)
    while not manager.unhandled_exception and (pending := [rpc for rpc in manager.rpcs if not rpc.done()]):
        await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.sleep(0)
    if manager.unhandled_exception:
        raise manager.unhandled_exception


def run(modules: listing.Modules) -> dict[str, str]:
    """Returns the requests and the result, or the error, of each step."""
    loop, monitor, calls = asyncio.new_event_loop(), Recorder(), {}
    asyncio.set_event_loop(loop)
    loop.set_exception_handler(lambda *_: None)
    pulumi.runtime.set_mocks(monitor.mocks, monitor=monitor)
    pulumi.log.warn = pulumi.warn = lambda message, *_, **__: monitor.notes.append(f"warning: {message}")
    loop.run_until_complete(settings.get_root_resource().urn.future())

    async def attempt(path: str, step: Callable[[], Any]) -> None:
        monitor.notes.clear()
        settings._get_rpc_manager().clear()
        try:
            value = step()
            await requests_done()
            result = plain(value)
        except Exception as error:
            # The runtime's own complaints go on to print types and values, in no fixed order.
            result = f"{type(error).__name__}: {str(error)[:15] if isinstance(error, AssertionError) else error}"
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()  # what a failed step left, so that it sends nothing during the next
        calls[f"{path} sends"] = json.dumps(monitor.notes, sort_keys=True)
        calls[f"{path} gives"] = json.dumps(result, sort_keys=True)

    for path, value in listing.declared(modules):
        steps = {}
        if inspect.isclass(value) and issubclass(value, pulumi.Resource):
            steps = steps_of_resource(value)
        elif inspect.isfunction(value) and "._utilities." not in path:
            steps = {"with nothing": value, "with classes": bind(value, skip=0)}
        for name, step in steps.items():
            loop.run_until_complete(attempt(f"{path} {name}", step))
    return calls
