"""Writes a core's RTL to a folder of its own."""

import hashlib
import json
import re
from os import PathLike
from pathlib import Path

from karat._cores import DATA, MODULE_NAME, check_core, rtl_sources, top_module
from karat._errors import InputError
from karat._files import describe, write_file

_MANIFEST = ".karat-export.json"


def export(core: str, folder: str | PathLike[str], *, protected: bool = False, name: str | None = None) -> str:
    """Writes the sources, `files.f` and the licence, and gives the top module's name.

    `name` renames the top module and prefixes all others. An earlier export in the folder is replaced; if any file in
    the way is not as an export left it, nothing is written.
    """
    check_core(core, protected)
    top = top_module(core)
    sources = {path.stem: path.read_text(encoding="utf-8") for path in rtl_sources(top)}
    if name is not None:
        sources, top = _renamed(sources, top, name), name
    files = {f"{module}.sv": text for module, text in sources.items()}
    files["files.f"] = "".join(f"{file}\n" for file in files)
    files["LICENSE"] = (DATA / "LICENSE").read_text(encoding="utf-8")
    try:
        _write_folder(Path(folder), {file: text.encode() for file, text in files.items()})
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {describe(error)}") from None
    return top


def _renamed(sources: dict[str, str], top: str, name: str) -> dict[str, str]:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,99}", name):
        raise InputError("a name needs a letter first, and then at most 99 letters, digits or underscores")
    names = {module: name if module == top else f"{name}_{module}" for module in sources}
    return {
        names[module]: MODULE_NAME.sub(lambda found: names.get(found[0], found[0]), text)
        for module, text in sources.items()
    }


def _write_folder(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; export needs a folder")
    ours = _read_manifest(folder / _MANIFEST)

    def is_ours(file: str) -> bool:
        path = folder / file
        return path.is_file() and not path.is_symlink() and _digest(path.read_bytes()) in ours.get(file, [])

    for file, content in files.items():
        path = folder / file
        if path.is_file() and not path.is_symlink() and path.read_bytes() == content:
            continue
        if (path.exists() or path.is_symlink()) and not is_ours(file):
            cause = "was changed since it was exported" if file in ours else "was not written by export"
            raise InputError(f"{path} {cause}; move it, or choose another folder")

    # The manifest owns both versions of each file while they change, so that an interrupted export can be repeated.
    folder.mkdir(parents=True, exist_ok=True)
    new = {file: [_digest(content)] for file, content in files.items()}
    _write_manifest(folder, {file: ours.get(file, []) + new.get(file, []) for file in ours | new})
    for file, content in files.items():
        write_file(folder / file, content)
    for file in ours.keys() - files.keys():
        if is_ours(file):
            (folder / file).unlink()
    _write_manifest(folder, new)


def _digest(content: bytes) -> str:
    # Version control may have changed the line ends.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _read_manifest(path: Path) -> dict[str, list[str]]:
    if not path.exists():
        return {}
    try:
        listed = json.loads(path.read_bytes())["files"]
        return {file: list(digests) for file, digests in listed.items() if not {"..", "/"} & set(Path(file).parts)}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError(f"{path} was not written by export; move it, or choose another folder") from None


def _write_manifest(folder: Path, files: dict[str, list[str]]) -> None:
    write_file(folder / _MANIFEST, json.dumps({"files": files}, indent=1).encode() + b"\n")
