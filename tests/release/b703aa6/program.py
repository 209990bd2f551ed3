"""A program that uses the release's Python API. It checks what a signature cannot show: what comes back."""

import io
import tempfile
from pathlib import Path

import karat

FILES = Path(__file__).with_name("files")
MESSAGE = (FILES / "message.txt").read_bytes()


def raises(error, function, *arguments):
    try:
        function(*arguments)
    except error:
        return True
    return False


assert isinstance(karat.__version__, str)
assert raises(karat.InputError, karat.Core, "no such core")

with karat.Core("x448") as core:
    assert (core.name, core.protected) == ("x448", False)
    assert "x448" in core.operations
    alice, bob = bytes(range(56)), bytes(range(56, 112))
    shared = core.x448(alice, core.x448(bob).u)
    assert isinstance(shared, karat.X448Result)
    assert (shared.u, shared.is_zero) == (core.x448(scalar=bob, u=core.x448(alice).u).u, False)
    assert shared.cycles > 0
    assert raises(karat.InputError, core.x448, b"short")
    assert raises(karat.InputError, core.ed448_keygen, bytes(57))
    assert [answer["status"] for answer in karat.run_jobs(core, io.BytesIO(b"{}\n"))] == ["error"]

with karat.Core("curve448", seed=1) as core:
    assert {"x448", "ed448_keygen", "ed448_sign", "ed448_verify"} <= set(core.operations)
    public = core.ed448_keygen(bytes(range(57))).public
    signature = core.ed448_sign(io.BytesIO(MESSAGE), context=b"karat").signature
    assert core.ed448_verify(public, MESSAGE, signature, context=b"karat").valid is True
    assert not core.ed448_verify(public, MESSAGE, signature)
    core.zeroize()
    assert raises(karat.CoreError, core.ed448_sign, MESSAGE)

with karat.Core("weierstrass256") as core:
    assert {"point_mul", "ecdsa_sign", "ecdsa_verify"} <= set(core.operations)
    named = karat.Curve.named("P-256")
    curve = karat.Curve(named.p, named.a, named.b, named.n, named.h, named.gx, named.gy)
    assert (curve, curve.bits, hash(curve)) == (named, 256, hash(named))
    assert core.point_mul(curve, 1).point == (curve.gx, curve.gy)
    assert core.point_mul(curve, 0).status == "infinity"
    assert core.ecdsa_sign(curve, 0, bytes(32)).signature is None
    # Without a nonce the answer differs every time, so no job file can hold this job.
    answer = karat.run_job(core, {"op": "ecdsa_sign", "curve": "P-256", "secret": "3039", "digest": "ab" * 32})
    pair = int(answer["r"], 16), int(answer["s"], 16)
    assert core.ecdsa_verify("P-256", core.point_mul("P-256", 0x3039).point, b"\xab" * 32, pair)

assert karat.derive(FILES / "x448.pem", str(FILES / "x448-peer.pub.pem")) == (FILES / "x448.secret").read_bytes()
assert karat.public_key(FILES / "ed448-encrypted.pem", passphrase="sample") == (FILES / "ed448.pub.pem").read_bytes()
assert karat.sign(FILES / "ed448.pem", MESSAGE) == (FILES / "ed448.sig").read_bytes()
assert karat.verify(FILES / "p256.pub.pem", MESSAGE, (FILES / "p256.sig").read_bytes()) is True

with tempfile.TemporaryDirectory() as folder:
    made = karat.multiplier(32, 24, addend=True, name="product")
    made.write(folder)
    assert made.top == "product"
    assert Path(folder, "files.f").read_text() == made.files["files.f"]
