"""A release's commands, and the job, key and signature files of its users, against today's commands."""

import json

import pytest

from release.commands import breaks, describe, outcome_breaks, parse_help, run_lines

HELP = """
Arguments:
  CORE <str>     The core.  [required]
  [FILE] <path>  The jobs.

Options:
  -o, --output DIR     The folder.
  --level <low|high>   A long explanation, which takes two lines.  [default:
                       low]
  --json               Print JSON.
"""


def test_its_commands_arguments_and_flags_are_still_there(release):
    assert list(breaks(json.loads((release / "flags.json").read_text()), describe())) == []


@pytest.mark.parametrize(
    ("before", "after", "is_break"),
    [
        ("Print JSON.", "Print JSON.\n  --new N  An addition.", False),
        ("Print JSON.", "Print JSON.\n  --new N  An addition.  [required]", True),
        ("-o, ", "", True),
        ("--output", "--folder", True),
        ("--json", "--json STYLE", True),
        ("low|high", "low|middle", True),
        (" low]", " high]", True),
        ("The jobs.", "The jobs.  [required]", True),
        ("  [FILE] <path>  The jobs.\n", "", True),
    ],
)
def test_a_planted_break_in_a_command_is_found_and_an_addition_is_not(before, after, is_break):
    assert any(breaks({"run": parse_help(HELP)}, {"run": parse_help(HELP.replace(before, after))})) == is_break


def test_its_command_lines_give_the_same_from_its_files(release, tmp_path):
    old = json.loads((release / "outcomes.json").read_text())
    assert list(outcome_breaks(old, run_lines(release, tmp_path))) == []


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        ({"answers": [{"u": "05", "cycles": 9, "new": True}]}, False),
        ({"answers": [{"u": "06", "cycles": 1}]}, True),
        ({"answers": [{"u": "05"}]}, True),
        ({"answers": []}, True),
        ({"status": 2}, True),
        ({"written": "01"}, True),
    ],
)
def test_a_planted_break_in_an_outcome_is_found_and_other_cycles_are_not(change, is_break):
    old = {"status": 0, "written": "00", "answers": [{"u": "05", "cycles": 1}]}
    assert any(outcome_breaks({"run": old}, {"run": old | change})) == is_break
