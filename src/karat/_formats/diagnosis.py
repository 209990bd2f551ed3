"""Explains what a file is when no key can be read from it."""

import re

from karat._common.curves import NAMED_CURVES
from karat._common.files import archive_format, parse_bytes
from karat._formats import der
from karat._formats.points import field_size

_TO_PEM = "export the key as PEM"
# Maps a pattern anywhere in the text to the message for that file.
_BY_TEXT = {
    r"(Private|Public)-Key:": "holds OpenSSL's text dump of a key, but not the key; write it again without -noout",
    r"\APuTTY-User-Key-File": "is a PuTTY key; export it for OpenSSH",
    r"-END ": "is cut short: it has an END line, but no BEGIN line",
    r"\bsk-[\w-]{1,30}@openssh\.com\s": "is an OpenSSH key of a FIDO token, whose signatures have a form of their own",
    r"\A\s*pkcs11:": "names a key in a PKCS#11 token, and does not hold it",
    r"<(\w{1,9}:)?(ECDSA|EC|RSA)KeyValue\b": f"is a key in XML; {_TO_PEM}",
    r"\buntrusted comment:": "is a minisign or signify file, whose signatures have a form of their own",
    r"[{\[]\s*0[xX][0-9a-fA-F]{1,2}\s*,": f"is source code with an array of bytes; keep only the bytes, or {_TO_PEM}",
}
# Maps a pattern for a file's first bytes to the message for that file.
_BY_BYTES = {
    rb"\xfe\xed\xfe\xed|\xce\xce\xce\xce": "is a Java key store; convert it to PKCS#12 with `keytool -importkeystore`",
    rb"EC[KSD][1-6PV].\0\0\0": f"is a key blob of Windows; {_TO_PEM}",
    rb"[\xa3-\xa8]\x01[\x01\x02][\x02-\x04\x20]": f"is a COSE key; {_TO_PEM}, or as a JSON Web Key",
}
# Every key in DER begins with the header of a SEQUENCE, and then the tag of an INTEGER or of another SEQUENCE.
_DER_HEADER = re.compile(rb"\x30(?:[\x01-\x80]|\x81.|\x82..)[\x02\x30]", re.DOTALL)
# A bare key is one number (a secret or x) or two (x and y), perhaps after the byte that gives a point's form.
_BARE_SIZES = {
    count * size + prefix
    for size in (56, 57, *map(field_size, NAMED_CURVES.values()))
    for count in (1, 2)
    for prefix in (0, 1)
}


def why_no_key(content: bytes, text: str) -> str:
    """Returns the message for a file in which no reader found a key. `text` is the content, decoded."""
    if not text.strip():
        return "is empty"
    if archive := archive_format(content):
        return f"is a {archive} file; unpack it first"
    from_hex_or_base64 = parse_bytes(text)
    data = from_hex_or_base64 or content
    messages = [message for pattern, message in _BY_TEXT.items() if re.search(pattern, text)]
    messages += [message for pattern, message in _BY_BYTES.items() if re.match(pattern, data, re.DOTALL)]
    if messages:
        return messages[0]
    if _DER_HEADER.match(data):
        return _describe_der(data)
    if from_hex_or_base64 or (may_be_bare_key(data) and not (data.isascii() and "".join(text.split()).isprintable())):
        return bare_bytes_message(data)
    return "is not a key in any form that Karat reads, such as PEM or DER"


def may_be_bare_key(data: bytes) -> bool:
    """Tells whether these may be the bytes of a secret or a point, with no structure around them."""
    return len(data) in _BARE_SIZES and not _DER_HEADER.match(data)


def bare_bytes_message(data: bytes) -> str:
    return f"holds {len(data)} bare bytes, which do not tell a key's type or curve; give PEM or DER, or use a job"


def _describe_der(data: bytes) -> str:
    try:
        value, rest = der.split_value(data)
    except ValueError:
        return f"is not a key, or is cut short or damaged: its {len(data)} bytes begin as DER, but are no whole value"
    if len(der.try_decode(list[int], value) or ()) == 2:
        return "holds a pair of integers, as an ECDSA signature does, and no key"
    if rest:
        return f"holds a DER value, and after it {len(rest)} bytes that are no key; remove those"
    return "holds a DER value that is no key, certificate or request"
