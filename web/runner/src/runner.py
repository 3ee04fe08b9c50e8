"""Runs a learner's program as a judge's Python would, and can record each line that it runs.

Nothing here cleans up: interpreter.ts puts all of Python's memory back before each run. A call ends
by writing its report, whose form is read in app/sandbox, and leaving through os._exit.
"""

import _ast as ast
import _signal  # type: ignore[import-not-found]
import atexit
import builtins
import io
import sys
from _collections_abc import Callable, ItemsView
from itertools import islice
from math import log10
from os import O_WRONLY, SEEK_CUR, _exit, lseek, write
from os import open as open_fd

# Only what is built in is imported: the rest is compiled at each start, and copied for each run.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from threading import Thread
    from types import CodeType, FrameType
    from typing import NoReturn

    from _typeshed import TraceFunction

# A program may rebind the real ones.
globals()["__builtins__"] = vars(builtins).copy()

PROGRAM = "main.py"
ARGUMENT_TYPES: dict[str, type] = {"numDecodings": str, "smallestRepunitDivByK": int}
WAYS_TO_READ = {"input", "stdin", "open", "fileinput", "read"}

# What LeetCode puts above a solution, as far as these problems use it.
LEETCODE_PRELUDE = """
import bisect, collections, functools, heapq, itertools, math, operator, re, string, sys
from bisect import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import *
from string import *
from typing import *
"""

# Libraries that some judges have, and errors that only a 32-bit Python without a system raises.
JUDGES_LIBRARIES = {"numpy", "scipy", "sympy", "numba", "gmpy2", "sortedcontainers", "__pypy__"}
BROWSER_ERRORS = (
    "Stack overflow (used",
    "can't start new thread",
    "to C ssize_t",
    "to C long",
    "index-sized integer",
    "Function not implemented",
    "does not support processes",
)

main = type(sys)("__main__")
code: CodeType
method = ""  # of a bare class Solution
recorder: Recorder | None = None


def save(path: str, text: str) -> None:
    write(open_fd(path, O_WRONLY), text.encode(errors="replace"))


def report(ending: str, line: int = 0, error: str = "") -> None:
    if recorder:
        save("/dev/trace", "".join(recorder.records))
    save("/dev/report", f"{ending}\n{line}\n{' '.join(error[:300].split())}")


def leave(ending: str, line: int = 0, error: str = "") -> NoReturn:
    """Ends the run at once, where an exception could be swallowed by a bare except."""
    sys.settrace(None)
    report(ending, line, error)
    _exit(0)


def line_of(frame: FrameType | None) -> int:
    while frame and frame.f_code.co_filename != PROGRAM:
        frame = frame.f_back
    return (frame.f_lineno or 0) if frame else 0


def start() -> None:
    sys.maxsize = 2**63 - 1
    sys.argv = [PROGRAM]
    main.__dict__.update(__file__=PROGRAM, __builtins__=builtins)
    # The cache that is written in C recurses on the browser's small stack.
    sys.modules["_functools"] = None  # type: ignore[assignment]
    for fd, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(fd, "w" if fd else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    _signal.signal(_signal.SIGINT, lambda _, frame: leave("stopped", line_of(frame)))


def load(wanted_method: str) -> None:
    """Compiles the program in standard input, and imports ahead what each run would import."""
    global code, method
    with open("/dev/stdin", encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, PROGRAM, "exec", dont_inherit=True)
    except SyntaxError as error:
        report("syntax", error.lineno or 0, f"{type(error).__name__}: {error.msg}")
        return
    nodes = nodes_of(compile(source, PROGRAM, "exec", ast.PyCF_ONLY_AST))
    methods = bare_methods(nodes)
    if wanted_method in methods:
        method = wanted_method
        imitate_leetcode(nodes)
    import_ahead(nodes)
    report("solution" if method else "other-solution" if methods else "script")


def nodes_of(tree: ast.AST) -> list[ast.AST]:
    nodes = [tree]
    for node in nodes:
        for field in vars(node).values():
            children = field if isinstance(field, list) else [field]
            nodes += [child for child in children if isinstance(child, ast.AST)]
    return nodes


def bare_methods(nodes: list[ast.AST]) -> set[str]:
    """Returns the methods of class Solution, unless the program reads its own input."""
    methods: set[str] = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name)) | ast.Attribute(_, name) | ast.alias(name) if (
                name in WAYS_TO_READ
            ):
                return set()
            case ast.ClassDef(name="Solution", body=body):
                methods = {item.name for item in body if isinstance(item, ast.FunctionDef)}
    return methods


def imitate_leetcode(nodes: list[ast.AST]) -> None:
    sys.setrecursionlimit(550_000)
    unknown = {node.id for node in nodes if isinstance(node, ast.Name)} - vars(builtins).keys()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                unknown.discard(name)
    if unknown:  # the prelude is slow to import, and most solutions need none of it
        prelude: dict[str, object] = {}
        exec(LEETCODE_PRELUDE, prelude)
        vars(builtins).update(prelude | vars(builtins))


def import_ahead(nodes: list[ast.AST]) -> None:
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module]
    for name in names:
        # These print when imported. That belongs to a run, as does the error of a missing module.
        if name not in ("this", "antigravity", "__hello__"):
            try:
                __import__(name)
            except Exception:
                pass
    if threading := sys.modules.get("threading"):
        threading.Thread.start = run_in_line
        threading.Thread.join = lambda *_, **__: None
        vars(threading)["stack_size"] = lambda size=0: 0


def run_in_line(thread: Thread) -> None:
    """Stands in for Thread.start. Solutions start a thread only to get a larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass


def run(long_ints: bool, traced: bool) -> NoReturn:
    global recorder
    sys.modules["__main__"] = main
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # for the frames below the program's
    if long_ints:
        sys.set_int_max_str_digits(0)
    else:
        watch_for_long_ints()
    if traced:
        sys.stdout = io.TextIOWrapper(io.FileIO(1, "w", False), "utf-8", write_through=True)
        recorder = Recorder()
    try:
        execute()
    except SystemExit as stop:
        if stop.code not in (None, 0):
            crash(stop)
    except BaseException as error:
        crash(error)
    flush()
    leave("finished")


def execute() -> None:
    out = sys.stdout
    if method and not recorder:
        sys.stdout = sys.stderr  # LeetCode judges what is returned, whatever is printed
    argument = ARGUMENT_TYPES[method](input()) if method else None
    sys.settrace(recorder.call if recorder else None)
    exec(code, vars(main))
    if method:
        print(getattr(main.Solution(), method)(argument), file=out, flush=True)


def watch_for_long_ints() -> None:
    """Leaves when the limit of 4,300 digits is met, even inside a try, to be run again without."""

    def raised(_code: CodeType, _offset: int, error: BaseException) -> None:
        if type(error) is ValueError and "for integer string conversion" in str(error):
            leave("long-ints")

    sys.monitoring.use_tool_id(3, "digits")
    sys.monitoring.register_callback(3, sys.monitoring.events.RAISE, raised)
    sys.monitoring.set_events(3, sys.monitoring.events.RAISE)


def flush() -> None:
    """Writes out what Python would on its way out."""
    sys.settrace(None)
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.__stdout__, *vars(main).values()]:
        if stream is sys.stdout or isinstance(stream, io.IOBase):
            try:
                stream.flush()
            except Exception:
                pass


def crash(error: BaseException) -> NoReturn:
    flush()
    line, calling_line, entry = 0, 0, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == PROGRAM:
            line, calling_line = entry.tb_lineno, line
        entry = entry.tb_next
    if recorder and isinstance(error, RecursionError) and recorder.error is not error:
        # The recorder's own frames met the limit just before the program's next call would have.
        line = calling_line
        recorder.record(f"E {line} {recorder.printed} {describe(error)}\n")
    ending = "undecided" if is_browsers_fault(error) else "crashed"
    leave("memory" if isinstance(error, MemoryError) else ending, line, describe(error))


def describe(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ")
    except Exception:
        return type(error).__name__


def is_browsers_fault(error: BaseException) -> bool:
    if isinstance(error, ModuleNotFoundError) and error.name:
        return error.name in sys.stdlib_module_names or error.name in JUDGES_LIBRARIES
    return any(part in describe(error) for part in BROWSER_ERRORS)


# Stepping. app/sandbox/trace.go describes the records.

MOST_STEPS = 100_000
MOST_CHARACTERS = 6_000_000
MOST_CELLS = 10_001
MOST_TEXT = 60
CHUNK = 64  # cells that are compared at once
SCALARS = {int, float, bool, str, bytes, complex, range, type(None)}


def show(value: object, depth: int = 0) -> str:
    """Is a short repr that takes little time at any size, and runs none of the program's code."""
    if type(value) is int and value.bit_length() > 160:
        power, fraction = divmod(log10(abs(value)), 1)
        return f"≈{'-' * (value < 0)}{10**fraction:.5f}e{power:.0f}"
    if isinstance(value, str | bytes):
        text = repr(value[:MOST_TEXT])
    elif type(value) in SCALARS or type(value).__module__ in ("decimal", "fractions"):
        text = repr(value)
    elif depth < 3 and isinstance(value, dict):
        pairs = islice(value.items(), MOST_TEXT // 4)
        text = "{" + ", ".join(f"{show(k, 3)}: {show(v, depth + 1)}" for k, v in pairs) + "}"
    elif depth < 3 and isinstance(value, list | tuple | set | frozenset):
        inside = ", ".join(show(item, depth + 1) for item in islice(value, MOST_TEXT // 2))
        brackets = "[]" if isinstance(value, list) else "()" if isinstance(value, tuple) else "{}"
        text = brackets[0] + inside + brackets[1] if value or brackets != "{}" else "set()"
    else:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= MOST_TEXT else text[: MOST_TEXT - 1] + "…"


def copy(value: object, depth: int = 0) -> object:
    """Copies as deep as show looks, so that a change inside a cell is seen."""
    if depth < 3 and isinstance(value, list):
        return [copy(item, depth + 1) for item in value]
    return value.copy() if isinstance(value, dict | set) else value


def cells_of(value: object) -> list[object] | None:
    if isinstance(value, list):
        return value
    if isinstance(value, dict):
        return list(value.values())
    if type(value).__name__ in ("deque", "array", "bytearray"):
        return list(value)  # type: ignore[call-overload,no-any-return]
    return None


class Table:
    """A list or a dictionary as it was last recorded."""

    def __init__(self, number: int, owner: object) -> None:
        self.number = number
        self.owner = owner  # kept alive, so that nothing else gets its id
        self.length = -1
        self.recent = 0  # the start of the chunk that changed last
        self.cells: list[object] = []
        self.keys: list[object] = []

    def compare(self, cells: list[object], record: Callable[[str], None]) -> None:
        if len(cells) != self.length:
            self.length = len(cells)
            record(f"N {self.number} {self.length}\n")
        if isinstance(self.owner, dict):
            self.update("K", self.keys, list(self.owner), record)
        self.update("I", self.cells, cells, record)

    def update(
        self, tag: str, old: list[object], new: list[object], record: Callable[[str], None]
    ) -> None:
        if len(new) > MOST_CELLS:
            new = new[:MOST_CELLS]
        # 1 == 1.0 == True, so a short list is compared by type too. A long one would take too long.
        short = len(new) <= CHUNK
        if old == new and not (short and [*map(type, old)] != [*map(type, new)]):
            return
        del old[len(new) :]
        # The next change is mostly near the last. New cells must be recorded in order.
        near = [self.recent] if self.recent <= len(old) else []
        for first in [*near, *range(0, len(new), CHUNK)]:
            if short or old[first : first + CHUNK] != new[first : first + CHUNK]:
                for i, cell in enumerate(new[first : first + CHUNK], first):
                    if i == len(old) or old[i] != cell or type(old[i]) is not type(cell):
                        old[i : i + 1] = [copy(cell)]
                        record(f"{tag} {self.number} {i} {show(cell)}\n")
                self.recent = first
                if not short and old == new:
                    return


class Call:
    """A frame of the program as it was last recorded."""

    def __init__(self) -> None:
        self.line = 0  # that has begun and is not yet a step
        self.values: dict[str, object] = {}
        self.texts: dict[str, str] = {}


class Recorder:
    """Makes a step of each line once it has run, so that a step shows what its line changed."""

    def __init__(self) -> None:
        self.records: list[str] = []
        self.characters = self.steps = self.printed = 0
        self.top = Call()
        self.calls = [self.top]
        self.tables: dict[int, Table] = {}
        self.error: BaseException | None = None  # that is on its way up the stack

    def record(self, text: str) -> None:
        self.records.append(text)
        self.characters += len(text)

    def call(self, frame: FrameType, _event: str, _argument: object) -> TraceFunction | None:
        function = frame.f_code
        if function is code:
            return self.event
        is_class_body = not function.co_flags & 1
        if function.co_filename != PROGRAM or function.co_name == "<genexpr>" or is_class_body:
            return None
        names = [name for name in function.co_varnames[: function.co_argcount] if name != "self"]
        arguments = ", ".join(show(frame.f_locals.get(name)) for name in names)
        self.record(f"( {line_of(frame.f_back)} {function.co_name}({arguments})\n")
        self.calls.append(Call())
        self.step("C", frame, frame.f_lineno)
        return self.event

    def event(self, frame: FrameType, event: str, argument: object) -> TraceFunction:
        call = self.calls[-1]
        if event == "line":
            if call.line and not self.error:
                self.step("L", frame, call.line)
            call.line, self.error = frame.f_lineno, None
        elif event == "exception" and isinstance(argument, tuple):
            error = argument[1]
            if isinstance(error, SystemExit) and not self.error:
                self.step("L", frame, frame.f_lineno)
            elif isinstance(error, StopIteration | GeneratorExit):
                return self.event
            elif error is not self.error:
                self.step("E", frame, frame.f_lineno, " ".join(describe(error)[:200].split()))
            self.error = error
        elif event == "return" and call is self.top:
            if call.line and not self.error:
                self.step("L", frame, call.line)
        elif event == "return":
            if not self.error:
                self.step("R", frame, call.line or frame.f_lineno, show(argument))
            self.calls.pop()
            self.record(")\n")
        return self.event

    def step(self, kind: str, frame: FrameType, line: int, text: str = "") -> None:
        if self.steps == MOST_STEPS or self.characters > MOST_CHARACTERS:
            leave("flooded", line)
        self.compare("G", self.top, frame.f_globals.items())
        if self.calls[-1] is not self.top:
            self.compare("V", self.calls[-1], dict(frame.f_locals).items())
        try:
            self.printed = lseek(1, 0, SEEK_CUR)
        except OSError:  # the program has closed its output
            pass
        self.steps += 1
        self.record(f"{kind} {line} {self.printed} {text}\n")

    def compare(self, tag: str, call: Call, variables: ItemsView[str, object]) -> None:
        values, pending = call.values, list(variables)
        for name, value in pending:
            if values.get(name, self) is value:
                continue
            if type(value).__module__ == "__main__" and "." not in name:
                fields = getattr(value, "__dict__", {}).items()
                pending += [(f"{name}.{field}", inner) for field, inner in fields]
            text = self.text_of(name, value)
            # What can change in place is looked at again at each step.
            values[name] = value if type(value) in SCALARS or is_hidden(name, value) else self.top
            if text != call.texts.get(name, ""):
                call.texts[name] = text
                self.record(f"{tag} {name} {text}\n")
        if len(values) > len(pending):
            for name in values.keys() - dict(pending).keys():
                del values[name]
                if call.texts.pop(name, ""):
                    self.record(f"{tag} {name} \n")

    def text_of(self, name: str, value: object) -> str:
        if is_hidden(name, value) or type(value).__module__ == "__main__":
            return ""
        if (cells := cells_of(value)) is None:
            return show(value)
        if not (table := self.tables.get(id(value))):
            table = self.tables[id(value)] = Table(len(self.tables), value)
        table.compare(cells, self.record)
        return f"#{table.number}"


def is_hidden(name: str, value: object) -> bool:
    """Tells the program's functions, modules and imported names from its data."""
    return (
        not name.replace(".", "").isidentifier()
        or name.startswith("__")
        or callable(value)
        or isinstance(value, type(sys))
    )
