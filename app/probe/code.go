package probe

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base32"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/run"
)

// Version numbers the tests, the probes and the form of a result code together. check.py writes a
// code, and docs/checking.md describes it.
const Version = 3

const (
	// MostCodeText bounds the text that a code is looked for in.
	MostCodeText = 1 << 16
	mostStream   = 1 << 19
	// mostExtras bounds the runs of a code that name their own input.
	mostExtras = 100
)

// These say why a text is not a result code that can be read here.
var (
	ErrNotACode     = errors.New("not a result code")
	ErrMistyped     = errors.New("mistyped result code")
	ErrOtherPuzzle  = errors.New("result code of another puzzle")
	ErrOtherVersion = errors.New("result code of another version")
)

// A result code has a status for each run, which is a place in statuses.
const (
	statusPassed = 0
	statusWrong  = 2
)

var statuses = []run.Result{
	{}, {Ending: run.Undecided}, {}, {}, {Ending: run.TimedOut}, {Ending: run.Flooded},
	crash(run.NoFault), crash(run.BadIndex), crash(run.BadNumber), crash(run.NoInput), crash(run.TooDeep), crash(run.Overflow),
	crash(run.NoFault), crash(run.NoFile), crash(run.NoMemory), crash(run.BadKey), crash(run.TooManyDigits), crash(run.DivisionByZero),
}

func crash(fault run.Fault) run.Result { return run.Result{Ending: run.Crashed, Fault: fault} }

// CrashStatus returns the status of a crash in a result code, or −1 if codes do not tell that fault.
func CrashStatus(fault run.Fault) int { return slices.Index(statuses, crash(fault)) }

func addStatus(l *Log, input string, status int, printed string) {
	switch ran := statuses[status]; {
	case status == statusPassed:
		l.addPass(input)
	case ran.Ending != run.Undecided:
		ran.Output = printed
		l.add(input, ran)
	}
}

// KeptEnds is how many characters a code keeps at each end of a long output, for each case of the input.
// That leaves the answer in sight before or after any other text.
const KeptEnds = 24

// unknown stands for output that a code did not keep.
const unknown = "…"

func clip(answer string) string {
	if len(answer) > 2*KeptEnds+1 {
		return answer[:KeptEnds] + unknown + answer[len(answer)-KeptEnds:]
	}
	return answer
}

// Spare returns the cases that check.py runs last, the least work first. No claim is drawn from them,
// so they are its fresh inputs.
func (j *Judge) Spare() []string {
	const count = 48
	frozen := j.frozen()
	cases := j.Fresh(0, count, func(input string) bool { return !j.Large(input) && !slices.Contains(frozen, input) })
	slices.SortStableFunc(cases, func(a, b string) int { return cmp.Compare(j.Size(a), j.Size(b)) })
	return cases
}

// ReadCode reports on the result code in a text, which may be a link or all that check.py printed.
func (all Judges) ReadCode(text string) (*Report, error) {
	if len(text) > MostCodeText {
		return nil, ErrNotACode
	}
	code := CodeIn(text)
	if !startsCode(code) {
		return all[0].readFirstVersion(code)
	}
	if code[1] > '0'+Version {
		return nil, ErrOtherVersion
	}
	fields, ok := unpack(code[3:])
	key, marked := strings.CutPrefix(fields[0], code[:2])
	if !ok || !marked || len(fields) < 3 {
		return nil, ErrMistyped
	}
	if code[0] != all[0].Letter {
		return nil, ErrOtherPuzzle
	}
	l := newLog(all.For(key, false)[0])
	passed, passedErr := strconv.ParseUint(fields[1], 10, 16)
	alone, aloneErr := strconv.ParseUint(fields[2], 10, 16)
	failed, ok := replayPasses(l, int(passed), int(alone))
	switch runs := fields[3:]; {
	case !ok || passedErr != nil || aloneErr != nil || key != "" && key != l.Judge.Key:
	case failed == "" && len(runs) == 0:
		return l.report(nil, true), nil
	case failed != "" && code[1] == '2' && replaySecondVersion(l, failed, runs):
		return l.report(l.firstFailure(), true), nil
	case failed != "" && code[1] == '3' && replay(l, failed, runs):
		return l.report(l.smallestFailure(), true), nil
	}
	return nil, ErrMistyped
}

// CodeIn picks the last result code out of a text, or else returns the text. A terminal may have
// broken the code into lines.
func CodeIn(text string) string {
	if code := firstVersionIn(text); code != "" {
		return code
	}
	for start := len(text) - 1; start >= 0; start-- {
		if !startsCode(text[start:]) || start > 0 && isAlphanumeric(text[start-1]) {
			continue
		}
		code := []byte(text[start : start+3])
		for _, c := range []byte(text[start+3:]) {
			if isBase32(c) {
				code = append(code, c)
			} else if c > ' ' {
				break
			}
		}
		return string(code)
	}
	return text
}

func startsCode(text string) bool {
	return len(text) > 3 && 'A' <= text[0] && text[0] <= 'Z' && '2' <= text[1] && text[1] <= '9' && text[2] == '-' && isBase32(text[3])
}

func isBase32(c byte) bool       { return 'A' <= c && c <= 'Z' || '2' <= c && c <= '7' }
func isAlphanumeric(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// unpack fills the last group of eight with zeros. The stream knows where it ends, so they do no harm.
func unpack(digits string) (fields []string, ok bool) {
	packed, err := base32.StdEncoding.DecodeString(digits + strings.Repeat("A", -len(digits)&7))
	if err != nil {
		return []string{""}, false
	}
	stream, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return []string{""}, false
	}
	text, err := io.ReadAll(io.LimitReader(stream, mostStream+1))
	return strings.Split(strings.ToValidUTF8(string(text), "?"), "\x00"), err == nil && len(text) <= mostStream
}

// replay adds the runs after the first failure: those of the probes, of the spare cases, and of any
// inputs that the code spells out.
func replay(l *Log, failed string, runs []string) bool {
	j := l.Judge
	inputs, spare := slices.Concat([]string{failed}, j.Quick, j.Ladder, j.SmallFiles()), j.Spare()
	fixed := len(inputs) + len(spare)
	if extras := len(runs) - fixed; extras < 0 || extras%2 != 0 || extras > 2*mostExtras || !addRuns(l, inputs, runs[:len(inputs)]) {
		return false
	}
	for extra := range slices.Chunk(runs[fixed:], 2) {
		if !j.gives(extra[0]) || len(j.Cases(extra[0])) > len(j.Cases(failed)) || !addRuns(l, extra[:1], extra[1:]) {
			return false
		}
	}
	if !l.Of(failed).Failed() {
		return false
	}
	l.fresh = map[string][]string{}
	l.propose(l.smallestFailure(), func(c Claim) []string {
		return slices.DeleteFunc(slices.Clone(spare), func(input string) bool { return !c.foresees(input, false) })
	})
	return addRuns(l, spare, runs[len(inputs):fixed])
}

func replaySecondVersion(l *Log, failed string, runs []string) bool {
	prefixes := l.PrefixesOf(failed)
	inputs := slices.Concat([]string{failed}, l.Judge.Quick, l.Judge.Ladder, prefixes[:len(prefixes)-1])
	return len(runs) == len(inputs) && addRuns(l, inputs, runs) && l.Of(failed).Failed()
}

func addRuns(l *Log, inputs, runs []string) bool {
	for i, field := range runs {
		if field == "" || int(field[0]-'a') >= len(statuses) {
			return false
		}
		addStatus(l, inputs[i], int(field[0]-'a'), field[1:])
	}
	return true
}

// replayPasses adds the runs before the first failure, and returns the input that failed, or "".
func replayPasses(l *Log, passed, alone int) (failed string, ok bool) {
	pack := l.Judge.Tests
	if passed > len(pack) {
		return "", false
	}
	for _, input := range pack[:passed] {
		l.addPass(input)
	}
	if passed == len(pack) {
		return "", alone == 0
	}
	cases := l.Judge.Cases(pack[passed])
	if alone > len(cases) {
		return "", false
	}
	failed = pack[passed]
	if alone > 0 {
		failed, cases = cases[alone-1], cases[:alone-1]
	}
	for _, input := range cases {
		if input != failed {
			l.addPass(input)
		}
	}
	return failed, true
}
