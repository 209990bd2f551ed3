"""Compiles C against a driver, and turns a release's headers into checks that the compiler makes."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from platformdirs import user_cache_path

import karat

# The driver fills this structure, so it may grow. The caller fills all others, and would leave a new member unset.
_MAY_GROW = "karat_core"


def _compiler():
    """The machine's own, or else the one that Karat installs with Verilator."""
    if found := shutil.which("cc"):
        return found
    karat.Core("x448").close()
    tools = Path(os.environ.get("KARAT_CACHE") or user_cache_path("karat"), "tools")
    return next(tools.glob("*/bin/*-cc"))


def complaints(driver, *arguments):
    """Compiles with the headers of a driver's folder, and gives all that the compiler says: nothing, if all is well."""
    command = [_compiler(), "-Wall", "-Wextra", "-Werror", f"-I{driver}", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stderr or (f"exit status {done.returncode}" if done.returncode else "")


def header_complaints(old_header, name, driver, scratch):
    """What the compiler finds missing or changed in the header `name` of `driver`, compared with an old one."""
    source = scratch / "checks.c"
    source.write_text("\n".join([f'#include "{name}"', *_checks(old_header.read_text()), ""]))
    return complaints(driver, "-std=gnu11", "-fsyntax-only", source)


def _checks(header):
    header = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    header = re.sub(r"#ifdef __cplusplus.*?#endif", "", header, flags=re.DOTALL)
    yield "#define SAME_TYPE(a, b) __builtin_types_compatible_p(__typeof__(a), __typeof__(b))"
    yield from _macro_checks(header)
    rest = re.sub(r"^#.*", "", header, flags=re.MULTILINE)
    # A declaration ends at a semicolon that is outside all braces.
    for declaration in re.findall(r"(?:[^;{]|\{[^}]*\})+;", rest):
        declaration = " ".join(declaration.split())
        if match := re.fullmatch(r"typedef enum \{(.*)\} (\w+);", declaration):
            yield from _enum_checks(*match.groups())
        elif match := re.fullmatch(r"typedef struct \{(.*)\} (\w+);", declaration):
            yield from _struct_checks(*match.groups())
        else:
            assert not declaration.startswith("typedef"), f"there is no check yet for: {declaration}"
            # Taking an address fails if the name is gone, and declaring it again fails if its type has changed.
            for name in _declared(declaration):
                yield f"const void *const has_{name} = (const void *)&{name};"
            yield declaration


def _holds(condition, name):
    return f'_Static_assert({condition}, "{name} has changed");'


def _declared(declaration):
    """The names of a function, of a pointer to one, or of a list of variables."""
    if "(" in declaration:
        return [re.search(r"(\w+)\)?\((?!\*)", declaration)[1]]
    return re.findall(r"(\w+)(?:\[[^]]*\])? ?[,;]", declaration)


def _macro_checks(header):
    macros = re.findall(r"^#define (\w+)(\(\w+\))?[ \t]*(.*)", header, re.MULTILINE)
    for name, parameter, body in macros:
        yield f"#define OLD_{name}{parameter} {body.replace('KARAT_', 'OLD_KARAT_')}"
    for name, parameter, body in macros:
        yield f"#ifndef {name}\n#error {name} is gone\n#endif"
        if body.strip():
            for use in [f"{name}({index})" for index in range(8)] if parameter else [name]:
                yield _holds(f"({use}) == (OLD_{use}) && SAME_TYPE({use}, OLD_{use})", use)


def _enum_checks(body, kind):
    yield f"enum {{{body.replace('KARAT_', 'OLD_KARAT_')}}};"
    for name in re.findall(r"(?:^|,) ?(\w+)", body):
        yield f"const {kind} has_{name} = {name};"
        yield _holds(f"(int){name} == (int)OLD_{name}", name)


def _struct_checks(body, kind):
    members = [name for line in re.findall(r"[^;]+;", body) for name in _declared(line) if "__" not in name]
    yield f"typedef struct {{{body}}} old_{kind};"
    for name in members:
        same_type = f"SAME_TYPE(&(({kind} *)0)->{name}, &((old_{kind} *)0)->{name})"
        # A program may fill a structure by position, so each member must keep its place too.
        yield _holds(f"{same_type} && offsetof({kind}, {name}) == offsetof(old_{kind}, {name})", f"{kind}.{name}")
    if kind != _MAY_GROW:
        # The compiler warns of any member that this leaves out.
        values = ", ".join(f"old->{name}" for name in members)
        yield f"{kind} fill_{kind}(old_{kind} *old) {{ {kind} filled = {{{values}}}; return filled; }}"
