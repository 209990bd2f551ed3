"""Describes the commands by their help and by what they give, and finds what later ones have broken."""

import json
import re
import shlex
import shutil
import subprocess
import sys

# Starting Python takes longer than most commands do, so one process runs them all, each as `python -m karat` would.
_RUN_EACH = """
import contextlib, io, json, runpy, sys
ends = []
for arguments in json.loads(sys.argv[1]):
    sys.argv[1:], status = arguments, 0
    output, errors = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
        try:
            runpy.run_module("karat", run_name="__main__")
        except SystemExit as end:
            status = end.code or 0
    ends.append([status, output.buffer.getvalue().decode(), errors.buffer.getvalue().decode()])
print(json.dumps(ends))
"""

# These fields of an answer must stay, with their types, but a release may give them other values.
_MAY_VARY = "cycles", "load_cycles", "message", "dsp", "latency", "method"


def _run_each(commands, folder=None):
    """The exit status, standard output and standard error of each command."""
    command = [sys.executable, "-c", _RUN_EACH, json.dumps(commands)]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def describe():
    """The arguments and flags of `karat` itself, and of each command that it lists."""
    [(_, text, _)] = _run_each([["--help"]])
    names = [term for term, _ in _section(text, "Commands")]
    helps = _run_each([[name, "--help"] for name in names])
    return {"karat": parse_help(text)} | {
        f"karat {name}": parse_help(text) for name, (_, text, _) in zip(names, helps, strict=True)
    }


def _section(text, title):
    """The entries under a title of a help text, each as its term and its explanation."""
    body = re.search(rf"^{title}:\n((?:  .*\n)*)", text, re.MULTILINE)
    for entry in re.split(r"^  (?=\S)", body[1] if body else "", flags=re.MULTILINE)[1:]:
        term, *explanation = re.split(r"\s{2,}", entry.strip())
        yield term, " ".join(explanation)


def parse_help(text):
    arguments = [
        {"name": term.split()[0].strip("[]"), "required": "required]" in explanation}
        for term, explanation in _section(text, "Arguments")
    ]
    flags = {}
    for term, explanation in _section(text, "Options"):
        words = term.replace(",", " ").split()
        default = re.search(r"\[default: ([^];]*)", explanation)
        names = [word for word in words if word.startswith("-")]
        for name in names:
            flags[name] = {
                "takes_value": not words[-1].startswith("-"),
                "required": "required]" in explanation,
                "default": default and default[1],
                "choices": words[-1].strip("<>").split("|") if "|" in words[-1] else [],
                "synonyms": [other for other in names if other != name],
            }
    return {"arguments": arguments, "flags": flags}


def breaks(old, new):
    for command, was in old.items():
        if command not in new:
            yield f"{command} is gone"
        else:
            for problem in (*_argument_breaks(was, new[command]), *_flag_breaks(was["flags"], new[command]["flags"])):
                yield f"{command}: {problem}"


def _argument_breaks(old, new):
    # A command line gives an argument by its place, so the name in the help may change.
    for argument in old["arguments"][len(new["arguments"]) :]:
        yield f"the argument {argument['name']} is gone"
    needed = sum(argument["required"] for argument in old["arguments"])
    for argument in new["arguments"][needed:]:
        if argument["required"]:
            yield f"the argument {argument['name']} is now required"


def _flag_breaks(old, new):
    for flag, was in old.items():
        if (now := new.get(flag)) is None:
            yield f"{flag} is gone"
            continue
        if now["takes_value"] != was["takes_value"]:
            yield f"{flag} {'now takes a' if now['takes_value'] else 'no longer takes a'} value"
        if was["default"] not in (None, now["default"]):
            yield f"{flag} no longer has the default {was['default']}"
        if now["choices"] and (lost := set(was["choices"]) - set(now["choices"])):
            yield f"{flag} no longer takes {', '.join(sorted(lost))}"
        if lost := set(was["synonyms"]) & set(new) - set(now["synonyms"]):
            yield f"{flag} no longer means {', '.join(sorted(lost))}"
    for flag, now in new.items():
        if now["required"] and not old.get(flag, {}).get("required"):
            yield f"{flag} is now required"


def run_lines(release, scratch):
    """Runs a release's `commands.txt` beside a copy of its files, and gives what came of each line."""
    for folder in "files", "jobs":
        shutil.copytree(release / folder, scratch, dirs_exist_ok=True)
    lines = [line for line in (release / "commands.txt").read_text().splitlines() if line and line[0] != "#"]
    commands = [shlex.split(line)[1:] for line in lines]
    outcomes = {}
    for line, words, (status, output, errors) in zip(lines, commands, _run_each(commands, scratch), strict=True):
        # pytest shows this if a test fails.
        print(line, errors, sep="\n", end="")
        outcome = outcomes[line] = {"status": status}
        if words[0] == "run" or "--json" in words:
            outcome["answers"] = [json.loads(answer) for answer in output.splitlines()]
        elif words[0] in ("derive", "pubkey", "sign"):
            outcome["output"] = output
        for flag in {"-o", "--output"} & set(words):
            written = scratch / words[words.index(flag) + 1]
            if written.is_file() and not written.name.startswith("random"):
                outcome["written"] = written.read_bytes().hex()
    return outcomes


def outcome_breaks(old, new):
    for line, was in old.items():
        now = new[line]
        for part in "status", "output", "written":
            if was.get(part) != now.get(part):
                yield f"{line}: {part} was {was.get(part)!r}, and is {now.get(part)!r}"
        answers, given = was.get("answers", []), now.get("answers", [])
        if len(answers) != len(given):
            yield f"{line}: {len(given)} answers instead of {len(answers)}"
            continue
        for number, (expected, answer) in enumerate(zip(answers, given, strict=True), 1):
            for field, value in expected.items():
                found = answer.get(field)
                if type(found) is not type(value) or (found != value and field not in _MAY_VARY):
                    yield f"{line}: {field} of answer {number} was {value!r}, and is {found!r}"
