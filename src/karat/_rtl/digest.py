"""The hash by which a published result names the RTL that it measured."""

import re

from karat._tools.cache import content_key

# The alternatives are tried in order, so that `//` in a string starts no comment and a quote in a comment no string.
# An attribute such as `(* keep_hierarchy *)` needs no rule: it falls into ordinary tokens, and so counts.
_TOKEN = re.compile(
    r"""
      (?P<comment> //[^\n]* | /\*.*?\*/ )
    | `define\b (?: \\\r?\n | [^\n] )*  # A macro is one token, since spaces and line ends have a meaning in it.
    | "{3} (?: \\. | [^\\] )*? "{3} | " (?: \\. | [^"\\] )* "  # A string.
    | \\\S+  # An escaped identifier, which only white space ends.
    | `?[\w$]+  # A keyword, a name, a directive, or the digits of a number.
    | <<<= | >>>= | <<< | >>> | <<= | >>= | === | !== | ==\? | !=\? | <-> | ->> | \|-> | \|=> | &&&
    | [-+*/%&|^<>=!]= | && | \|\| | << | >> | \*\* | \+\+ | -- | -> | :: | [-+]: | ~[&|^] | \^~ | \#\#
    | \S
    """,
    re.VERBOSE | re.DOTALL,
)
# Synthesis tools obey some comments, such as `// synthesis translate_off` and `/* synthesis ramstyle = "logic" */`.
_DIRECTIVE_IN_COMMENT = re.compile(
    r"\s*(synthesis|synopsys|pragma|altera)\s+"
    r"((translate_o(n|ff)|(full|parallel)_case|keep|preserve|noprune|attribute|syn_\w+)\b|\w+\s*=)"
)


def rtl_hash(sources: dict[str, str]) -> str:
    """Hashes the names and the tokens of the modules. Comments, layout and the order of the modules do not count."""
    return content_key([], sorted((module, _tokens(text)) for module, text in sources.items()))


def _tokens(text: str) -> list[str]:
    tokens = []
    for token in _TOKEN.finditer(text):
        if comment := token["comment"]:
            words = comment[2:].removesuffix("*/")
            if _DIRECTIVE_IN_COMMENT.match(words):
                tokens.append("// " + " ".join(words.split()))
        else:
            tokens.append(token[0].rstrip())
    return tokens
