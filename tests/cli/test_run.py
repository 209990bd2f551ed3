import io
import json
import signal
import stat
import subprocess
import sys

import pytest

import karat
from support.x448 import CYCLES, RFC_7748

SCALAR, U, RESULT = (value.hex() for value in RFC_7748[0])
JOB = {"op": "x448", "scalar": SCALAR, "u": U}
ANSWER = {"status": "ok", "u": RESULT, "cycles": CYCLES}
LINE = json.dumps(JOB) + "\n"


def answers(core, content):
    return list(karat.run_jobs(core, io.BytesIO(content if isinstance(content, bytes) else content.encode())))


def changed(**fields):
    return json.dumps({name: value for name, value in (JOB | fields).items() if value is not ...})


def test_jobs_from_a_file_and_from_standard_input(cli, tmp_path):
    jobs = LINE + changed(u="00" * 56)
    (tmp_path / "jobs").write_text(jobs)
    for done in cli("run", "x448", "jobs"), cli("run", "x448", "--seed", "3", stdin=jobs.encode()):
        assert (done.returncode, done.stderr) == (0, "")
        assert list(map(json.loads, done.stdout.splitlines())) == [ANSWER, ANSWER | {"status": "zero", "u": "00" * 56}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (LINE[:-20], "not JSON"),
        ("[1]", "must be a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"op": "x448", "op": "x448"}', "given twice"),
        ('{"op": ' + "9" * 5000 + "}", '"op" must name an operation'),
        (changed(op=...), '"op" is missing'),
        (changed(op=..., operation="x448"), "unknown field 'operation'; did you mean 'op'"),
        (changed(op="x488"), "did you mean 'x448'"),
        (changed(op="ed448_sign"), "the x448 core lacks the operation ed448_sign"),
        (changed(op=SCALAR), "unknown operation; choose from"),
        (changed(scalar=..., scaler=SCALAR), "unknown field 'scaler'; did you mean 'scalar'"),
        (changed(u=...), '"u" is missing'),
        (changed(u=5), "u must be a string"),
        (changed(scalar=SCALAR[2:]), "scalar must be 56 bytes, not 55"),
        (changed(scalar=SCALAR[1:]), "scalar has an odd number"),
        (changed(scalar=SCALAR[1:] + "g"), "scalar has a character that is not a hex digit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_malformed_job_names_its_line_and_cause_and_no_secret(x448_core, line, cause):
    error, later = answers(x448_core, f"\n{line}\n{LINE}")
    assert error.keys() == {"status", "message"}
    assert error["status"] == "error"
    assert error["message"].startswith("line 2: ")
    assert cause in error["message"]
    assert SCALAR[10:20] not in error["message"]
    assert later == ANSWER


def test_an_overlong_line_is_skipped(x448_core):
    error, later = answers(x448_core, "0" * (65 * 2**20) + "\n" + LINE)
    assert (error["message"], later) == ("line 1: the line is longer than 64 MB", ANSWER)


def test_a_malformed_job_sets_the_exit_status(cli):
    done = cli("run", "x448", stdin=b"\xff\x80\n" + LINE.encode())
    assert done.returncode == 2
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["error", "ok"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_jobs_as_editors_save_them(x448_core, encoding):
    assert answers(x448_core, f"{LINE}\n \n{LINE.strip()}".replace("\n", "\r\n").encode(encoding)) == [ANSWER] * 2


def test_a_pretty_array_in_a_fence(x448_core):
    assert answers(x448_core, f"```json\n// Two jobs\n{json.dumps([JOB] * 2, indent=2)}\n```") == [ANSWER] * 2


@pytest.mark.parametrize("u", [U.upper(), "0x" + U, bytes.fromhex(U).hex(":"), bytes.fromhex(U).hex(" ", 4)])
def test_hex_as_people_type_it(x448_core, u):
    assert karat.run_job(x448_core, JOB | {"u": u}) == ANSWER


def test_a_file_without_jobs_is_no_error_but_is_pointed_out(cli):
    done = cli("run", "x448", stdin=b"# Nothing yet\n")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "karat: the input holds no jobs\n")


def test_usage_errors_are_one_line(refused_in_process):
    assert "cannot read absent: no such file" in refused_in_process("run", "x448", "absent")
    assert "did you mean 'x448'" in refused_in_process("run", "x488")
    assert "--fast" in refused_in_process("run", "x448", "--fast")
    assert "CORE" in refused_in_process("run")
    assert ".fst or .vcd" in refused_in_process("run", "x448", "--waves", "waves.txt")
    assert "cannot write" in refused_in_process("run", "x448", "--waves", "absent/waves.vcd")


@pytest.mark.builds
@pytest.mark.parametrize("name", ["waves.fst", pytest.param("waves.vcd", marks=pytest.mark.long)])
def test_waves(cli, tmp_path, name):
    assert json.loads(cli("run", "x448", "--waves", name, stdin=LINE.encode()).stdout) == ANSWER
    (waves,) = tmp_path.iterdir()
    assert (waves.name, stat.S_IMODE(waves.stat().st_mode)) == (name, 0o600)
    # Each cycle changes several wide values.
    assert waves.stat().st_size > 100 * CYCLES
    with waves.open("rb") as file:
        head = file.read(4096)
    if name.endswith("vcd"):
        assert b"bus_ready_o" in head
    else:
        # The header's last time stamp, at 10 ns a cycle.
        assert int.from_bytes(head[17:25]) > 10 * CYCLES


def test_answers_come_at_once_and_ctrl_c_is_quiet(x448_core):
    command = [sys.executable, "-m", "karat", "run", "x448"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(LINE.encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == ANSWER
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"")


def test_the_demo(cli):
    done = cli("demo")
    assert done.returncode == 0
    assert done.stdout.count(f"{CYCLES:,} cycles  OpenSSL agrees") == 4
    assert done.stdout.count("OpenSSL agrees") == 36
