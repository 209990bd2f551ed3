"""Cuts a stream into JSON jobs, in bounded memory.

Jobs may come one a line, in an array, spread over several lines, or among comments. This module only finds where each
begins and ends, and drops comments and trailing commas; `json` parses it. A JSON parser alone would stop at the first
error, whereas here a bad job gets its own message and the jobs after it still run.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import BinaryIO, NamedTuple, TextIO

from karat._common.errors import InputError
from karat._common.files import as_text

NumberedJob = tuple[int, Mapping[str, object] | InputError]
"""The line on which a job begins, and the job or the error that it has."""

_MAX_CHARACTERS = 64 * 2**20
# These limits are generous: a real job has fewer than 100 tokens, and a depth of 2.
_MAX_TOKENS = 1000
_MAX_DEPTH = 32

# Spaces and comments are skipped. So are the byte-order marks and DOS Ctrl-Z characters that joined files contain.
_SKIPPED = r"(?:[\s\ufeff\u200b\x1a]++|/\*.*?\*/|(?:#|//).*+)*+"
# A token is a string (perhaps without its closing quote), the start of a multi-line comment, punctuation, or a word.
_TOKEN = re.compile(_SKIPPED + r"""("(?:[^"\\\n]++|\\.)*+"?|/\*|[][{},:]|[^][{},:"\s#/]++|/)?""")
# The line that opens or closes a block of code in Markdown.
_FENCE = re.compile(r"\s*+(?:```++|~~~++)[ \w-]{0,20}\s*+$")


class _Token(NamedTuple):
    text: str
    line: int
    column: int


def read_jobs(stream: BinaryIO) -> Iterator[NumberedJob]:
    """Yields each job, or its error, as soon as it has been read. Reading goes on after a bad job."""
    reader = _Reader()
    with as_text(stream) as text:
        for number, line in _lines(text):
            yield from reader.refuse_long_line(number) if line is None else reader.read(number, line)
    yield from reader.finish()


def _lines(text: TextIO) -> Iterator[tuple[int, str | None]]:
    """Yields numbered lines. A line that is too long is yielded as None at once, as it may never end."""
    for number in count(1):
        if not (line := text.readline(_MAX_CHARACTERS + 1)):
            return
        if len(line) <= _MAX_CHARACTERS or line.endswith("\n"):
            yield number, line
            continue
        yield number, None
        while line and not line.endswith("\n"):
            line = text.readline(2**20)


@dataclass
class _Job:
    """A job that is being read. After a fault it keeps no more tokens, and only tracks brackets to find its end."""

    line: int
    tokens: list[_Token] = field(default_factory=list)
    open_brackets: list[str] = field(default_factory=list)
    last_token: str = ""
    size: int = 0
    fault: str | None = None

    def add(self, token: _Token) -> None:
        if token.text in ("}", "]"):
            del self.open_brackets[-1:]
            if self.last_token == "," and not self.fault:
                self.tokens.pop()  # `json` would refuse a trailing comma.
        elif token.text in ("{", "["):
            # An array of objects inside an object that has no "op" is a wrapper, as in {"jobs": [{...}]}.
            if (
                token.text == "{"
                and self.open_brackets == ["{", "["]
                and all(seen.text != '"op"' for seen in self.tokens)
            ):
                self.fault = "the jobs are inside another object; give their array alone"
            self.open_brackets.append(token.text)
        self.last_token = token.text
        self.size += len(token.text)
        if self.size > _MAX_CHARACTERS or len(self.tokens) == _MAX_TOKENS:
            self.fault = self.fault or "the job is longer than 64 MB, or has far too many values"
        if not self.fault:
            self.tokens.append(token)

    def must_abandon_line(self, tokens_on_line: int) -> bool:
        """Tells whether the job is nested so deeply, or has so many tokens on this line, that the line is given up."""
        if len(self.open_brackets) > _MAX_DEPTH:
            self.fault = "the JSON is nested too deeply"
        return len(self.open_brackets) > _MAX_DEPTH or tokens_on_line > _MAX_TOKENS

    def continues_with(self, token: _Token) -> bool:
        """Tells whether a line's first token continues this job. If not, the job was cut short and another begins."""
        if token.text == "{":
            return (
                token.column > 1
                if self.last_token == ":"
                else self.open_brackets[-1] == "[" and self.last_token in ("[", ",")
            )
        return token.column > 1 or token.text[0] in '"}],'

    def parse(self) -> NumberedJob:
        if self.fault:
            return self.line, InputError(self.fault)
        if self.tokens[0].text != "{":
            first = self.tokens[0].text
            prefix = "" if re.match(r'[\["\d]|(?:null|true|false)$', first) else "not JSON; "
            return self.line, InputError(_hint(first) or f"{prefix}a job must be a JSON object")
        # With one token a line, the line number in an error from `json` tells which token is at fault.
        text = "\n".join(token.text for token in self.tokens)
        try:
            # Integers are read as floats, as `int` raises its own error for one of thousands of digits.
            return self.line, json.loads(text, object_pairs_hook=_without_repeats, parse_int=float)
        except InputError as error:
            return self.line, error
        except json.JSONDecodeError as error:
            return self.line, InputError(self._explain(error, ended=error.pos == len(text)))

    def _explain(self, error: json.JSONDecodeError, ended: bool) -> str:
        if ended and self.open_brackets:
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
    """Takes lines one at a time, and yields the jobs that each line completes."""

    def __init__(self) -> None:
        self._job: _Job | None = None
        # The line on which an array of jobs, or a /* comment, began. Each is None unless one is open.
        self._array_line: int | None = None
        self._comment_line: int | None = None

    def read(self, number: int, line: str) -> Iterator[NumberedJob]:
        if _FENCE.match(line):
            return
        tokens = self._tokens(number, line)
        token, tokens_on_line = next(tokens, None), 0
        if token and self._job and not self._job.continues_with(token):
            yield from self._end_job()
        while token:
            following = next(tokens, None)
            if self._job or not self._is_between_jobs(token, following.text if following else None):
                job = self._job = self._job or _Job(number)
                job.add(token)
                tokens_on_line += 1
                if not job.open_brackets and self._ends_cleanly(job, following):
                    yield from self._end_job()
                    tokens_on_line = 0
                elif not job.open_brackets or job.must_abandon_line(tokens_on_line):
                    if following and job.last_token == "}":
                        job.add(following)  # `json` then reports this token as extra data.
                    if self._array_line == number:
                        self._array_line = None
                    yield from self._end_job()
                    return
            token = following
        # If a job's first line stops where no formatter would break it, the job was cut short. It is reported now, as a
        # program on the other end of a pipe may wait for the answer before it sends another line.
        if self._job and self._job.line == number and self._job.last_token not in ("{", "[", ",", ":"):
            yield from self._end_job()

    def refuse_long_line(self, number: int) -> Iterator[NumberedJob]:
        yield from self._end_job()
        yield number, InputError("the line is longer than 64 MB")

    def finish(self) -> Iterator[NumberedJob]:
        if self._job:
            yield from self._end_job()
        elif self._comment_line:
            yield self._comment_line, InputError("the comment that begins here never ends")
        elif self._array_line:
            yield self._array_line, InputError("the array that begins here never ends; the file may be cut short")

    def _is_between_jobs(self, token: _Token, upcoming: str | None) -> bool:
        """Tells whether the token is a bracket or comma around jobs, and notes where an array of jobs opens or ends."""
        if token.text == "[" and not self._array_line and upcoming in (None, "{"):
            self._array_line = token.line
        elif token.text == "]" and self._array_line:
            self._array_line = None
        else:
            return token.text == "," and (upcoming != "," if self._array_line else upcoming in (None, "{"))
        return True

    def _ends_cleanly(self, job: _Job, following: _Token | None) -> bool:
        """Tells whether a job with no open bracket ended cleanly, so that the rest of its line may hold more jobs."""
        upcoming = following.text if following else None
        return (job.last_token == "}" and upcoming in (None, "{", ",")) or (
            bool(self._array_line) and upcoming in (",", "]")
        )

    def _end_job(self) -> Iterator[NumberedJob]:
        job, self._job = self._job, None
        if job:
            yield job.parse()

    def _tokens(self, number: int, line: str) -> Iterator[_Token]:
        position = 0
        while True:
            if self._comment_line:
                if (position := line.find("*/", position) + 2) < 2:
                    return
                self._comment_line = None
            match = _TOKEN.match(line, position)
            if not match or not match[1]:
                return
            position = match.end()
            if match[1] == "/*":
                self._comment_line = number
            else:
                yield _Token(match[1], number, match.start(1) + 1)


def _hint(word: str) -> str | None:
    """Returns the message for a common mistake that this token shows, or None."""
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
