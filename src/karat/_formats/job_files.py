"""Cuts a stream into jobs, in bounded memory: one a line, or in an array, over several lines, or among comments.

This finds only where a job begins and ends, and drops comments and trailing commas. `json` parses it.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import BinaryIO, NamedTuple, TextIO

from karat._common.errors import InputError
from karat._common.files import as_text

Found = tuple[int, Mapping[str, object] | InputError]

_LONGEST = 64 * 2**20
# A job has fewer than 100 tokens, and a depth of 2.
_MOST_TOKENS = 1000
_DEEPEST = 32

# Files that were joined keep a byte-order mark each, and DOS ends a file with Ctrl-Z.
_SKIPPED = r"(?:[\s\ufeff\u200b\x1a]++|/\*.*?\*/|(?:#|//).*+)*+"
# A string, which may lack its end; the start of a comment of several lines; punctuation; or a word.
_TOKEN = re.compile(_SKIPPED + r"""("(?:[^"\\\n]++|\\.)*+"?|/\*|[][{},:]|[^][{},:"\s#/]++|/)?""")
_FENCE = re.compile(r"\s*+(?:```++|~~~++)[ \w-]{0,20}\s*+$")


class _Token(NamedTuple):
    text: str
    line: int
    column: int


def read_jobs(stream: BinaryIO) -> Iterator[Found]:
    """Each job, or what is wrong with it, with the number of its first line. A bad line costs no other job."""
    reader = _Reader()
    with as_text(stream) as text:
        for number, line in _lines(text):
            yield from reader.overlong(number) if line is None else reader.read(number, line)
    yield from reader.finish()


def _lines(text: TextIO) -> Iterator[tuple[int, str | None]]:
    """None for a line that is too long, before its end is looked for."""
    for number in count(1):
        if not (line := text.readline(_LONGEST + 1)):
            return
        if len(line) <= _LONGEST or line.endswith("\n"):
            yield number, line
            continue
        yield number, None
        while line and not line.endswith("\n"):
            line = text.readline(2**20)


@dataclass
class _Job:
    """A job that has begun. Once it has a fault, only its brackets are followed."""

    line: int
    tokens: list[_Token] = field(default_factory=list)
    brackets: list[str] = field(default_factory=list)
    last: str = ""
    size: int = 0
    fault: str | None = None

    def add(self, token: _Token) -> None:
        if token.text in ("}", "]"):
            del self.brackets[-1:]
            if self.last == "," and not self.fault:
                self.tokens.pop()
        elif token.text in ("{", "["):
            if token.text == "{" and self.brackets == ["{", "["] and all(seen.text != '"op"' for seen in self.tokens):
                self.fault = "the jobs are inside another object; give their array alone"
            self.brackets.append(token.text)
        self.last = token.text
        self.size += len(token.text)
        if self.size > _LONGEST or len(self.tokens) == _MOST_TOKENS:
            self.fault = self.fault or "the job is longer than 64 MB, or has far too many values"
        if not self.fault:
            self.tokens.append(token)

    def is_hopeless(self, taken: int) -> bool:
        """Whether to skip the rest of a line, of which this job has taken that many tokens."""
        if len(self.brackets) > _DEEPEST:
            self.fault = "the JSON is nested too deeply"
        return len(self.brackets) > _DEEPEST or taken > _MOST_TOKENS

    def goes_on_with(self, token: _Token) -> bool:
        """Whether a line's first token is more of this job, rather than what follows a job that was cut short."""
        if token.text == "{":
            return token.column > 1 if self.last == ":" else self.brackets[-1] == "[" and self.last in ("[", ",")
        return token.column > 1 or token.text[0] in '"}],'

    def parsed(self) -> Found:
        if self.fault:
            return self.line, InputError(self.fault)
        if self.tokens[0].text != "{":
            first = self.tokens[0].text
            prefix = "" if re.match(r'[\["\d]|(?:null|true|false)$', first) else "not JSON; "
            return self.line, InputError(_hint(first) or f"{prefix}a job must be a JSON object")
        text = "\n".join(token.text for token in self.tokens)
        try:
            return self.line, json.loads(text, object_pairs_hook=_without_repeats, parse_int=float)
        except InputError as error:
            return self.line, error
        except json.JSONDecodeError as error:
            return self.line, InputError(self._explain(error, ended=error.pos == len(text)))

    def _explain(self, error: json.JSONDecodeError, ended: bool) -> str:
        if ended and self.brackets:
            return "not JSON (the job ends before its closing brace)"
        token = self.tokens[error.lineno - 1]
        reason = error.msg.removesuffix(" at").lower()
        if token.text[0] == '"' and error.colno > len(token.text):
            reason = "a string lacks its closing quote"
        place = f"column {token.column + error.colno - 1}"
        if token.line != self.line:
            place = f"line {token.line}, {place}"
        return _hint(token.text) or f"not JSON ({reason} at {place})"


class _Reader:
    def __init__(self) -> None:
        self._job: _Job | None = None
        # The lines on which these were opened, while they are open.
        self._array: int | None = None
        self._comment: int | None = None

    def read(self, number: int, line: str) -> Iterator[Found]:
        if _FENCE.match(line):
            return
        tokens = self._tokens(number, line)
        token, taken = next(tokens, None), 0
        if token and self._job and not self._job.goes_on_with(token):
            yield from self._end_job()
        while token:
            following = next(tokens, None)
            if self._job or not self._is_between_jobs(token, following.text if following else None):
                job = self._job = self._job or _Job(number)
                job.add(token)
                taken += 1
                if not job.brackets and self._ends_well(job, following):
                    yield from self._end_job()
                    taken = 0
                elif not job.brackets or job.is_hopeless(taken):
                    if following and job.last == "}":
                        job.add(following)  # For `json` to complain of.
                    if self._array == number:
                        self._array = None
                    yield from self._end_job()
                    return
            token = following
        # A first line that does not lead on is answered without waiting for the next.
        if self._job and self._job.line == number and self._job.last not in ("{", "[", ",", ":"):
            yield from self._end_job()

    def overlong(self, number: int) -> Iterator[Found]:
        yield from self._end_job()
        yield number, InputError("the line is longer than 64 MB")

    def finish(self) -> Iterator[Found]:
        if self._job:
            yield from self._end_job()
        elif self._comment:
            yield self._comment, InputError("the comment that begins here never ends")
        elif self._array:
            yield self._array, InputError("the array that begins here never ends; the file may be cut short")

    def _is_between_jobs(self, token: _Token, upcoming: str | None) -> bool:
        """Takes the brackets and commas of an array of jobs."""
        if token.text == "[" and not self._array and upcoming in (None, "{"):
            self._array = token.line
        elif token.text == "]" and self._array:
            self._array = None
        else:
            return token.text == "," and (upcoming != "," if self._array else upcoming in (None, "{"))
        return True

    def _ends_well(self, job: _Job, following: _Token | None) -> bool:
        """Whether the rest of the line can be read as more jobs."""
        upcoming = following.text if following else None
        return (job.last == "}" and upcoming in (None, "{", ",")) or (bool(self._array) and upcoming in (",", "]"))

    def _end_job(self) -> Iterator[Found]:
        job, self._job = self._job, None
        if job:
            yield job.parsed()

    def _tokens(self, number: int, line: str) -> Iterator[_Token]:
        position = 0
        while True:
            if self._comment:
                if (position := line.find("*/", position) + 2) < 2:
                    return
                self._comment = None
            match = _TOKEN.match(line, position)
            if not match or not match[1]:
                return
            position = match.end()
            if match[1] == "/*":
                self._comment = number
            else:
                yield _Token(match[1], number, match.start(1) + 1)


def _hint(word: str) -> str | None:
    """The cause of a fault at this word, if it is a common one."""
    if "\0" in word:
        return "not JSON (it has NUL characters: the file is binary, or mixes UTF-16 with UTF-8)"
    if word[0] in "'\u2018\u2019\u201c\u201d":
        return 'not JSON (strings need straight double quotes, as in "op")'
    if word in ("True", "False"):
        return "not JSON (true and false are in lower case)"
    return None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        raise InputError("a field is given twice")
    return found
