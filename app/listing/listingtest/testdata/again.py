import io
import sys

with open(sys.argv[1]) as source:
    program = compile(source.read(), sys.argv[1], "exec")
stdin, received = sys.stdin.buffer, b""
while chunk := stdin.read1():
    received += chunk
    if received.endswith(b"\0"):
        sys.stdin, received = io.StringIO(received[:-1].decode()), b""
        try:
            exec(program, {})
        except SystemExit as stop:
            if stop.code:
                raise
        print(end="\0", flush=True)
