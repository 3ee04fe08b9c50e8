package sandbox

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/run"
)

// Form is how a program takes its input.
type Form string

const (
	Script        Form = "script"         // it reads and prints by itself
	Solution      Form = "solution"       // it is a bare class Solution with the method asked for
	OtherSolution Form = "other-solution" // it is a bare class Solution without that method
)

// Compiled is what came of compiling a program.
type Compiled struct {
	Form    Form       // empty if it cannot be run
	Failure run.Result // why it cannot: its Ending is BadSyntax or Undecided
}

// Runnable reports whether the program compiled.
func (c Compiled) Runnable() bool { return c.Form != "" }

const mostErrorBytes = 1000

// ReadCompiled reads the sandbox's reply about compiling a program.
func ReadCompiled(reply string) Compiled {
	name, _, _ := strings.Cut(reply, "\n")
	if form := Form(name); form == Script || form == Solution || form == OtherSolution {
		return Compiled{Form: form}
	}
	r := readReply(reply, 0)
	if r.Ending != run.BadSyntax {
		r.Ending = run.Undecided
	}
	return Compiled{Failure: r}
}

// ReadRun reads the sandbox's reply about a run. What makes no sense is Undecided.
func ReadRun(reply string) run.Result { return readRun(reply, MostOutputBytes) }

func readRun(reply string, outputBytes int) run.Result {
	r := readReply(reply, outputBytes)
	if r.Ending > run.Undecided {
		r.Ending = run.Undecided
	}
	if r.Ending != run.Undecided {
		r.Fault = run.FaultIn(r.Error)
	}
	if place, found := strings.CutPrefix(r.Error, "index out of range: "); found {
		index, length, _ := strings.Cut(place, " of ")
		r.Index, _ = strconv.ParseInt(index, 10, 64)
		r.Length, _ = strconv.ParseInt(length, 10, 64)
	}
	return r
}

// readReply reads five fields, each on a line but the last, which takes the rest.
func readReply(reply string, outputBytes int) run.Result {
	fields := strings.SplitN(reply, "\n", 5)
	if len(fields) < 5 {
		return run.Result{Ending: run.Undecided}
	}
	line, _ := strconv.ParseUint(fields[1], 10, 16)
	return run.Result{
		Ending: run.EndingNamed(fields[0]), Line: int(line), LongInts: fields[2] != "",
		Error: bounded(fields[3], mostErrorBytes), Output: bounded(fields[4], outputBytes),
	}
}

func bounded(text string, mostBytes int) string {
	return strings.ToValidUTF8(text[:min(len(text), mostBytes)], "")
}
