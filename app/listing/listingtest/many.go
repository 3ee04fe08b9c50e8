package listingtest

import (
	"bufio"
	_ "embed"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// Python and Java take far longer to start than to solve a case. These drivers run a program again
// and again in one process. They read each input up to a NUL, and end each output with one.
var (
	//go:embed testdata/again.py
	pythonDriver string
	//go:embed testdata/Again.java
	javaDriver string
)

// Test is an input with its right output.
type Test struct{ In, Out string }

// FirstFailure returns the index of the first test that the program does not pass within the limit,
// and what it printed. The index is -1 if it passes them all.
func (p *Program) FirstFailure(t testing.TB, tests []Test, limit time.Duration) (index int, printed string) {
	t.Helper()
	run := func(input string) (string, bool) {
		r := p.Run(input, limit)
		return r.Output + r.Errors, !r.Crashed && !r.TimedOut
	}
	if p.driver != nil {
		var stop func()
		run, stop = drive(t, p.driver, limit)
		defer stop()
	}
	for i, test := range tests {
		if printed, ok := run(test.In); !ok || printed != test.Out {
			return i, printed
		}
	}
	return -1, ""
}

func drive(t testing.TB, command []string, limit time.Duration) (run func(input string) (string, bool), stop func()) {
	cmd := exec.Command(command[0], command[1:]...)
	stdin, _ := cmd.StdinPipe() // these fail only if the process has started
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	kill := func() { _ = cmd.Process.Kill() }
	run = func(input string) (string, bool) {
		defer time.AfterFunc(limit, kill).Stop()
		if _, err := io.WriteString(stdin, input+"\x00"); err != nil {
			return "", false
		}
		printed, err := bufio.NewReader(io.LimitReader(stdout, mostOutput)).ReadString(0)
		return strings.TrimSuffix(printed, "\x00"), err == nil
	}
	return run, func() { kill(); _ = cmd.Wait() }
}
