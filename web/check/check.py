#!/usr/bin/env python3
"""Finds the smallest input on which your program fails. Nothing leaves your computer.
내 프로그램이 틀리는 가장 작은 입력(반례)을 찾습니다. 아무것도 전송하지 않습니다.

    python3 check.py decode main.cpp
    python3 check.py repunit Main.java --lang ko --time 10
    python3 check.py bomb -- node main.js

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
from typing import IO, NamedTuple, TypedDict

DEFAULT_SECONDS = 5.0
MOST_OUTPUT = 1 << 16  # bytes; no right answer comes near
MOST_TIME_OUTS = 2  # each costs the whole time limit, so the run stops at this many
# What a program writes to a pipe is in the system's encoding, such as cp949 on a Korean Windows.
ENCODING = locale.getpreferredencoding(False)
COMPILERS = {
    ".c": ["gcc", "clang"],
    ".cc": ["g++", "clang++"],
    ".cpp": ["g++", "clang++"],
    ".go": ["go"],
    ".java": ["javac"],
    ".py": [sys.executable],
}

WORDS = {
    "usage": (
        "usage: python3 check.py {} [--lang en|ko] [--time SECONDS] FILE | -- COMMAND",
        "사용법: python3 check.py {} [--lang en|ko] [--time 초] 소스 파일 | -- 실행 명령",
    ),
    "example": (
        "example: python3 check.py decode main.cpp",
        "예: python3 check.py decode main.cpp",
    ),
    "no puzzle": ("Name a puzzle.", "문제 이름을 적어 주세요."),
    "bad puzzle": ("There is no such puzzle: {}", "없는 문제 이름입니다: {}"),
    "bad option": ("There is no such option: {}", "없는 옵션입니다: {}"),
    "bad lang": ("--lang takes en or ko.", "--lang 뒤에는 en이나 ko를 적어 주세요."),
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
        "Give the command that runs it, such as: node main.js",
        "이 파일을 실행하는 명령을 적어 주세요. 예: node main.js",
    ),
    "progress": ("Test {} of {}", "테스트 {}/{}"),
    "narrowing": ("A test failed. Narrowing it down…", "틀린 테스트가 있습니다. 원인을 좁히는 중…"),
    "probing": ("Asking your program: {} of {}", "프로그램의 동작을 살피는 중: {}/{}"),
    "always": (
        "It fails on every input that we tried: {}",
        "넣어 본 모든 입력에서 실패합니다: {}",
    ),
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
        "For the diagnosis, paste this result code into My code > Another language:",
        "진단을 보려면 '내 코드 > 다른 언어'에 이 결과 문자열을 붙여 넣으세요:",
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
    output: str | None  # None where only the page works out the right one


class Result(NamedTuple):
    cases: list[Case]
    status: int
    printed: str = ""
    errors: str = ""
    exit_status: int = 0


class Options(NamedTuple):
    puzzle: str
    seconds: float
    command: list[str]


class Pack(TypedDict):
    prefix: str
    files: list[list[tuple[str, str]]]  # a test file is a list of inputs with their outputs
    probes: list[tuple[str, str]]
    prefixes: int


class Data(TypedDict):
    site: str
    causes: list[tuple[int, list[str]]]  # of crashes: the first whose words match counts
    opening: int  # how many probes a program gets to print anything
    kept: int  # characters at each end of a long output
    packs: dict[str, Pack]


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
        if name not in ("--lang", "--time"):
            raise UsageError(say("bad option", word))
        if not equals and rest:
            value = rest.pop(0)
        if name == "--lang":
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
    return Options(puzzle, seconds, rest)


def build(source: str, folder: str, say: Voice) -> list[str]:
    """Compiles a source file into the folder, and returns the command that runs it."""
    extension = os.path.splitext(source)[1].lower()
    if not os.path.isfile(source):
        raise StartError(say("no file"))
    compiler = next(filter(None, map(shutil.which, COMPILERS[extension])), None)
    if compiler is None:
        raise StartError(say("no compiler", COMPILERS[extension][0]))
    command = [os.path.join(folder, "main.exe")]
    if extension == ".py":
        # Compiling shows a syntax error once, and not as a crash on each test.
        compiling = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
        arguments, command = ["-c", compiling, source], [compiler, source]
    elif extension == ".java":
        arguments, command = java_commands(source, folder)
    elif extension == ".go":
        arguments = ["build", "-o", command[0], source]
    else:
        arguments = ["-O2", "-o", command[0], source, "-lm"]
    done = subprocess.run([compiler, *arguments], capture_output=True, env=environment())
    if done.returncode != 0:
        raise CompileError((done.stdout + done.stderr).decode(ENCODING, "replace"))
    return command


def java_commands(source: str, folder: str) -> tuple[list[str], list[str]]:
    """Java wants a file named after its public class, and a judge's class is Main in any file."""
    with open(source, encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    public = re.search(r"^\s*public\s+(?:final\s+)?class\s+(\w+)", text, re.MULTILINE)
    package = re.search(r"^\s*package\s+([\w.]+)", text, re.MULTILINE)
    name = os.path.splitext(os.path.basename(source))[0]
    if public or re.search(r"\bclass\s+Main\b", text):
        name = public[1] if public else "Main"
    copy = os.path.join(folder, name + ".java")
    with open(copy, "w", encoding="utf-8") as file:
        file.write(text)
    main_class = f"{package[1]}.{name}" if package else name
    return ["-encoding", "UTF-8", "-d", folder, copy], ["java", "-cp", folder, main_class]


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
    """Runs the program once, on one test file."""
    process = start(options.command, "".join(case.input + "\n" for case in cases))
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
    status: int
    if output.full():
        status = Status.FLOODED
    elif exit_status is None:
        status = Status.TIMED_OUT
    elif exit_status != 0:
        if re.search(MISSING_PROGRAM, complaint):
            raise StartError(complaint.splitlines()[0])
        causes = (kind for kind, signs in DATA["causes"] if any(s in complaint for s in signs))
        status = next(causes, Status.CRASHED)
    elif printed.split("\n") == [case.output for case in cases]:
        status = Status.PASSED
    else:
        status = Status.WRONG_ANSWER if printed else Status.NO_OUTPUT
    return Result(cases, status, printed, complaint, exit_status or 0)


def first_failure(options: Options, files: list[list[Case]], say: Voice) -> tuple[int, Result]:
    """Returns how many files pass before one fails, and how that one does."""
    for passed, cases in enumerate(files):
        say.show_progress(passed + 1, len(files))
        result = run(options, cases)
        if result.status != Status.PASSED:
            return passed, result
    return len(files), Result([], Status.UNTRIED)


def narrow(options: Options, failure: Result) -> tuple[int, Result]:
    """Returns the first case of a failed file that fails alone, counted from 1, or else 0."""
    if len(failure.cases) > 1:
        for number, case in enumerate(failure.cases, 1):
            result = run(options, [case])
            if result.status != Status.PASSED:
                return number, result
    return 0, failure


def probe(options: Options, pack: Pack, failure: Result, say: Voice) -> list[Result]:
    """Runs the inputs from which the page works out what rule the program follows."""
    failed = failure.cases[0].input
    ends = range(max(len(failed) - pack["prefixes"], 1), len(failed))
    cases = [Case(*case) for case in pack["probes"]] + [Case(failed[:end], None) for end in ends]
    results: list[Result] = []
    known = {failed: failure} if len(failure.cases) == 1 else {}
    time_outs = int(failure.status == Status.TIMED_OUT)
    for case in cases:
        opening = results[: DATA["opening"]]
        silent = len(opening) == DATA["opening"] and not any(r.printed for r in opening)
        if case.input not in known and time_outs < MOST_TIME_OUTS and not silent:
            say.show_status(say("probing", len(results) + 1, len(cases)))
            known[case.input] = run(options, [case])
            time_outs += known[case.input].status == Status.TIMED_OUT
        results.append(known.get(case.input, Result([case], Status.UNTRIED)))
    return results


def result_code(prefix: str, passed: int, alone: int, results: list[Result]) -> str:
    """Packs the runs for the page, which holds the diagnosis."""
    fields = [prefix, str(passed), str(alone)]
    for result in results:
        printed = "" if result.status == Status.PASSED else result.printed
        keep = DATA["kept"] * len(result.cases)
        if len(printed) > 2 * keep + 1:
            printed = printed[:keep] + "…" + printed[-keep:]
        fields.append(chr(ord("a") + result.status) + printed)
    packed = zlib.compress("\0".join(fields).encode(), 9)
    return prefix + "-" + base64.b32encode(packed).decode().rstrip("=")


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
    show(say("right"), [case.output or "" for case in failure.cases], say)
    if failure.printed:
        lines, most = failure.printed.split("\n"), len(failure.cases) + 5
        show(say("printed"), lines[:most] + ["…"] * (len(lines) > most), say)
    show_errors(failure, say)
    if len(failure.cases) > 1:
        print("\n" + say("together slow" if failure.status == Status.TIMED_OUT else "together"))


def check(options: Options, say: Voice) -> int:
    pack = DATA["packs"][options.puzzle]
    files = [[Case(*case) for case in cases] for cases in pack["files"]]
    alone, results = 0, []
    try:
        passed, failure = first_failure(options, files, say)
        if failure.cases:
            say.show_status(say("narrowing"))
            alone, failure = narrow(options, failure)
            results = [failure, *probe(options, pack, failure, say)]
    finally:
        say.show_status("")

    if failure.cases:
        explain(results, passed + 1, len(files), options, say)
    else:
        print(say("passed", len(files)))
    code = result_code(pack["prefix"], passed, alone, results)
    if DATA["site"]:
        print(f"\n{say('link')}\n{DATA['site']}{options.puzzle}/#view=judge&check={code}")
    else:
        print(f"\n{say('code')}\n{code}")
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
            command = options.command
            if len(command) == 1 and is_source(command[0]):
                command = build(command[0], folder, say)
            return check(options._replace(command=command), say)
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


# The site's address, if it is known, and the tests. The build fills this in.
DATA: Data = json.loads(r"""{}""")

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
