#!/usr/bin/env python3
"""Finds the smallest input on which your program fails. Nothing leaves your computer.
내 프로그램이 틀리는 가장 작은 입력(반례)을 찾습니다. 아무것도 전송하지 않습니다.

    python3 check.py decode main.cpp
    python3 check.py repunit Main.java --lang ko --time 10
    python3 check.py decode Solution.java --judge leetcode
    python3 check.py bomb -- ruby main.rb

Exit status: 0 all passed, 1 a case failed, 2 bad usage or a command that cannot start.
Part of Digitlab, under the MIT licence. Needs Python 3.8 or later.
"""

from __future__ import annotations

import base64
import contextlib
import enum
import io
import json
import locale
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from pathlib import Path
from typing import IO, Iterator, NamedTuple, Sequence, TypedDict, TypeVar

Item = TypeVar("Item")

DEFAULT_SECONDS = 5.0
MOST_OUTPUT = 1 << 16  # bytes; no right answer comes near
MOST_TIME_OUTS = 2  # each costs the time limit twice over, so the probes stop at this many
MOST_SHRINKS = 60  # runs in search of a smaller failing input
# What a program writes to a pipe is in the system's encoding, such as cp949 on a Korean Windows.
ENCODING = locale.getpreferredencoding(False)
COMPILERS = {
    ".c": ["gcc", "clang"],
    ".cc": ["g++", "clang++"],
    ".cpp": ["g++", "clang++"],
    ".go": ["go"],
    ".java": ["javac"],
    ".js": ["node"],
    ".py": [sys.executable],
}
# Each turns a solution in LeetCode's form into a program that prints its result on the last line.
WRAPPERS = {
    ".py": """from typing import *; from functools import *; __name__ = "solution"
SOURCE
print(); print(Solution().METHOD(ARGUMENT))""",
    ".java": """import java.util.*; SOURCE
class Main { public static void main(String[] a) { String line = new Scanner(System.in).next();
  System.out.println("\\n" + new Solution().METHOD(ARGUMENT)); } }""",
    ".cpp": """#include <bits/stdc++.h>
using namespace std;
#define main own_main
#line 1
SOURCE
#undef main
int main() { string line; cin >> line;
  auto r = Solution().METHOD(ARGUMENT); cout << '\\n' << r; }""",
    ".js": """SOURCE
{ const line = require("fs").readFileSync(0, "utf8").trim();
  console.log("\\n" + METHOD(ARGUMENT)); }""",
}
AS_NUMBER = {".py": "int", ".java": "Integer.parseInt", ".cpp": "stoi", ".js": "Number"}
READS_INPUT = r"System\.in|\binput\(|stdin|\bcin\b|scanf|open\(0|readFileSync"

WORDS = {
    "usage": (
        "usage: python3 check.py {} [OPTION…] FILE | -- COMMAND\n"
        "options: --lang en|ko, --time SECONDS, --judge boj|spoj|leetcode, --site ADDRESS",
        "사용법: python3 check.py {} [옵션…] 소스 파일 | -- 실행 명령\n"
        "옵션: --lang en|ko, --time 초, --judge boj|spoj|leetcode, --site 주소",
    ),
    "example": (
        "example: python3 check.py decode main.cpp",
        "예: python3 check.py decode main.cpp",
    ),
    "no puzzle": ("Name a puzzle.", "문제 이름을 적어 주세요."),
    "bad puzzle": ("There is no such puzzle: {}", "없는 문제 이름입니다: {}"),
    "bad option": ("There is no such option: {}", "없는 옵션입니다: {}"),
    "bad lang": ("--lang takes en or ko.", "--lang 뒤에는 en이나 ko를 적어 주세요."),
    "bad judge": ("For this puzzle, --judge takes: {}", "이 문제의 --judge에 쓸 수 있는 값: {}"),
    "bad time": (
        "--time takes a number of seconds, above 0 and up to 3600.",
        "--time 뒤에는 0 초과 3600 이하의 시간(초)을 적어 주세요.",
    ),
    "no command": (
        "Name your source file, or after -- give the command that runs your program.",
        "소스 파일을 적거나, -- 뒤에 프로그램을 실행하는 명령을 적어 주세요.",
    ),
    "no file": ("there is no such file", "파일이 없습니다"),
    "no compiler": ("{} is not installed", "{} 컴파일러가 설치되어 있지 않습니다"),
    "compile error": ("It does not compile:", "컴파일 에러:"),
    "cannot start": ("Cannot start {}: {}", "명령을 실행할 수 없습니다: {} ({})"),
    "source file": (
        "Give the command that runs it, such as: ruby main.rb",
        "이 파일을 실행하는 명령을 적어 주세요. 예: ruby main.rb",
    ),
    "progress": ("Test {} of {}", "테스트 {}/{}"),
    "narrowing": ("A test failed. Narrowing it down…", "틀린 테스트가 있습니다. 원인을 좁히는 중…"),
    "probing": ("Asking your program: {} of {}", "프로그램의 동작을 살피는 중: {}/{}"),
    "always": (
        "It fails on every input that we tried: {}",
        "넣어 본 모든 입력에서 실패합니다: {}",
    ),
    "rules": ("Judged by the rules of {}.", "{} 규칙으로 채점했습니다."),
    "passed": ("All passed: {} tests.", "테스트 {}개를 모두 통과했습니다."),
    "failed": ("Test {} of {} failed: {}", "테스트 {}/{}에서 실패: {}"),
    "wrong": ("wrong answer", "틀렸습니다"),
    "nothing": ("it printed nothing", "아무것도 출력하지 않았습니다"),
    "time-out": ("still running after {:g} s", "시간 초과 ({:g}초)"),
    "flood": ("too much output", "출력 초과"),
    "crash": ("it crashed (exit status {})", "런타임 에러 (종료 코드 {})"),
    "input": ("Smallest failing input:", "가장 작은 반례:"),
    "right": ("Correct output:", "정답:"),
    "printed": ("Your program printed:", "내 프로그램의 출력:"),
    "errors": ("The end of its error output:", "오류 메시지의 마지막 부분:"),
    "cut": ("({:,} characters)", "({:,}자)"),
    "whole": (
        "The diagnosis has the whole input, ready to copy.",
        "입력 전체는 진단 화면에서 복사할 수 있습니다.",
    ),
    "together": (
        "Each case passes alone. Do you read to the end of input, and start each case afresh?",
        "하나씩 넣으면 모두 맞습니다. 입력을 끝까지 읽는지, 매번 변수를 초기화하는지 확인하세요.",
    ),
    "together slow": (
        "Each case passes alone, but together they do not finish in time.",
        "하나씩 넣으면 모두 맞지만, 한꺼번에 넣으면 제한 시간 안에 끝나지 않습니다.",
    ),
    "link": ("Open the diagnosis:", "진단 결과 보기:"),
    "code": (
        "For the diagnosis, put this after the site's address, or paste it into My code:",
        "진단을 보려면 사이트 주소 뒤에 이어 붙이거나 '내 코드'에 붙여 넣으세요:",
    ),
}


class Status(enum.IntEnum):
    """What was seen of a run. The numbers are part of the result code."""

    PASSED = 0
    UNTRIED = 1
    WRONG_ANSWER = 2
    NO_OUTPUT = 3
    TIMED_OUT = 4
    FLOODED = 5
    CRASHED = 6  # the numbers above this are crashes whose cause is known; DATA lists them


# How interpreters say that the program itself is not there.
MISSING_PROGRAM = r"can't open file|Could not find or load main class|Unable to access jarfile"


class Case(NamedTuple):
    input: str
    output: str


class Result(NamedTuple):
    cases: list[Case]
    status: int
    printed: str = ""
    errors: str = ""
    exit_status: int = 0


class Pack(TypedDict):
    """One judge's tests. A file is a list of cases, each an input with its right output."""

    prefix: str  # of the result code
    judge: str
    method: str  # what is called on a class Solution, if programs are written as one
    end: str  # the line that follows the last case, if there is one
    prefixes: int  # how many of the failing input's prefixes are run too
    sign: list[tuple[str, str]]  # tells a program that knows the closing line; only with one
    tests: list[list[tuple[str, str]]]
    probes: list[list[tuple[str, str]]]
    spare: list[list[tuple[str, str]]]  # the page checks its findings on these


class Cause(TypedDict):
    status: int
    signs: list[str]


class Data(TypedDict):
    site: str
    causes: list[Cause]  # of crashes: the first whose words match counts
    opening: int  # how many probes a program gets to print anything
    kept: int  # characters at each end of a long output
    packs: dict[str, list[Pack]]  # for each puzzle, one for each judge, the usual one first


class Options(NamedTuple):
    puzzle: str
    seconds: float
    site: str
    packs: list[Pack]  # the first applies, and the program may yet prove to be written for another
    command: list[str]


class UsageError(Exception):
    pass


class StartError(Exception):
    pass


class CompileError(Exception):
    pass


class Voice:
    """Speaks to the user in one language."""

    def __init__(self) -> None:
        names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
        with contextlib.suppress(ValueError):
            names.append(locale.getlocale()[0])  # on Windows, such as "Korean_Korea"
        self.korean = next(filter(None, names), "").lower().startswith("ko")
        self.status_width = 0

    def __call__(self, key: str, *values: object) -> str:
        return WORDS[key][self.korean].format(*values)

    def show_status(self, text: str) -> None:
        """Rewrites one line of a terminal. A Korean letter is two columns wide."""
        if sys.stderr.isatty():
            print("\r" + " " * self.status_width + "\r" + text, end="", file=sys.stderr, flush=True)
            self.status_width = 2 * len(text)

    def show_progress(self, number: int, total: int) -> None:
        if sys.stderr.isatty():
            self.show_status(self("progress", number, total))
        elif number % 50 == 1:
            print(self("progress", number, total), file=sys.stderr, flush=True)


def is_source(name: str) -> bool:
    """A script that names its own interpreter is a command already."""
    if os.path.splitext(name)[1].lower() not in COMPILERS:
        return False
    if shutil.which(name) and os.path.isfile(name):
        with open(name, "rb") as file:
            return file.read(2) != b"#!"
    return True


def read_options(arguments: list[str], puzzles: list[str], say: Voice) -> Options:
    """Reads up to "--", or up to the command's first word: PowerShell may swallow the "--"."""
    puzzle, seconds, rest = "", DEFAULT_SECONDS, list(arguments)
    named = {"--judge": "", "--site": DATA["site"]}
    while rest:
        if puzzle and len(rest) > 1 and is_source(rest[0]) and re.match("--.", rest[1]):
            rest.append(rest.pop(0))  # options may follow a source file
        if puzzle and not rest[0].startswith("-"):
            break
        word = rest.pop(0)
        if word == "--":
            break
        if not word.startswith("-"):
            puzzle = word
            continue
        name, equals, value = word.partition("=")
        if name not in ("--lang", "--time", *named):
            raise UsageError(say("bad option", word))
        if not equals and rest:
            value = rest.pop(0)
        if name in named:
            named[name] = value
        elif name == "--lang":
            if value not in ("en", "ko"):
                raise UsageError(say("bad lang"))
            say.korean = value == "ko"
        elif re.fullmatch(r"[0-9]*\.?[0-9]+", value) and 0 < float(value) <= 3600:
            seconds = float(value)
        else:
            raise UsageError(say("bad time"))
    if puzzle not in puzzles:
        raise UsageError(say("bad puzzle", puzzle) if puzzle else say("no puzzle"))
    if not rest:
        raise UsageError(say("no command"))
    packs = [pack for pack in DATA["packs"][puzzle] if named["--judge"] in ("", pack["judge"])]
    if not packs:
        raise UsageError(say("bad judge", ", ".join(p["judge"] for p in DATA["packs"][puzzle])))
    return Options(puzzle, seconds, named["--site"], packs, rest)


def build(options: Options, folder: str, say: Voice) -> Options:
    """Compiles a source file into the folder. Returns the command that runs it, and its judges."""
    source = options.command[0]
    extension = os.path.splitext(source)[1].lower().replace(".cc", ".cpp")
    if not os.path.isfile(source):
        raise StartError(say("no file"))
    compiler = next(filter(None, map(shutil.which, COMPILERS[extension])), None)
    if compiler is None:
        raise StartError(say("no compiler", COMPILERS[extension][0]))
    with open(source, encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    packs = options.packs
    bare = extension in WRAPPERS and not re.search(READS_INPUT, text)
    called = [pack for pack in packs if bare and pack["method"] and pack["method"] in text]
    if called:
        packs, text = called, wrap(text, extension, called[0]["method"], options.puzzle)
    if called or extension == ".java":
        # Java wants a file named after its public class.
        public = re.search(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", text)
        source = os.path.join(folder, (public[1] if public else "Main") + extension)
        with open(source, "w", encoding="utf-8") as file:
            file.write(text)
    program = os.path.join(folder, "main.exe")
    # Compiling a script shows a syntax error once, and not as a crash on each test.
    compiling = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
    arguments = {
        ".py": ["-c", compiling, source],
        ".js": ["--check", source],
        ".java": ["-encoding", "UTF-8", "-d", folder, source],
        ".go": ["build", "-o", program, source],
    }.get(extension, ["-O2", "-o", program, source, "-lm"])
    done = subprocess.run([compiler, *arguments], capture_output=True, env=environment())
    if done.returncode != 0:
        raise CompileError((done.stdout + done.stderr).decode(ENCODING, "replace"))
    command = [compiler, source] if extension in (".py", ".js") else [program]
    if extension == ".java":
        command = ["java", "-cp", folder, main_class(folder)]
    return options._replace(packs=packs, command=command)


def wrap(text: str, extension: str, method: str, puzzle: str) -> str:
    line = "input().strip()" if extension == ".py" else "line"
    argument = line if puzzle == "decode" else f"{AS_NUMBER[extension]}({line})"
    wrapper = WRAPPERS[extension].replace("METHOD", method).replace("ARGUMENT", argument)
    return wrapper.replace("SOURCE", text)


def main_class(folder: str) -> str:
    """Returns Main if that has a main method, and otherwise the first compiled class that has."""
    entry = b"\x01\x00\x04main"  # the name as a class file stores it
    paths = sorted(p for p in Path(folder).rglob("*.class") if entry in p.read_bytes())
    path = min(paths, key=lambda p: p.stem != "Main", default=Path(folder, "Main.class"))
    return ".".join(path.relative_to(folder).with_suffix("").parts)


def environment() -> dict[str, str]:
    """Makes a Python program write the encoding that is read here."""
    return {**os.environ, "PYTHONIOENCODING": ENCODING + ":backslashreplace"}


class Drain(threading.Thread):
    """Reads a pipe to its end and keeps the last of it. If bounded, it gives up when full."""

    def __init__(self, pipe: IO[bytes] | None, bounded: bool) -> None:
        super().__init__(daemon=True)
        assert pipe is not None
        self.pipe, self.bounded, self.data = pipe, bounded, b""
        self.start()

    def run(self) -> None:
        with self.pipe:
            while not self.full() and (chunk := os.read(self.pipe.fileno(), MOST_OUTPUT)):
                self.data = self.data[-MOST_OUTPUT:] + chunk

    def full(self) -> bool:
        return self.bounded and len(self.data) > MOST_OUTPUT

    def text(self) -> str:
        """Like the judge, ignores spaces at the ends of lines and blank lines at the end."""
        self.join(1)
        text = self.data.decode(ENCODING, "replace").lstrip("\ufeff").replace("\0", "?")
        return "\n".join(line.rstrip(" \t\r") for line in text.split("\n")).rstrip("\n")


def stop(process: subprocess.Popen[bytes]) -> None:
    """Ends the program and whatever it started, as "go run" and shell scripts do."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def start(command: list[str], text: str) -> subprocess.Popen[bytes]:
    with tempfile.TemporaryFile() as stdin:
        stdin.write(text.encode())
        stdin.seek(0)
        try:
            return subprocess.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=environment(),
                start_new_session=sys.platform != "win32",
            )
        except OSError as error:
            raise StartError(error.strerror or str(error)) from error


def run(options: Options, cases: list[Case]) -> Result:
    """Runs the program on one test file. The computer may be busy, so a time-out is tried again."""
    result = run_once(options, cases)
    return run_once(options, cases) if result.status == Status.TIMED_OUT else result


def run_once(options: Options, cases: list[Case]) -> Result:
    pack = options.packs[0]
    lines = [case.input for case in cases] + [pack["end"]]
    process = start(options.command, "".join(line + "\n" for line in lines if line))
    deadline = time.monotonic() + options.seconds
    try:
        output, errors = Drain(process.stdout, bounded=True), Drain(process.stderr, bounded=False)
        # The output ends as the program does, so waiting for it wastes no time between tests.
        while process.poll() is None and not output.full() and time.monotonic() < deadline:
            if output.is_alive():
                output.join(0.05)
            else:
                time.sleep(0.001)
        exit_status = process.poll()
    finally:
        stop(process)

    printed, complaint = output.text(), errors.text()
    if pack["method"]:
        printed = printed.split("\n")[-1] if exit_status == 0 else ""
    status: int
    if output.full():
        status = Status.FLOODED
    elif exit_status is None:
        status = Status.TIMED_OUT
    elif exit_status != 0:
        if re.search(MISSING_PROGRAM, complaint):
            raise StartError(complaint.splitlines()[0])
        causes = (c["status"] for c in DATA["causes"] if any(s in complaint for s in c["signs"]))
        status = next(causes, Status.CRASHED)
    elif printed.split("\n") == [case.output for case in cases]:
        status = Status.PASSED
    else:
        status = Status.WRONG_ANSWER if printed else Status.NO_OUTPUT
    return Result(cases, status, printed, complaint, exit_status or 0)


def cases_of(file: list[tuple[str, str]]) -> list[Case]:
    return [Case(*case) for case in file]


def first_failure(options: Options, say: Voice) -> tuple[int, Result]:
    """Returns how many files pass before one fails, and how that one does."""
    tests = options.packs[0]["tests"]
    for passed, file in enumerate(tests):
        say.show_progress(passed + 1, len(tests))
        result = run(options, cases_of(file))
        if result.status != Status.PASSED:
            return passed, result
    return len(tests), Result([], Status.UNTRIED)


def is_written_for(other: Pack, options: Options) -> bool:
    """Such a program prints a line for each case, and the last is not the usual judge's answer."""
    sign = cases_of(other["sign"])
    lines = run(options._replace(packs=[other]), sign).printed.split("\n")
    last = sign[-1].input
    return len(lines) == len(sign) and Case(last, lines[-1]) != case_of(last, options)


def narrow(options: Options, failure: Result) -> tuple[int, Result]:
    """Returns the first case of a failed file that fails alone, counted from 1, or else 0."""
    if len(failure.cases) > 1:
        for number, case in enumerate(failure.cases, 1):
            result = run(options, [case])
            if result.status != Status.PASSED:
                return number, result
    return 0, failure


def probe(options: Options, failure: Result, say: Voice) -> list[Result]:
    """Runs the inputs from which the page works out what rule the program follows."""
    pack = options.packs[0]
    files = [cases_of(file) for file in pack["probes"] + pack["spare"]]
    results: list[Result] = []
    known = {tuple(failure.cases): failure}
    for number, cases in enumerate(files):
        opening = results[: DATA["opening"]]
        silent = len(opening) == DATA["opening"] and not any(r.printed for r in opening)
        time_outs = sum(result.status == Status.TIMED_OUT for result in known.values())
        spares = number - len(pack["probes"])
        if spares < 0:
            wanted = time_outs < MOST_TIME_OUTS and not silent
        else:
            wanted = time_outs < min(MOST_TIME_OUTS + 1, len(known)) and not (silent and spares > 6)
        if wanted and tuple(cases) not in known:
            say.show_status(say("probing", number + 1, len(files)))
            known[tuple(cases)] = run(options, cases)
        results.append(known.get(tuple(cases), Result(cases, Status.UNTRIED)))
    return results


def case_of(text: str, options: Options) -> Case | None:
    """Works out the right output for a text, if the judge could give it."""
    judge = options.packs[0]["judge"]
    if options.puzzle == "repunit":
        n, ones, remainder = int(text), 1, 1
        while remainder % n and ones <= n:
            ones, remainder = ones + 1, (remainder * 10 + 1) % n
        return Case(text, str(ones)) if ones <= n else None
    if options.puzzle == "decode":
        before, count = 0, 1
        for i, digit in enumerate(text):
            pair = i > 0 and "10" <= text[i - 1 : i + 1] <= "26"
            before, count = count, count * (digit != "0") + before * pair
        if judge == "boj":
            return Case(text, str(count % 1_000_000))
        fits = 0 < count < 2**63 if judge == "spoj" else count < 2**31
        return Case(text, str(count)) if fits else None
    digits = "".join(DIGITS.get(glyph, "?") for glyph in glyphs_of(text))
    if len(digits) < 2 or not digits.strip("0"):
        return None
    return Case(text, "BEER!!" if digits.isdigit() and int(digits) % 6 == 0 else "BOOM!!")


def glyphs_of(display: str) -> list[tuple[str, ...]]:
    rows = display.split("\n")
    return [tuple(row[x : x + 3] for row in rows) for x in range(0, len(rows[0]), 4)]


def shorter(items: Sequence[Item]) -> Iterator[list[Item]]:
    """Leaves out a half at either end, then a quarter and so on, and last each of a few items."""
    cut = len(items) // 2
    while cut:
        yield list(items[:-cut])
        yield list(items[cut:])
        cut //= 2
    for i in range(1, len(items) - 1) if len(items) <= 12 else ():
        yield [*items[:i], *items[i + 1 :]]


def smaller(failure: Result, options: Options) -> Iterator[list[Case]]:
    if len(failure.cases) > 1:
        yield from shorter(failure.cases)
        return
    text = failure.cases[0].input
    if options.puzzle == "repunit":
        # The tests have had every n below 1,000.
        n = int(text)
        steps = [(n - 1000) // 2**i // 10 * 10 for i in range(1, 9)] + [2, 4, 6, 8]
        texts = [str(n - step) for step in steps if n - step > 1000]
    elif options.puzzle == "decode":
        texts = ["".join(digits) for digits in shorter(text)]
    else:
        texts = ["\n".join(map(" ".join, zip(*glyphs))) for glyphs in shorter(glyphs_of(text))]
    yield from ([case] for text in texts if (case := case_of(text, options)))


def shrink(options: Options, known: list[Result]) -> tuple[Result, list[Result]]:
    """Returns the smallest failure that it finds, and the runs that it made on the way."""
    runs = {tuple(result.cases): result for result in known if result.status != Status.UNTRIED}
    made: list[Result] = []

    def attempt(cases: list[Case]) -> Result:
        if tuple(cases) not in runs:
            made.append(run(options, cases))
            runs[tuple(cases)] = made[-1]
        return runs[tuple(cases)]

    def size(result: Result) -> tuple[int, str]:
        text = "\n".join(case.input for case in result.cases)
        return len(text), "" if options.puzzle == "bomb" else text

    failure = min((r for r in runs.values() if r.status != Status.PASSED), key=size)
    # The smallest input that runs out of time would depend on the machine.
    candidates = smaller(failure, options)
    while len(made) < MOST_SHRINKS and all(r.status != Status.TIMED_OUT for r in [failure, *made]):
        if (cases := next(candidates, None)) is None:
            break
        if size(result := attempt(cases)) < size(failure) and result.status != Status.PASSED:
            failure, candidates = result, smaller(result, options)
    text = failure.cases[0].input
    for end in range(max(len(text) - options.packs[0]["prefixes"], 1), len(text)):
        if failure.status != Status.TIMED_OUT and (case := case_of(text[:end], options)):
            attempt([case])
    return failure, made


def field_of(result: Result) -> str:
    printed = "" if result.status == Status.PASSED else result.printed
    keep = DATA["kept"] * len(result.cases)
    if len(printed) > 2 * keep + 1:
        printed = printed[:keep] + "…" + printed[-keep:]
    return chr(ord("a") + result.status) + printed


def result_code(
    pack: Pack, passed: int, alone: int, runs: list[Result], extras: list[Result]
) -> str:
    """Packs the runs for the page, which holds the diagnosis and knows all but the extra inputs."""
    fields = [pack["prefix"] + pack["judge"], str(passed), str(alone), *map(field_of, runs)]
    for result in extras:
        fields += ["\n".join(case.input for case in result.cases), field_of(result)]
    packed = zlib.compress("\0".join(fields).encode(), 9)
    return pack["prefix"] + "-" + base64.b32encode(packed).decode().rstrip("=")


def show(title: str, lines: list[str], say: Voice) -> None:
    """Prints lines as they are, so that they can be copied, but shortens the long ones."""
    print("\n" + title)
    for line in lines:
        line = "".join(c if c.isprintable() or c == "\t" else "?" for c in line)
        print(line if len(line) <= 200 else f"{line[:40]}…{line[-20:]} {say('cut', len(line))}")


def show_errors(failure: Result, say: Voice) -> None:
    if failure.errors and failure.status >= Status.CRASHED:
        lines = failure.errors.split("\n")
        # Java and Go name the error first, and Python last.
        show(say("errors"), lines if len(lines) <= 8 else [*lines[:2], "…", *lines[-5:]], say)


def explain(results: list[Result], number: int, total: int, options: Options, say: Voice) -> None:
    """Tells of the first result, which is the failure."""
    failure = results[0]
    names: dict[int, str] = {
        Status.WRONG_ANSWER: say("wrong"),
        Status.NO_OUTPUT: say("nothing"),
        Status.TIMED_OUT: say("time-out", options.seconds),
        Status.FLOODED: say("flood"),
    }
    what = names.get(failure.status, say("crash", failure.exit_status))
    tried = [result for result in results if result.status != Status.UNTRIED]
    if all(result.status >= Status.CRASHED and not result.printed for result in tried):
        # No input is to blame. Often the program never started, in whatever language that was said.
        print(say("always", what))
        show_errors(failure, say)
        return
    print(say("failed", number, total, what))
    show(say("input"), [line for case in failure.cases for line in case.input.split("\n")], say)
    if len(failure.cases[0].input) > 200:
        print(say("whole"))
    show(say("right"), [case.output for case in failure.cases], say)
    if failure.printed:
        lines, most = failure.printed.split("\n"), len(failure.cases) + 5
        show(say("printed"), lines[:most] + ["…"] * (len(lines) > most), say)
    show_errors(failure, say)
    if len(failure.cases) > 1:
        print("\n" + say("together slow" if failure.status == Status.TIMED_OUT else "together"))


def check(options: Options, say: Voice) -> int:
    pack, alone = options.packs[0], 0
    runs: list[Result] = []
    extras: list[Result] = []
    try:
        passed, failure = first_failure(options, say)
        for other in options.packs[1:] if failure.status == Status.NO_OUTPUT else ():
            if other["end"] and is_written_for(other, options):
                return check(options._replace(packs=[other]), say)
        if failure.cases:
            say.show_status(say("narrowing"))
            alone, failure = narrow(options, failure)
            runs = [failure, *probe(options, failure, say)]
            failure, extras = shrink(options, runs)
    finally:
        say.show_status("")

    if pack is not DATA["packs"][options.puzzle][0]:
        print(say("rules", pack["judge"]))
    if failure.cases:
        explain([failure, *runs], passed + 1, len(pack["tests"]), options, say)
    else:
        print(say("passed", len(pack["tests"])))
    site = options.site and options.site.rstrip("/") + "/"
    code = result_code(pack, passed, alone, runs, extras)
    print("\n" + say("link" if site else "code"))
    print(f"{site}{options.puzzle}/#view=judge&check={code}")
    return 1 if failure.cases else 0


def main(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may lack Hangul
    # The program runs in a session of its own, so a closed terminal would leave it running.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    say = Voice()
    puzzles = list(DATA["packs"])
    wants_help = arguments[:1] in (["-h"], ["--help"])
    try:
        options = read_options(arguments, puzzles, say)
    except UsageError as error:
        usage = f"{say('usage', '|'.join(puzzles))}\n{say('example')}"
        if wants_help:
            print(usage)
            return 0
        print(f"{error}\n{usage}", file=sys.stderr)
        return 2
    try:
        with tempfile.TemporaryDirectory() as folder:
            if len(options.command) == 1 and is_source(options.command[0]):
                return check(build(options, folder, say), say)
            return check(options, say)
    except CompileError as error:
        print(say("compile error"), str(error).rstrip(), sep="\n", file=sys.stderr)
        return 2
    except StartError as error:
        print(say("cannot start", " ".join(options.command), error), file=sys.stderr)
        if os.path.isfile(options.command[0]) and not is_source(options.command[0]):
            print(say("source file"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


FONT = """\
***   * *** *** * * *** *** *** *** ***
* *   *   *   * * * *   *     * * * * *
* *   * *** *** *** *** ***   * *** ***
* *   * *     *   *   * * *   * * *   *
***   * *** ***   * *** ***   * *** ***"""
DIGITS = {glyph: str(digit) for digit, glyph in enumerate(glyphs_of(FONT))}
# The site's address, if it is known, and the tests. The build fills this in.
DATA: Data = json.loads(r"""{}""")

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
