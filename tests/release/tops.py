"""Describes the top modules of exports as slang elaborates them, and finds what later ones have broken."""

import pyslang

import karat


def describe_export(options, folder):
    """The top module and its Verilog wrapper, by their names. `options` are the arguments of `karat.export`."""
    return describe_folder(folder, karat.export(folder=folder, **options))


def describe_folder(folder, top):
    files = [*(folder / "files.f").read_text().split(), f"{top}_wrapper.v"]
    tree = pyslang.syntax.SyntaxTree.fromFiles([str(folder / file) for file in files], pyslang.SourceManager())
    found = {}
    for name in top, f"{top}_wrapper":
        options = pyslang.ast.CompilationOptions()
        options.topModules = {name}
        compilation = pyslang.ast.Compilation(pyslang.Bag([options]))
        compilation.addSyntaxTree(tree)
        [instance] = compilation.getRoot().topInstances
        found[name] = {
            "ports": [
                f"{port.direction.name.lower()} {_shape(port.type)} {port.name}" for port in instance.body.portList
            ],
            "parameters": [
                f"{_shape(parameter.type)} {parameter.name} = {_value(parameter.value)}"
                for parameter in instance.body.parameters
                if not parameter.isLocalParam
            ],
        }
    return found


def _shape(kind):
    """Only the sign and the width matter to the module above, however the type is spelled."""
    return f"{'s' if kind.isSigned else 'u'}{kind.bitWidth}" if kind.isIntegral else str(kind)


def _value(constant):
    return int(constant.value) if isinstance(constant.value, pyslang.SVInt) else constant


def breaks(old, new):
    """Compares one module. An instance may connect by position, so order counts, and new parameters come last."""
    for port in old["ports"]:
        if port not in new["ports"]:
            yield f"the port `{port}` is gone or changed"
    for port in new["ports"]:
        if port not in old["ports"]:
            yield f"the port `{port}` is new"
    if old["ports"] != new["ports"] and sorted(old["ports"]) == sorted(new["ports"]):
        yield "the ports are in another order"
    for place, parameter in enumerate(old["parameters"]):
        if new["parameters"][place : place + 1] != [parameter]:
            yield f"the parameter `{parameter}` is gone, changed or moved"
