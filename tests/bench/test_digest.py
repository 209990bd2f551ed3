"""What the hash of the RTL and the keys of synthesis figures ignore, and what they notice."""

import re

import pytest

from karat._flow import area, ecp5, synthesis
from karat._flow.synthesis import Subject
from karat._rtl.digest import rtl_hash
from karat._rtl.sources import build_sources
from karat._spec.build import Build
from karat._tools.cache import code_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("assign a=b+-c;", "assign a = b\r\n\t+ -c ;\n"),
        ("wire a;", '// A quote: "\nwire /* and\n // more */ a; // "'),
        ("wire a;", "wire/**/a;"),
        ("wire a; wire b;", "wire a; // /*\nwire b; // */"),
        ("wire a;", "/* verilator lint_off UNUSEDSIGNAL */ wire a;\n// synthesis keeps this wire."),
        ("(*keep*) wire a; always @(*) b = a;", "(* keep /* why */ *)\nwire a; always @( * ) b = a;"),
        ('s = "\\\\"; // one', 's = "\\\\"; // two'),
        ("// synthesis translate_off", "/*synthesis  translate_off */"),
    ],
)
def test_comments_and_layout_do_not_count(one, other):
    assert rtl_hash({"m": one}) == rtl_hash({"m": other})


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("wire a;", "wire b;"),
        ("wire a;", "wirea;"),
        ("a = 8'h10;", "a = 8'h11;"),
        ("a = b && c;", "a = b & &c;"),
        ("a = b ^~ c;", "a = b ^ ~c;"),
        ("a = b[c+:1];", "a = b[c+ :1];"),
        ('s = "a b";', 's = "a  b";'),
        ('s = "http://one";', 's = "http://two";'),
        ('s = "\\" /* one */";', 's = "\\" /* two */";'),
        ('s = """a " b""";', 's = """a "  b""";'),
        ("wire \\a//one ;", "wire \\a//two ;"),
        ("module m;", "(* keep_hierarchy *) module m;"),
        ('(* ram_style = "block" *)', '(* ram_style = "distributed" *)'),
        ("`define F(x) x", "`define F (x) x"),
        ("`define A 1\n+ 2", "`define A 1 + 2"),
        ("wire a;", "// synthesis translate_off\nwire a;"),
        ('reg a /* synthesis ramstyle = "logic" */;', "reg a;"),
    ],
)
def test_everything_else_counts(one, other):
    assert rtl_hash({"m": one}) != rtl_hash({"m": other})


def test_the_names_of_the_modules_count_and_their_order_does_not():
    assert rtl_hash({"a": "x", "b": "y"}) == rtl_hash({"b": "y", "a": "x"}) != rtl_hash({"a": "y", "b": "x"})


def test_the_keys_of_a_core_follow_its_tokens():
    def keys(sources):
        subject = Subject(sources, "karat_x448", "a core")
        return {
            rtl_hash(sources),
            area.key_of(subject, "ecp5"),
            synthesis.entry_of(subject),
            ecp5.key_of_routed(subject),
        }

    sources = build_sources(Build.of("x448"))
    bare = {module: re.sub(r"^ *(//.*)?", "", text, flags=re.MULTILINE) for module, text in sources.items()}
    changed = {module: text.replace("posedge", "negedge") for module, text in sources.items()}
    assert bare != sources
    assert keys(bare) == keys(sources)
    assert not keys(changed) & keys(sources)


def test_the_key_of_a_method_follows_its_code(tmp_path):
    def key(source):
        (tmp_path / "method.py").write_text(source)
        return code_key([tmp_path / "method.py"])

    plain = 'def delay():\n    return "#1", 0.5\n'
    assert key(plain) == key(
        '"""A\nmethod."""\n\nimport math\n\n\ndef delay():\n    """In ns."""\n    return "#1", 0.5  # Why.\n'
    )
    assert len({key(plain), key(plain.replace("0.5", "0.6")), key(plain.replace("#1", "#2"))}) == 3
