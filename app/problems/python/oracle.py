"""Runs the code of a problem's file, to make its tests and to answer inputs.

Standard input is fields, each ended by a NUL: a command, its argument, the code above the solution,
the solution, and then each example and its answer. Standard output is records of three such fields:

    test  INPUT    ANSWER
    fresh INPUT    ANSWER
    zip   BASE-64  (empty)
    fault ENGLISH  KOREAN

The last fault counts, and an empty one means success. Each step first writes the fault that it
would be to stop there, so a run that is cut off for time has already said why.
"""

import io
import os
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NoReturn

FILE = "problem.py"
MOST_TESTS = 200
MOST_ANSWER_BYTES = 60_000
MOST_BYTES = 1_000_000
MOST_SMALLER = 16
MOST_FRESH = 60

replies = sys.stdout


def reply(kind: str, first: str = "", second: str = "") -> None:
    fields = [field.replace("\0", "") for field in (kind, first, second)]
    print(*fields, sep="\0", end="\0", file=replies, flush=True)


class FaultError(Exception):
    """Its arguments say what is wrong, in English and in Korean."""


def short(text: str) -> str:
    line = text.replace("\n", " ⏎ ")
    return f"“{line}”" if len(line) <= 40 else f"“{line[:40]}…”"


def tidy(text: str) -> str:
    """Drops what a judge ignores: spaces at the ends of lines, and blank lines at the end."""
    return "\n".join(line.rstrip(" \t\r") for line in text.split("\n")).rstrip("\n")


def size(text: str) -> tuple[int, str]:
    return len(text), text


def crashed(error: BaseException, english: str, korean: str) -> NoReturn:
    line, entry = getattr(error, "lineno", 0), error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"[:200]
    raise FaultError(f"{english} Line {line}: {cause}", f"{korean} {line}번째 줄: {cause}")


class Capture(io.BytesIO):
    """Keeps what a solution prints, even if the solution closes it."""

    def close(self) -> None:
        pass


class Problem:
    def __init__(self, makers: str, solution: str, examples: list[str]) -> None:
        self.examples = dict(zip(map(tidy, examples[::2]), map(tidy, examples[1::2]), strict=True))
        self.names: dict[str, Callable[..., object]] = {}
        random.seed(1)  # Every reader gets the same tests.
        try:
            self.solution = compile(solution, FILE, "exec")
            exec(compile(makers, FILE, "exec"), self.names)
        except (Exception, SystemExit) as error:
            crashed(error, "Python cannot load the file.", "Python이 파일을 읽지 못했습니다.")

    def refusal(self, text: str) -> tuple[str, str] | None:
        """Says why an input is not legal, in English and in Korean."""
        try:
            if self.names.get("validate", len)(text) is not False:
                return None
        except Exception as error:
            match error:
                case AssertionError(args=[(str(english), str(korean))]):
                    return english, korean
                case AssertionError(args=[str(reason)]):
                    return reason, reason
        return (
            "It does not have the form that the statement gives under Input.",
            "문제의 ‘입력’에 적힌 형식과 다릅니다.",
        )

    def answer(self, text: str) -> str:
        name = short(text)
        reply(
            "fault",
            f"The solution is too slow. Time ran out on the input {name}.",
            f"풀이가 너무 느립니다. 입력 {name}에서 시간이 다 되었습니다.",
        )
        given, printed = io.BytesIO(f"{text}\n".encode()), Capture()
        stdin = sys.stdin = io.TextIOWrapper(given, "utf-8")
        stdout = sys.stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)

        def open_stream(file: int | str, mode: str = "r", **_: object) -> IO[str] | IO[bytes]:
            stream = {0: stdin, "/dev/stdin": stdin, 1: stdout, "/dev/stdout": stdout}[file]
            return stream.buffer if "b" in mode else stream

        random.seed(os.urandom(8))  # A solution that draws lots must not seem steady.
        try:
            exec(self.solution, {"__name__": "__main__", "open": open_stream, "exit": sys.exit})
        except (Exception, SystemExit) as error:
            if not isinstance(error, SystemExit) or error.code:
                english = f"The solution crashes on the input {name}."
                crashed(error, english, f"입력 {name}에서 풀이에 런타임 에러가 납니다.")
        answer = tidy(printed.getvalue().decode(errors="replace"))
        if not 0 < len(answer.encode()) <= MOST_ANSWER_BYTES:
            raise FaultError(
                f"On the input {name} the solution prints nothing, or over 60 KB.",
                f"입력 {name}에서 풀이의 출력이 없거나 60 KB를 넘습니다.",
            )
        return answer

    def inputs(self) -> list[str]:
        if "tests" not in self.names:
            raise FaultError(
                "The file needs a function tests() above its solution.",
                "풀이 위쪽에 tests() 함수가 있어야 합니다.",
            )
        try:
            made = self.names["tests"]()
            made = list(made) if isinstance(made, Iterator) else made
        except (Exception, SystemExit) as error:
            crashed(error, "tests() crashes.", "tests()에서 런타임 에러가 납니다.")
        if not isinstance(made, list) or not all(isinstance(text, str) for text in made):
            raise FaultError(
                'tests() must return a list of texts, such as ["1", "2"].',
                'tests()는 ["1", "2"]처럼 문자열의 리스트를 반환해야 합니다.',
            )
        inputs = sorted({*self.examples, *map(tidy, made)}, key=size)
        if len(inputs) > MOST_TESTS:
            raise FaultError(
                f"There are {len(inputs)} tests, and the limit is {MOST_TESTS}.",
                f"테스트가 {len(inputs)}개입니다. {MOST_TESTS}개까지만 넣을 수 있습니다.",
            )
        return inputs

    def tests(self) -> dict[str, str]:
        """Returns each input with its answer, smallest first."""
        tests = {}
        inputs = self.inputs()
        used = sum(len(text.encode()) for text in inputs)
        for text in inputs:
            if refusal := self.refusal(text):
                raise FaultError(
                    f"validate() refuses the test {short(text)}. {refusal[0]}",
                    f"테스트 {short(text)}: validate()를 통과하지 못합니다. {refusal[1]}",
                )
            tests[text] = self.answer(text)
            used += len(tests[text].encode())
            if used > MOST_BYTES:
                raise FaultError(
                    "The tests and their answers are over the limit of 1 MB.",
                    "테스트와 정답의 크기가 한도인 1 MB를 넘습니다.",
                )
        return tests

    def check(self, tests: dict[str, str]) -> None:
        for text, first in tests.items():
            if (second := self.answer(text)) != first:
                both = f"{short(first)}, {short(second)}"
                raise FaultError(
                    f"The solution gives two answers to the input {short(text)}: {both}.",
                    f"같은 입력 {short(text)}에 풀이가 서로 다른 답을 냅니다: {both}",
                )
        for text, stated in self.examples.items():
            if tests[text] != stated:
                name, said, found = short(text), short(stated), short(tests[text])
                raise FaultError(
                    f"The example {name} has the answer {said}, but the solution prints {found}.",
                    f"예제 {name}의 답이 풀이와 다릅니다. 적힌 답: {said}, 풀이의 출력: {found}",
                )

    def below(self, text: str) -> set[str]:
        """Returns legal inputs that are smaller than this one."""
        if "validate" not in self.names:
            return set()
        others = set(map(tidy, cut_down(text)))
        return {other for other in others if size(other) < size(text) and not self.refusal(other)}

    def fresh(self, tests: list[str]) -> list[str]:
        """Returns small inputs that are no tests, on which a finding can be checked."""
        small = [text for text in tests[: len(tests) * 7 // 8] if len(text) < 40]
        others = {other for text in spread(small, 12) for other in self.below(text)}
        return spread(others - {*tests}, MOST_FRESH)


def spread(texts: Iterable[str], count: int) -> list[str]:
    """Picks up to so many texts, evenly from the smallest to the largest."""
    ordered = sorted(texts, key=size)
    picks = {(len(ordered) - 1) * i // (count - 1) for i in range(count)}
    return [text for i, text in enumerate(ordered) if i in picks]


def spans(count: int) -> Iterator[tuple[int, int]]:
    """Yields stretches to cut out of so many items: long and short, at both ends and inside."""
    for length in {1, count // 16, count // 4, count // 2, count * 3 // 4, count * 15 // 16} - {0}:
        for start in {(count - length) * i // 4 for i in range(5) if length <= count}:
            yield start, start + length


def lowered(line: str, by: int | None = None) -> Iterator[str]:
    """Yields the line with one of its first numbers made smaller, by so much or in a few ways."""
    words = line.split(" ")
    for i, word in enumerate(words[:20]):
        if word.isdecimal() and len(word) < 20:
            n = int(word)
            for number in [1, n // 2, n * 7 // 8, n - 1] if by is None else [n - by]:
                yield " ".join([*words[:i], str(number), *words[i + 1 :]])


def cuts(lines: list[str]) -> Iterator[tuple[list[str], int]]:
    """Yields the lines with rows, columns, words or characters cut out, and how many went."""
    first, *rows = lines
    for a, b in spans(len(rows)):
        yield [first, *rows[:a], *rows[b:]], b - a
    for a, b in spans(len(lines[-1])):
        yield [first, *(row[:a] + row[b:] for row in rows)], b - a
    for i, line in enumerate(lines[:3]):
        words = line.split(" ")
        shorter = [(" ".join(words[:a] + words[b:]), b - a) for a, b in spans(len(words))]
        if len(words) == 1:
            shorter += [(line[:a] + line[b:], b - a) for a, b in spans(len(line))]
        for other, count in [*shorter, *((other, 0) for other in lowered(line))]:
            yield [*lines[:i], other, *lines[i + 1 :]], count


def cut_down(text: str) -> Iterator[str]:
    """Yields smaller texts, legal or not. A number on the first line may count what was cut."""
    for (first, *rows), count in cuts(text.split("\n")):
        for line in [first, *lowered(first, count)]:
            yield "\n".join([line, *rows])


def zipped(tests: dict[str, str]) -> str:
    # The sandbox loads whatever an import statement names before each command, and these are slow.
    base64, zipfile = __import__("base64"), __import__("zipfile")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (text, answer) in enumerate(tests.items(), 1):
            archive.writestr(f"{number:03}.in", text + "\n")
            archive.writestr(f"{number:03}.out", answer + "\n")
    return str(base64.b64encode(data.getvalue()), "ascii")


def obey(command: str, argument: str, problem: Problem) -> None:
    tests = {}
    if command == "answer":
        if refusal := problem.refusal(text := tidy(argument)):
            raise FaultError(*refusal)
        tests[text] = problem.answer(text)
    elif command == "smaller":
        inputs = spread(problem.below(argument), MOST_SMALLER)
        tests = {text: problem.answer(text) for text in inputs}
    elif command == "zip":
        reply("zip", zipped(problem.tests()))
    else:
        tests = problem.tests()
        if command == "check":
            problem.check(tests)
        for text in problem.fresh([*tests]):
            reply("fresh", text, problem.answer(text))
    for text, answer in tests.items():
        reply("test", text, answer)


def main() -> None:
    command, argument, makers, solution, *examples, _ = sys.stdin.read().split("\0")
    sys.stdout = sys.stderr
    reply(
        "fault",
        "The code above the solution is too slow, or uses too much memory.",
        "풀이 위쪽의 코드가 너무 느리거나 메모리를 너무 많이 씁니다.",
    )
    try:
        obey(command, argument, Problem(makers, solution, examples))
        reply("fault")
    except FaultError as fault:
        reply("fault", *fault.args)


main()
