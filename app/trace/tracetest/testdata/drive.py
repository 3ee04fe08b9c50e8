"""Runs each program of a JSON list as it is and under the tracer, and prints what came of both."""

import io
import json
import os
import signal
import sys
import traceback

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
from tracer import Tracer


def run(case, traced, pipe):
    tracer = None

    def leave(ending, line=0, error=""):
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        out.flush()
        records = "".join(tracer.finish()) if tracer else ""
        printed = out.buffer.getvalue()[:100_000].decode()
        report = {"Ending": ending, "Line": line, "Error": error, "Output": printed}
        with open(pipe, "w") as file:
            json.dump({**report, "Records": records}, file)
        os._exit(0)

    stdin = os.memfd_create("stdin")
    os.write(stdin, case["Input"].encode())
    os.lseek(stdin, 0, 0)
    os.dup2(stdin, 0)
    sys.stdin = open(0, closefd=False)
    sys.stdout = out = io.TextIOWrapper(io.BytesIO())
    sys.stderr = io.StringIO()
    try:
        code = compile(case["Source"], "main.py", "exec")
    except SyntaxError:
        leave("syntax")
    signal.signal(signal.SIGVTALRM, lambda *_: leave("timed-out"))
    signal.setitimer(signal.ITIMER_VIRTUAL, 20 if traced else case["Seconds"])
    if traced:
        tracer = Tracer(case["Source"], "main.py", lambda: leave("flooded"))
        tracer.install()
        code = tracer.code
    try:
        exec(code, {"__name__": "__main__"})
    except BaseException as error:
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == "main.py"]
        if isinstance(error, RecursionError):
            leave("crashed", 0, "RecursionError")
        if not isinstance(error, SystemExit) or error.code:
            leave("crashed", lines[-1], f"{type(error).__name__}: {error}")
    leave("finished")


def forked(case, traced):
    read, write = os.pipe()
    if os.fork() == 0:
        try:
            run(case, traced, write)
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        os._exit(1)
    os.close(write)
    with open(read) as file:
        report = json.load(file)
    os.wait()
    return report


reports = []
for case in json.load(sys.stdin):
    plain = forked(case, False)
    ends = plain["Ending"] in ("finished", "crashed")
    reports.append([plain, forked(case, True) if ends else plain])
json.dump(reports, sys.stdout)
