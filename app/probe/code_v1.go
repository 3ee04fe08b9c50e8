package probe

import (
	"strings"

	"github.com/digitlab/digitlab/solvers/fault"
)

// firstVersionIn returns the last thing in a text that has the shape of a version 1 code, or "".
func firstVersionIn(text string) string {
	const shape = "0000-0000-0000-0000-0000-0000"
	for end := len(text); end >= len(shape); end-- {
		code, i := text[end-len(shape):end], 0
		for i < len(shape) && code[i] > ' ' && (code[i] == '-') == (shape[i] == '-') {
			i++
		}
		if i == len(shape) && (end == len(text) || !isAlphanumeric(text[end])) {
			return code
		}
	}
	return ""
}

// readFirstVersion reads the form that package fault describes. It has the status of each tricky input,
// but only a digest of the outputs, so those are known only if a model of the catalog gives that digest.
func (k *Kit) readFirstVersion(code string) (*Report, error) {
	old, err := k.Catalog.ReadCode(code)
	if err != nil {
		return nil, err
	}
	l := newLog(k)
	failure, failed := old.Failure()
	if !failed {
		r := l.report(nil, true)
		r.FirstVersion = true
		return r, nil
	}
	model := k.modelOf(old)
	add := func(input string, status fault.Status) {
		printed := ""
		if model != nil && status != fault.Passed {
			printed = model(input).Output
		}
		if status != fault.Untried {
			l.add(input, status, printed)
		}
	}
	add(strings.Join(failure.Inputs, "\n"), failure.Status)
	for _, input := range failure.Inputs {
		add(input, fault.Passed)
	}
	for i, status := range trickyStatuses(code) {
		add(k.Catalog.Tricky[i], status)
	}
	r := l.report(l.firstFailure(), true)
	r.FirstVersion = true
	return r, nil
}

func (k *Kit) modelOf(old fault.Report) fault.Program {
	one := *k.Catalog
	for _, mistake := range k.Catalog.Mistakes {
		for _, program := range mistake.Programs {
			if one.Mistakes = []fault.Mistake{{Programs: []fault.Program{program}}}; one.Diagnose(old) != nil {
				return program
			}
		}
	}
	return nil
}

// trickyStatuses takes digits 7 to 18 of a code that is known to be sound. A fault.Report does not give them out.
func trickyStatuses(code string) (statuses []fault.Status) {
	for _, c := range []byte(strings.ToUpper(code)) {
		switch {
		case c == 'O':
			statuses = append(statuses, 0)
		case c == 'I' || c == 'L':
			statuses = append(statuses, 1)
		case isAlphanumeric(c):
			statuses = append(statuses, fault.Status(strings.IndexByte("0123456789AB", c)))
		}
	}
	return statuses[6:18]
}
