"""Describes the Python API as plain data, and finds what a later one has broken."""

import dataclasses
import inspect

# Python calls these itself, for `with` and `if`, so they are public in spite of their underscores.
_PROTOCOLS = "__enter__", "__exit__", "__bool__", "__iter__", "__len__"
_POSITIONAL = "positional_only", "positional_or_keyword"


def describe(package):
    """An entry for each public name, and for each public member of a class."""
    found = {}
    for name in package.__all__:
        value = getattr(package, name)
        found[name] = _entry(value)
        if inspect.isclass(value):
            fields = found[name].get("fields", ())
            inherited = dir(Exception) if issubclass(value, Exception) else ()
            for member in dir(value):
                if member in _PROTOCOLS:
                    found[f"{name}.{member}"] = {"kind": "protocol"}
                elif not member.startswith("_") and member not in (*fields, *inherited):
                    found[f"{name}.{member}"] = _member(value, member)
    return found


def _entry(value):
    if isinstance(value, tuple):
        return {"kind": "tuple", "items": list(value)}
    if not inspect.isclass(value):
        return {"kind": "function", "parameters": _parameters(value)}
    if issubclass(value, Exception):
        return {"kind": "exception", "bases": [base.__name__ for base in value.__mro__ if base.__name__[0] != "_"]}
    entry = {"kind": "class", "parameters": _parameters(value)}
    if dataclasses.is_dataclass(value):
        kind = "frozen dataclass" if value.__dataclass_params__.frozen else "dataclass"
        entry |= {"kind": kind, "fields": [field.name for field in dataclasses.fields(value)]}
    return entry


def _member(owner, name):
    if not callable(value := getattr(owner, name)):
        return {"kind": "attribute"}
    if isinstance(inspect.getattr_static(owner, name), staticmethod | classmethod):
        return {"kind": "function", "parameters": _parameters(value)}
    return {"kind": "method", "parameters": _parameters(value)[1:]}


def _parameters(function):
    """Each is a name, a kind and a default. The default is None where the caller must give a value."""
    return [
        [each.name, each.kind.name.lower(), None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def breaks(old, new):
    for name, was in old.items():
        if (now := new.get(name)) is None:
            yield f"{name} is gone"
        elif now["kind"] != was["kind"]:
            yield f"{name} was a {was['kind']}, and is a {now['kind']}"
        else:
            for part in "items", "fields":
                if part in was and now[part][: len(was[part])] != was[part]:
                    yield f"{name}: the {part} no longer begin with {was[part]}"
            for base in set(was.get("bases", ())) - set(now.get("bases", ())):
                yield f"{name} is no longer a {base}"
            for problem in _parameter_breaks(was.get("parameters", []), now.get("parameters", [])):
                yield f"{name}: {problem}"


def _parameter_breaks(old, new):
    for place, parameter in enumerate(old):
        if parameter not in new:
            yield f"the parameter {parameter[0]} is gone, or has another kind or default"
        elif parameter[1] in _POSITIONAL and new.index(parameter) != place:
            yield f"the parameter {parameter[0]} has moved"
    known = [name for name, _, _ in old]
    for name, kind, default in new:
        if name not in known and default is None and not kind.startswith("var_"):
            yield f"the new parameter {name} has no default"
