"""The commands that run jobs and keys through a core."""

import json
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

import karat
from karat._cli.options import Bits, CoreName, Device, Family, Operations, Protected, Waves
from karat._common.files import is_open_as, open_input, write_file
from karat._common.progress import counting, reading
from karat._formats import passphrases
from karat._formats.key import RAW_SIZES, EcKey
from karat._formats.purpose import ANY, EXCHANGE, SIGNATURES, Purpose
from karat._formats.read import KeyFile, Need, read_key
from karat._formats.signatures import ecdsa_fault, eddsa_fault, read_signature

_STANDARD_INPUT = Path("-")
_NOT_SM2 = "Karat signs and verifies by ECDSA; on this curve OpenSSL uses the SM2 signature scheme instead"

CoreOption = Annotated[str | None, typer.Option("--core", metavar="CORE", help="Instead of the key type's own core.")]
Key = Annotated[Path, typer.Option(metavar="FILE", help="The private key, PEM or DER.")]
PassphraseFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Its first line decrypts the key; without it, a terminal asks.")
]
Output = Annotated[Path | None, typer.Option("-o", "--output", metavar="FILE", help="Write the result here.")]
Message = Annotated[Path, typer.Argument(metavar="FILE", help="The message; - for standard input.")]
Context = Annotated[str, typer.Option(metavar="TEXT", help="EdDSA's context, of up to 255 bytes.")]
HashName = Annotated[
    str | None,
    typer.Option("--hash", metavar="NAME", help="For ECDSA; by default by the curve's size. none: FILE is a digest."),
]
Prehash = Annotated[bool, typer.Option("--prehash", help="Ed448ph or Ed25519ph.")]


def run(
    core: CoreName,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The jobs; standard input by default.")] = None,
    protected: Protected = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Make the entropy repeatable.")] = None,
    waves: Waves = None,
    family: Family = "xc7",
    operations: Operations = None,
    bits: Bits = None,
    device: Device = None,
) -> None:
    """Run jobs on the RTL: one JSON object a line, one answer a line."""
    _keep_inputs([waves], [file or _STANDARD_INPUT])
    jobs = errors = 0
    with (
        _opened(file) as stream,
        karat.Core(
            core,
            protected=protected,
            seed=seed,
            waves=waves,
            family=family,
            operations=operations,
            bits=bits,
            device=device,
        ) as hardware,
    ):
        for answer in counting(karat.run_jobs(hardware, stream), "jobs"):
            jobs += 1
            errors += answer["status"] == "error"
            print(json.dumps(answer), flush=True)
    if not jobs:
        print("karat: the input holds no jobs", file=sys.stderr)
    if errors:
        raise karat.InputError(f"{errors} of the jobs could not be run; their answers say why")


def derive(
    key: Key,
    peer: Annotated[Path, typer.Option(metavar="FILE", help="The peer's public key or certificate.")],
    output: Output = None,
    passphrase_file: PassphraseFile = None,
    core: CoreOption = None,
    protected: Protected = False,
    waves: Waves = None,
    operations: Operations = None,
    bits: Bits = None,
    device: Device = None,
) -> None:
    """Compute a shared secret: hex on standard output, or bytes in a file."""
    _keep_inputs([output, waves], [key, peer, passphrase_file])
    private = _read_key(key, "private", passphrase_file, EXCHANGE)
    secret = karat.derive(
        private,
        _named(peer),
        core=core,
        protected=protected,
        waves=waves,
        operations=operations,
        bits=bits,
        device=device,
    )
    if output:
        write_file(output, secret, secret=True)
    else:
        print(secret.hex())


def pubkey(
    key: Key,
    output: Output = None,
    passphrase_file: PassphraseFile = None,
    core: CoreOption = None,
    protected: Protected = False,
    waves: Waves = None,
    operations: Operations = None,
    bits: Bits = None,
    device: Device = None,
) -> None:
    """Compute the public key of a private key, as PEM."""
    _keep_inputs([output, waves], [key, passphrase_file])
    pem = karat.public_key(
        _read_key(key, "private", passphrase_file, ANY),
        core=core,
        protected=protected,
        waves=waves,
        operations=operations,
        bits=bits,
        device=device,
    )
    if output:
        write_file(output, pem)
    else:
        print(pem.decode(), end="")


def sign(
    key: Key,
    file: Message,
    output: Output = None,
    context: Context = "",
    prehash: Prehash = False,
    hash_name: HashName = None,
    deterministic: Annotated[
        bool, typer.Option("--deterministic", help="ECDSA by RFC 6979. EdDSA is always deterministic.")
    ] = False,
    passphrase_file: PassphraseFile = None,
    core: CoreOption = None,
    protected: Protected = False,
    waves: Waves = None,
    operations: Operations = None,
    bits: Bits = None,
    device: Device = None,
) -> None:
    """Sign a file: hex on standard output, or bytes in a file."""
    _keep_inputs([output, waves], [key, file, passphrase_file])
    private = _read_key(key, "private", passphrase_file, SIGNATURES)
    with _opened(file) as stream, reading(stream, "Signing") as message:
        signature = karat.sign(
            private,
            message,
            context=os.fsencode(context),
            prehash=prehash,
            hash=hash_name,
            deterministic=deterministic,
            core=core,
            protected=protected,
            waves=waves,
            operations=operations,
            bits=bits,
            device=device,
        )
    if output:
        write_file(output, signature)
    else:
        print(signature.hex())
    if _is_sm2(private):
        print(f"karat: {_NOT_SM2}", file=sys.stderr)


def verify(
    key: Annotated[Path, typer.Option(metavar="FILE", help="The public key, a certificate, or the private key.")],
    signature: Annotated[Path, typer.Option(metavar="FILE", help="The signature: bytes, hex or base64.")],
    file: Message,
    context: Context = "",
    prehash: Prehash = False,
    hash_name: HashName = None,
    passphrase_file: PassphraseFile = None,
    core: CoreOption = None,
    protected: Protected = False,
    waves: Waves = None,
    operations: Operations = None,
    bits: Bits = None,
    device: Device = None,
) -> None:
    """Check a file's signature. Exits 0 if it holds, and 1 if not."""
    _keep_inputs([waves], [key, signature, file, passphrase_file])
    given = read_signature(_named(signature))
    signer = _read_key(key, "either", passphrase_file, SIGNATURES)
    with _opened(file) as stream, reading(stream, "Verifying") as message:
        valid = karat.verify(
            signer,
            message,
            given,
            context=os.fsencode(context),
            prehash=prehash,
            hash=hash_name,
            core=core,
            protected=protected,
            waves=waves,
            operations=operations,
            bits=bits,
            device=device,
        )
    print("The signature holds." if valid else "The signature does NOT hold.")
    if not valid:
        if cause := _likely_cause(signer, signature, given):
            print(f"karat: {cause}", file=sys.stderr)
        raise typer.Exit(1)


def _read_key(path: Path, need: Need, passphrase_file: Path | None, purpose: Purpose) -> KeyFile:
    """Before the work begins, so that no progress is drawn over the question for a passphrase."""
    source = passphrases.from_file(_named(passphrase_file)) if passphrase_file else passphrases.from_terminal(path)
    return read_key(_named(path), need, source, purpose)


def _is_sm2(file: KeyFile) -> bool:
    return isinstance(file.key, EcKey) and file.key.curve == karat.Curve.named("SM2")


def _likely_cause(signer: KeyFile, path: Path, signature: bytes) -> str | None:
    if isinstance(signer.key, EcKey):
        scheme, fault = "ECDSA", ecdsa_fault(signer.key.curve, signature)
    else:
        scheme, fault = signer.key.kind, eddsa_fault(signature, 2 * RAW_SIZES[signer.key.kind])
    if fault:
        return f"{path} is no {scheme} signature: {fault}"
    return _NOT_SM2 if _is_sm2(signer) else None


def _named(path: Path) -> Path:
    return Path("/dev/stdin") if path == _STANDARD_INPUT else path


def _opened(file: Path | None) -> AbstractContextManager[BinaryIO]:
    if file is not None and file != _STANDARD_INPUT:
        return open_input(file)
    if sys.stdin is None:
        raise karat.InputError("standard input is closed; name a file")
    return nullcontext(sys.stdin.buffer)


def _keep_inputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    def is_input(output: Path, path: Path) -> bool:
        return is_open_as(output, 0) if path == _STANDARD_INPUT else path.exists() and output.samefile(path)

    if inputs.count(_STANDARD_INPUT) > 1:
        raise karat.InputError("only one input can come from standard input; name a file for the others")
    named = [output for output in outputs if output]
    if len(set(map(os.path.realpath, named))) < len(named):
        raise karat.InputError("the result and the waves need a file each")
    for output in named:
        if output.is_file() and any(is_input(output, path) for path in inputs if path):
            raise karat.InputError(f"{output} is an input of this command; choose another name for the output")
