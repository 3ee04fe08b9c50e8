package problems

import (
	"strings"
	"time"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
)

// command is what python/oracle.py is asked to do with a problem.
type command string

const (
	makeTests  command = "tests"
	checkTests command = "check" // makes them too, and checks the solution's answers
	answerOne  command = "answer"
	shrink     command = "smaller"
	makeZip    command = "zip"
)

// mostReplyBytes has room for 1 MB of tests as a zip in base 64.
const mostReplyBytes = 2 << 20

// reply is what the oracle printed. A teacher's code can forge it, so it is only ever text.
type reply struct {
	tests, fresh []probe.Case
	zip          string
	fault        say.Text
}

// request is the oracle's input.
func (p *Problem) request(c command, argument string) string {
	solutionInPlace := strings.Repeat("\n", strings.Count(p.makers, "\n")+1) + p.Solution
	fields := []string{string(c), argument, p.makers, solutionInPlace}
	for _, example := range p.Examples {
		fields = append(fields, example.Input, example.Output)
	}
	var request string
	for _, field := range fields {
		request += strings.ReplaceAll(field, "\x00", "") + "\x00"
	}
	return request
}

// ask runs the problem's code in the sandbox.
func (p *Problem) ask(c command, argument string, limit time.Duration, done func(reply)) {
	oracle := sandbox.Program{Language: listing.Python, Source: python["python/oracle.py"], OutputBytes: mostReplyBytes}
	oracle.Run([]string{p.request(c, argument)}, limit, func(runs []run.Result) { done(readReply(runs[0])) })
}

var unfinished = say.Text{
	EN: "The problem's own code did not finish. It may need too much memory, or print too much.",
	KO: "문제에 들어 있는 코드가 끝까지 실행되지 않았습니다. 메모리를 너무 많이 쓰거나 출력이 너무 많을 수 있습니다.",
}

// readReply returns some tests or a zip, or else only a fault.
func readReply(result run.Result) (r reply) {
	r.fault = unfinished
	for fields := strings.Split(result.Output, "\x00"); len(fields) > 3; fields = fields[3:] {
		switch first, second := fields[1], fields[2]; fields[0] {
		case "test":
			r.tests = append(r.tests, probe.Case{Input: first, Output: second})
		case "fresh":
			r.fresh = append(r.fresh, probe.Case{Input: first, Output: second})
		case "zip":
			r.zip = first
		case "fault":
			r.fault = say.Text{EN: "{0}", KO: "{1}"}.With(say.Short(first, 400), say.Short(second, 400))
		}
	}
	switch {
	case result.Ending != run.Finished && result.Ending != run.TimedOut, r.fault.IsZero() && len(r.tests) == 0 && r.zip == "":
		return reply{fault: unfinished}
	case !r.fault.IsZero():
		return reply{fault: r.fault}
	}
	return r
}

// prepare makes the tests, unless they are made, and then works out the answer to any typed input.
func (p *Problem) prepare(typed string, done func(fault say.Text)) {
	switch {
	case p.judges == nil:
		c := makeTests
		if p.ID == "" { // A teacher's file or link may have been made without the check.
			c = checkTests
		}
		p.ask(c, "", sandbox.LongTime, func(r reply) {
			if r.tests == nil {
				done(say.Join(say.Text{EN: "The fault is in the problem, not in your program.", KO: "내 코드가 아니라 문제 파일에 오류가 있습니다."}, r.fault))
				return
			}
			p.judges = probe.Table{Tests: r.tests, Fresh: r.fresh, Smaller: p.smaller}.Judges()
			p.prepare(typed, done)
		})
	case typed == "":
		done(say.Text{})
	default:
		p.ask(answerOne, typed, sandbox.LongTime, func(r reply) {
			for _, test := range r.tests {
				p.judges[0].Learn(probe.Case{Input: strings.TrimSuffix(typed, "\n"), Output: test.Output})
			}
			done(r.fault)
		})
	}
}

func (p *Problem) smaller(input string, done func([]probe.Case)) {
	p.ask(shrink, input, sandbox.ShortTime, func(r reply) { done(r.tests) })
}
