"""Records where each value of a program comes from. docs/table.md describes the records.

The program, as rewrite.py leaves it, calls the methods of a Tracer. Each returns what the program
would have had without it, and none runs any of the program's own code a second time.
"""

from __future__ import annotations

import builtins
import sys
from itertools import groupby, islice
from math import log10

from rewrite import TRACER, Rewriter

# The browser would compile these modules anew for each trace.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, NoReturn

    Value = Any  # is whatever the program handles
    Known = tuple[Value, str]  # is a value and its origin: an event, a box and a key

# A program may rebind the real ones.
globals()["__builtins__"] = vars(builtins).copy()

MOST_WRITES = 100_000  # to cells; also the most to one variable, and the most returns
MOST_CHARACTERS = 32_000_000
MOST_LISTED = 100_000  # runs of equal values, of those that a list starts with
MOST_COPIED = 5_000  # cells of a copy that remember where they came from
MOST_TEXT = 60
HEADROOM = 30  # frames that the tracer may use above the program's
NOWHERE = "0\t0\t"  # is the origin of a value that has no event and no cell
GONE = object()  # is the value of a cell that is not there
TABLES = {"list", "dict", "defaultdict", "Counter", "OrderedDict"}


def is_table(value: object) -> bool:
    kind = type(value)
    return kind is list or (kind.__name__ in TABLES and kind.__module__ != "__main__")


def show(value: Value, depth: int = 0) -> str:
    """Is a short repr that takes little time at any size, and runs none of the program's code."""
    kind = type(value)
    if kind is int:
        if value.bit_length() <= 160:
            return str(value)
        power, fraction = divmod(log10(abs(value)), 1)
        return f"≈{'-' * (value < 0)}{10**fraction:.5f}e{power:.0f}"
    if kind in (str, bytes):
        return repr(value[:MOST_TEXT]) + (f"…({len(value)})" if len(value) > MOST_TEXT else "")
    if kind in (float, bool, range, type(None)) or kind.__module__ == "decimal":
        text = str(value)
    elif depth < 3 and kind in (list, tuple, set):
        inside = ", ".join(show(item, depth + 1) for item in islice(value, MOST_TEXT // 3))
        text = {"list": "[%s]", "tuple": "(%s)", "set": "{%s}"}[kind.__name__] % inside
    else:
        text = "" if value is GONE else f"<{kind.__name__}>"
    return text if len(text) <= MOST_TEXT else text[: MOST_TEXT - 1] + "…"


def key_text(key: Value) -> str:
    if type(key) is tuple and len(key) > 1:
        return "\x1f".join(map(show, key))
    return show(key)


def use_stack(frames: int) -> None:
    if frames > 1:
        use_stack(frames - 1)


class Box:
    """A list, a dictionary or a string, as the trace knows it."""

    def __init__(self, owner: Value, name: str) -> None:
        self.owner = owner  # is kept alive, so that nothing else gets its id
        self.name = name  # by which the program last reached it
        self.is_row = False
        self.is_dict = isinstance(owner, dict)
        self.first: Value = {key_text(k): v for k, v in owner.items()} if self.is_dict else owner[:]
        self.size = len(owner)
        self.cells: dict[int | str, Known] = {}  # that were written
        self.inherited: list[str] = []  # the origins of a copy's first values
        self.source: Box | None = None
        self.number = 0  # until it is recorded

    def key(self, key: Value) -> int | str:
        if self.is_dict:
            return key_text(key)
        return int(key) + (len(self.owner) if key < 0 else 0)

    def value(self, key: int | str) -> Value:
        if known := self.cells.get(key):
            return known[0]
        if self.is_dict:
            return self.first.get(key, GONE)
        return self.first[key] if int(key) < len(self.first) else GONE

    def cell_name(self, key: int | str) -> str:
        if isinstance(key, str) and "\x1f" in key:
            key = "(" + key.replace("\x1f", ", ") + ")"
        return f"{self.name}[{key}]" if self.name else ""


class Frame:
    """What one call of the program has read, and has yet to use."""

    def __init__(self) -> None:
        self.terms: list[str] = []  # of the expression that is being worked out
        self.held: dict[int, list[str]] = {}  # by site, until its targets are written
        self.tests: dict[int, int] = {}  # the latest event of each condition
        self.turns: dict[int, str] = {}  # of each loop
        self.candidates: list[list[tuple[Value, int]]] = []  # of each open max, with their ends
        self.offers: list[Known] = []  # for a loop's variables
        self.items: list[tuple[int, list[str]]] = []  # of the lists that are being built
        self.arguments: list[str] = []
        self.answer: Known = GONE, NOWHERE  # of the function that returned to it last
        self.stored: tuple[list[str], Value, str] = [], GONE, ""  # its latest write to a cell
        self.cell = "0\t\t"  # that its own answer fills, if it is a recursive call
        self.shadowed: dict[int, Known | None] = {}


class Tracer:
    def __init__(self, source: str, filename: str, full: Callable[[], NoReturn]) -> None:
        program = Rewriter(source, filename)
        self.code, self.guards, self.names = program.code, program.guards, program.variables
        self.records, self.full = ["trace\t1\n", *program.records], full
        self.events = self.characters = self.recorded_boxes = self.turns = 0
        self.writes: dict[int | str, int] = {}
        self.used: set[int] = set()
        self.frame = Frame()
        self.callers: list[Frame] = []
        self.variables: dict[int, Known | None] = {}
        self.boxes: dict[int, Box] = {}
        self.functions: dict[str, int] = {}
        self.answers: dict[str, Known] = {}  # by call, for those that a cache will answer

    def install(self) -> None:
        """Lets the program find the tracer, and gives it the same depth of stack as ever."""
        get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

        def limit_stack(frames: int) -> None:
            set_limit(frames + HEADROOM if 0 < frames < 2**30 else frames)
            self.shallow = frames // 8  # calls that cannot fill it, even through wrappers

        limit_stack(get_limit())
        vars(sys)["getrecursionlimit"] = lambda: get_limit() - HEADROOM
        vars(sys)["setrecursionlimit"] = limit_stack
        vars(builtins)[TRACER] = self

    def finish(self) -> list[str]:
        return [*self.records, "\t".join(["U", *map(str, sorted(self.used))]) + "\n"]

    # Recording

    def record(self, text: str) -> None:
        self.records.append(text)
        self.spend(len(text))

    def spend(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MOST_CHARACTERS:
            self.full()

    def count(self, what: int | str) -> None:
        self.writes[what] = count = self.writes.get(what, 0) + 1
        if count > MOST_WRITES:
            self.full()

    def event(self, kind: str, site: int, cell: str, value: str, terms: list[str]) -> int:
        """Records an event. Its cell is a box, a key and a name."""
        guard = self.frame.tests.get(self.guards[site], 0)
        self.record("\t".join([f"{kind}\t{site}\t{guard}\t{cell}\t{value}", *terms]) + "\n")
        self.events += 1
        return self.events

    def term(self, hole: int, value: Value, origin: str = NOWHERE, name: str = "") -> None:
        text = "" if type(value) is not int and is_table(value) else show(value)
        self.frame.terms.append(f"{hole}\t{origin}\t{name}\t{text}")

    def box(self, owner: Value, name: str = "") -> Box:
        box = self.boxes.get(id(owner))
        if not box:
            box = self.boxes[id(owner)] = Box(owner, name)
            self.spend(100 + box.size // 8)
        elif name and not box.is_row:
            box.name = name
        return box

    def number(self, box: Box, depth: int = 0) -> int:
        """Records a box with its first values, once."""
        if not box.number:
            pairs: Iterable[tuple[int | str, Value]]
            if box.is_dict:
                kind, pairs = "dict", box.first.items()
            else:
                runs = (list(run) for _, run in groupby(box.first, id))
                kind, pairs = "list", ((len(run), run[0]) for run in runs)
            cells = [f"{k}\t{self.content(v, depth + 1)}" for k, v in islice(pairs, MOST_LISTED)]
            source = box.source.number if box.source else 0
            box.number = self.new_box(kind, box.name, str(source), *cells)
        return box.number

    def new_box(self, *fields: str) -> int:
        self.record("\t".join(["B", *fields]) + "\n")
        self.recorded_boxes += 1
        return self.recorded_boxes

    def content(self, value: Value, depth: int = 0) -> str:
        """Returns two fields: a value's text, and its box if it is a table."""
        if type(value) is not int and depth < 4 and is_table(value):
            return f"{show(value)}\t{self.number(self.box(value), depth)}"
        return show(value) + "\t"

    def cell(self, box: Box, key: int | str) -> str:
        return f"{self.number(box)}\t{key}\t{box.cell_name(key)}"

    def write(self, site: int, box: Box, key: int | str, value: Value, terms: list[str]) -> None:
        """Records a write. Site 0 is code that is not followed, whose change has just been seen."""
        if site:
            self.count("cells")
        cell = self.cell(box, key)
        event = self.event("W" if site else "F", site, cell, self.content(value), terms)
        origin = f"{event}\t{box.number}\t{key}"
        box.cells[key] = value, origin
        if site:
            self.frame.stored = terms, value, origin

    def origin(self, box: Box, key: int | str, value: Value) -> str:
        if type(box.owner) is not str and box.value(key) is not value:
            self.write(0, box, key, value, [])
        if box.inherited and key not in box.cells:
            inherited = box.inherited[int(key)]
            if not box.number:  # The copy has no name, as in max(dp[:i]).
                return inherited
            self.write(0, box, key, value, [f"0\t{inherited}\t\t{show(value)}"])
        known = box.cells.get(key)
        return known[1] if known else f"0\t{self.number(box)}\t{key}"

    def compare(self, site: int, box: Box, terms: list[str], start: int = 0) -> None:
        """Records as writes whatever a method has changed in a box, from an index on."""
        now: dict[int | str, Value]
        if box.is_dict:
            now = dict.fromkeys([*box.first, *box.cells], GONE)
            now.update((key_text(key), value) for key, value in box.owner.items())
        else:
            now = dict.fromkeys(range(start, box.size), GONE)
            now.update(enumerate(box.owner[start:], start))
        box.size = len(box.owner)
        self.spend(5 * len(now))
        self.record(f"L\t{site}\n")
        for key, value in now.items():
            if box.value(key) is not value:
                self.write(site, box, key, value, terms)

    # Reading

    def mark(self) -> int:
        return len(self.frame.terms)

    def take(self, mark: int) -> list[str]:
        terms = self.frame.terms[mark:]
        del self.frame.terms[mark:]
        return terms

    def noted(self, hole: int, value: Value) -> Value:
        self.term(hole, value)
        return value

    def name(self, hole: int, variable: int, value: Value) -> Value:
        known = self.variables.get(variable)
        self.term(hole, value, known[1] if known and known[0] is value else NOWHERE)
        return value

    def read(self, hole: int, name: str, table: Value, key: Value, inner: bool = False) -> Value:
        followed = is_table(table) or (type(table) is str and name != "")
        if not followed or not (type(key) in (int, bool) or isinstance(table, dict)):
            value = table[key]
            if type(table) is list and type(key) is slice:
                self.copied(name, table, value, range(len(table))[key])
            return self.noted(hole, value) if hole else value
        box = self.box(table, name)
        try:
            value = table[key]
        except LookupError:
            self.missed(box, key)
            raise
        key = box.key(key)
        origin = self.origin(box, key, value)
        if type(value) is not int and is_table(value):
            row = self.box(value)
            row.name, row.is_row = box.cell_name(key), True
            if inner:
                return value
        if hole:
            self.term(hole, value, origin, box.cell_name(key))
        return value

    def missed(self, box: Box, key: Value) -> None:
        self.event("M", 0, self.cell(box, key_text(key)), f"{len(box.owner)}\t", [])

    def copied(self, name: str, table: Value, copy: Value, indexes: range | None = None) -> Value:
        if type(table) is list and len(copy) <= MOST_COPIED:
            source, box = self.box(table, name), self.box(copy)
            self.spend(20 * len(copy))
            box.inherited = [self.origin(source, i, table[i]) for i in indexes or range(len(copy))]
            box.source = source
        return copy

    def each(self, hole: int, name: str, table: Value) -> Value:
        """Goes through a list. With a hole its cells are read; else they are offered to a loop."""
        if type(table) is not list and (type(table) is not str or not name):
            return table
        return self.visit(hole, self.box(table, name), enumerate(table), False)

    def spread(self, hole: int, name: str, table: Value) -> Value:
        return self.each(hole, name, table) if type(table) is list else table

    def entries(self, hole: int, name: str, table: Value, view: str) -> Value:
        if type(table) is list or not is_table(table):
            return getattr(table, view)()
        return self.visit(hole, self.box(table, name), table.items(), view == "items")

    def visit(self, hole: int, box: Box, cells: Value, pairs: bool) -> Iterator[Value]:
        for key, value in cells:
            origin = self.origin(box, box.key(key), value)
            if hole:
                self.term(hole, value, origin)
                self.candidate(value)
            else:
                self.frame.offers.append((value, origin))
            yield (key, value) if pairs else value

    def bind(self, variables: tuple[int, ...], values: tuple[Value, ...]) -> bool:
        """Matches a loop's variables to the cells on offer, from the right, past any counter."""
        offers = self.frame.offers
        for variable, value in zip(reversed(variables), reversed(values), strict=True):
            self.variables[variable] = None
            if offers and offers[-1][0] is value:
                self.variables[variable] = offers.pop()
            elif offers and type(offers[-1][0]) in (tuple, list):
                self.variables[variable] = value, offers[-1][1]
        offers.clear()
        return True

    def turn(self, loop: int, variables: tuple[int, ...], values: tuple[Value, ...]) -> None:
        self.bind(variables, values)
        self.frame.terms.clear()
        self.turns += 1
        named = variables and self.names[variables[0]] != "_"
        label = f"{self.names[variables[0]]} = {show(values[0])}" if named else ""
        self.frame.turns[loop] = f"{self.turns}\x1f{label}"

    # Choosing

    def open(self) -> int:
        self.frame.candidates.append([])
        return self.mark()

    def candidate(self, value: Value) -> Value:
        if self.frame.candidates:
            self.frame.candidates[-1].append((value, self.mark()))
        return value

    def yielded(self, hole: int, value: Value) -> Value:
        if self.mark() < MOST_LISTED:
            self.term(hole, value)
        return self.candidate(value)

    def added(self, _mark: int, value: Value) -> Value:
        self.frame.candidates.pop()
        return value

    def chose(self, start: int, winner: Value) -> Value:
        """Puts a minus on the terms of each candidate that max or min passed over."""
        terms, found = self.frame.terms, False
        for value, end in self.frame.candidates.pop():
            if found or value is not winner:
                terms[start:end] = ["-" + term.lstrip("-") for term in terms[start:end]]
            found, start = found or value is winner, end
        return winner

    def tested(self, site: int, mark: int, value: Value) -> bool:
        truth = bool(value)
        self.used.add(site)
        self.frame.tests[site] = self.event("C", site, "0\t\t", f"{truth}\t", self.take(mark))
        return truth

    def decided(self, hole: int, truth: bool) -> bool:
        self.term(hole, truth, f"{self.events}\t0\t")
        return truth

    def plain(self, value: Value) -> Value:
        if type(value) not in (int, str) and not is_table(value):
            raise LookupError
        return value

    def peek(self, table: Value, key: Value) -> Value:
        return self.plain(dict.get(table, key) if isinstance(table, dict) else table[key])

    def skipped(self, site: int, *places: Callable[[], tuple[Value, Value]]) -> None:
        """Records a write that a condition kept away: its cell, and then those it would read."""
        cells = []
        for place in places:
            try:
                table, key = place()
                box = self.boxes[id(table)]
                if box.is_dict or -len(table) <= key < len(table):
                    cells.append(self.cell(box, box.key(key)))
            except Exception:  # The condition may be there because the cell is not.
                pass
            if not cells:
                return
        self.event("K", site, cells[0], "\t", [f"0\t0\t{cell}\t" for cell in cells[1:]])

    def spared(self, site: int, variable: int, loop: int) -> None:
        if loop:
            cell = f"{loop}\t{self.frame.turns[loop]}\t{self.names[variable]}"
            self.event("k", site, cell, "\t", [])

    def caught(self) -> None:
        self.frame.terms.clear()
        self.frame.candidates.clear()

    # Writing

    def made(self, site: int, mark: int, *values: Value) -> Value:
        self.used.add(site)
        self.frame.held[site] = self.take(mark)
        return values[-1]

    def item(self, site: int, value: Value) -> Value:
        self.frame.items.append((site, self.frame.held[site]))
        return value

    def built(self, table: list[Value]) -> list[Value]:
        """Takes the items of a new list as writes, if any of them was made from a cell."""
        start = len(self.frame.items) - len(table)
        items = self.frame.items[start:]
        del self.frame.items[start:]
        if any(term.split("\t")[2] != "0" for _, terms in items for term in terms):
            box = self.box(table)
            box.first = []
            for key, (site, terms) in enumerate(items):
                self.write(site, box, key, table[key], terms)
        return table

    def watched(self, site: int, hole: int, name: str, table: Value) -> Value:
        return Watched(self, site, hole, self.box(table, name)) if is_table(table) else table

    def assigned(self, site: int, variable: int, loop: int, value: Value) -> None:
        frame, name = self.frame, self.names[variable]
        terms, known = frame.held[site], self.variables.get(variable)
        if is_table(value):
            box = self.box(value, name)
            if known and known[0] is value and len(value) > box.size:  # It has grown by +=.
                self.compare(site, box, terms, box.size)
        self.count(site)
        cell = f"{loop}\t{frame.turns.get(loop, '')}\t{name}"
        origin = f"{self.event('V', site, cell, self.content(value), terms)}\t0\t"
        if is_table(value):  # Its cells have origins of their own.
            origin = NOWHERE
        elif frame.stored[0] is terms and frame.stored[1] is value:  # as in x = dp[i] = a + b
            origin = frame.stored[2]
        self.variables[variable] = value, origin

    def printed(self, site: int, *values: Value) -> tuple[Value, ...]:
        self.used.add(site)
        texts = (show(v).strip("'") if type(v) is str else show(v) for v in values[:MOST_TEXT])
        self.event("P", site, "0\t\t", " ".join(texts) + "\t", self.take(0))
        return values

    # Calling

    def enter(self, name: str, variables: tuple[int, ...], *arguments: Value) -> None:
        if len(self.callers) > self.shallow:
            use_stack(HEADROOM - 1)  # This overflows just where the program alone would have.
        frame = Frame()
        frame.shadowed = {variable: self.variables.pop(variable, None) for variable in variables}
        if name:
            if name not in self.functions:
                self.functions[name] = self.new_box("calls", name, "0")
            given = zip(variables, arguments, strict=False)
            parts = [self.names[i] if is_table(a) else show(a) for i, a in given]
            key = "\x1f".join(parts)
            frame.cell = f"{self.functions[name]}\t{key}\t{name}({', '.join(parts)})"
        self.callers.append(self.frame)
        self.frame = frame

    def leave(self) -> None:
        self.variables.update(self.frame.shadowed)
        self.frame = self.callers.pop()

    def returned(self, site: int, value: Value) -> Value:
        frame, terms = self.frame, self.take(0)
        self.used.add(site)
        stored_terms, stored_value, stored_origin = frame.stored
        if len(terms) == len(stored_terms) == 1 and stored_value is value:
            # After memo[n] = result, to return result is to return that cell.
            hole, read = terms[0].split("\t", 1)
            if read == stored_terms[0].split("\t", 1)[1]:
                terms = [f"{hole}\t{stored_origin}\t\t{show(value)}"]
        if not frame.cell.startswith("0"):
            self.count("returns")
        event = self.event("R", site, frame.cell, show(value) + "\t", terms)
        self.callers[-1].answer = value, f"{event}\t{frame.cell}"  # with the cell's name
        return value

    def called(self, hole: int, value: Value) -> Value:
        answer, self.frame.answer = self.frame.answer, (GONE, NOWHERE)
        if answer[0] is value:
            self.term(hole, value, *answer[1].rsplit("\t", 1))
        else:
            self.term(hole, value)
        return value

    def passed(self, value: Value) -> Value:
        self.frame.arguments.append("" if is_table(value) else show(value))
        return value

    def recursed(self, hole: int, name: str, arguments: int, value: Value) -> Value:
        """Follows a call of a recursive function, which a cache may have answered unseen."""
        frame = self.frame
        call = "\t".join([name, *(frame.arguments.pop() for _ in range(arguments))])
        if frame.answer[0] is value:
            self.answers[call] = frame.answer
        elif (cached := self.answers.get(call)) and cached[0] is value:
            frame.answer = cached
            self.event("A", 0, cached[1].split("\t", 1)[1], "\t", [])
        return self.called(hole, value)


class Watched:
    """Stands in for a list or a dictionary during one write or one call of a method."""

    def __init__(self, tracer: Tracer, site: int, hole: int, box: Box) -> None:
        self.tracer, self.site, self.hole, self.box, self.name = tracer, site, hole, box, box.name

    def terms(self) -> list[str]:
        return self.tracer.frame.held.get(self.site, [])

    def __getitem__(self, key: Value) -> Value:
        return self.tracer.read(self.hole, self.name, self.box.owner, key)

    def __setitem__(self, key: Value, value: Value) -> None:
        box = self.box
        box.name = self.name
        try:
            box.owner[key] = value
        except IndexError:
            self.tracer.missed(box, key)
            raise
        if box.is_dict or type(key) in (int, bool):
            self.tracer.write(self.site, box, box.key(key), value, self.terms())
        else:
            self.tracer.compare(self.site, box, self.terms())

    def __delitem__(self, key: Value) -> None:
        del self.box.owner[key]
        self.tracer.compare(self.site, self.box, [])

    def __getattr__(self, name: str) -> Callable[..., Value]:
        tracer, box, table = self.tracer, self.box, self.box.owner
        method = getattr(table, name)

        def call(*arguments: Value, **options: Value) -> Value:
            size, result = len(table), method(*arguments, **options)
            if name == "copy":
                return tracer.copied(self.name, table, result)
            if name == "setdefault" and len(table) > size:
                tracer.write(self.site, box, box.key(arguments[0]), result, tracer.frame.terms[:])
            if name in ("get", "setdefault"):
                key = arguments[0]
                return self[key] if key in table else tracer.noted(self.hole, result)
            box.name = self.name
            if name == "append":
                box.size = len(table)
                tracer.write(self.site, box, size, arguments[0], self.terms())
            else:
                at_end = name == "extend" or (name == "pop" and not arguments)
                start = min(size, len(table)) if at_end else 0
                tracer.compare(self.site, box, tracer.frame.terms[:], start)
            return result

        return call
