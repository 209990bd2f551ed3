"""Writes generated files to a folder, and never overwrites a file that the user has made or changed."""

import hashlib
import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from karat._common.errors import InputError
from karat._common.files import describe, write_file

_MANIFEST = ".karat-export.json"


def write_folder(folder: str | PathLike[str], files: Mapping[str, str | bytes], only_checks: bool = False) -> None:
    """Writes the files, replacing those of an earlier export. `only_checks` stops short of that.

    If a file in the way was not written by an export, or was changed since, raises InputError before writing anything.
    """
    contents = {file: each.encode() if isinstance(each, str) else each for file, each in files.items()}
    try:
        _write_folder(Path(folder), contents, only_checks)
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {describe(error)}") from None


def _write_folder(folder: Path, files: dict[str, bytes], only_checks: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; export needs a folder")
    ours = _read_manifest(folder / _MANIFEST)

    def is_ours(file: str) -> bool:
        path = folder / file
        return path.is_file() and not path.is_symlink() and _digest(path.read_bytes()) in ours.get(file, [])

    for subfolder in _subfolders(folder, files):
        if subfolder.is_symlink() or (subfolder.exists() and not subfolder.is_dir()):
            raise InputError(f"{subfolder} was not written by export; move it, or choose another folder")
    for file, content in files.items():
        path = folder / file
        if path.is_file() and not path.is_symlink() and path.read_bytes() == content:
            continue
        if (path.exists() or path.is_symlink()) and not is_ours(file):
            cause = "was changed since it was exported" if file in ours else "was not written by export"
            raise InputError(f"{path} {cause}; move it, or choose another folder")
    if only_checks:
        return

    # While the files change, the manifest lists both their old and new digests, so that an interrupted export can be
    # repeated.
    folder.mkdir(parents=True, exist_ok=True)
    new = {file: [_digest(content)] for file, content in files.items()}
    _write_manifest(folder, {file: ours.get(file, []) + new.get(file, []) for file in ours | new})
    for subfolder in _subfolders(folder, files):
        subfolder.mkdir(exist_ok=True)
    for file, content in files.items():
        write_file(folder / file, content)
    for file in ours.keys() - files.keys():
        if is_ours(file):
            (folder / file).unlink()
    _write_manifest(folder, new)


def _subfolders(folder: Path, files: dict[str, bytes]) -> list[Path]:
    """The folders that the files lie in below `folder`, each listed after its parent."""
    return sorted({folder / parent for file in files for parent in Path(file).parents[:-1]})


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
