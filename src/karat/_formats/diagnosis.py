"""Says what a file is when no key can be read from it. Each answer follows the file's name: "is ..." or "holds ..."."""

import re

from karat._common.files import archive_format, parse_bytes
from karat._formats import der
from karat._formats.points import field_size
from karat._spec.curves import NAMED_CURVES

_TO_PEM = "export the key as PEM"
_BY_TEXT = {
    r"(Private|Public)-Key:": "holds OpenSSL's text dump of a key, but not the key; write it again without -noout",
    r"\APuTTY-User-Key-File": "is a PuTTY key; export it for OpenSSH",
    r"-END ": "is cut short: it has an END line, but no BEGIN line",
    r"\bsk-[\w-]{1,30}@openssh\.com\s": "is an OpenSSH key of a FIDO token, whose signatures have a form of their own",
    r"\A\s*pkcs11:": "names a key in a PKCS#11 token, and does not hold it",
    r"<(\w{1,9}:)?(ECDSA|EC|RSA)KeyValue\b": f"is a key in XML; {_TO_PEM}",
    r"\buntrusted comment:": "is a minisign or signify file, whose keys are Ed25519",
    r"[{\[]\s*0[xX][0-9a-fA-F]{1,2}\s*,": f"is source code with an array of bytes; keep only the bytes, or {_TO_PEM}",
}
_BY_BYTES = {
    rb"\xfe\xed\xfe\xed|\xce\xce\xce\xce": "is a Java key store; convert it to PKCS#12 with `keytool -importkeystore`",
    rb"EC[KSD][1-6PV].\0\0\0": f"is a key blob of Windows; {_TO_PEM}",
    rb"[\xa3-\xa8]\x01[\x01\x02][\x02-\x04\x20]": f"is a COSE key; {_TO_PEM}, or as a JSON Web Key",
}
# A SEQUENCE whose length is in one of the forms that a key's may have, and then a tag with which a key's fields begin.
_DER_HEADER = re.compile(rb"\x30(?:[\x01-\x80]|\x81.|\x82..)[\x02\x30]", re.DOTALL)
# A secret or a coordinate; with a point's first byte; and the same for two coordinates.
_BARE_SIZES = {
    count * size + first
    for size in (56, 57, *map(field_size, NAMED_CURVES.values()))
    for count in (1, 2)
    for first in (0, 1)
}


def why_no_key(content: bytes, text: str) -> str:
    if not text.strip():
        return "is empty"
    if archive := archive_format(content):
        return f"is a {archive} file; unpack it first"
    spelled = parse_bytes(text)
    data = spelled or content
    answers = [answer for pattern, answer in _BY_TEXT.items() if re.search(pattern, text)]
    answers += [answer for pattern, answer in _BY_BYTES.items() if re.match(pattern, data, re.DOTALL)]
    if answers:
        return answers[0]
    if _DER_HEADER.match(data):
        return _what_der(data)
    if spelled or (is_bare(data) and not (data.isascii() and "".join(text.split()).isprintable())):
        return bare_bytes(data)
    return "is not a key in any form that Karat reads, such as PEM or DER"


def is_bare(data: bytes) -> bool:
    """Whether these may be the bytes of a secret or a point, with no structure around them."""
    return len(data) in _BARE_SIZES and not _DER_HEADER.match(data)


def bare_bytes(data: bytes) -> str:
    return f"holds {len(data)} bare bytes, which do not tell a key's type or curve; give PEM or DER, or use a job"


def _what_der(data: bytes) -> str:
    try:
        value, rest = der.split_value(data)
    except ValueError:
        return f"is not a key, or is cut short or damaged: its {len(data)} bytes begin as DER, but are no whole value"
    if len(der.decoded(list[int], value) or ()) == 2:
        return "holds a pair of integers, as an ECDSA signature does, and no key"
    if rest:
        return f"holds a DER value, and after it {len(rest)} bytes that are no key; remove those"
    return "holds a DER value that is no key, certificate or request"
