package probe

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/fault"
)

// Version numbers the packs, the probes and the form of a result code together. check.py writes a
// code, and docs/checking.md describes it.
const Version = 2

const (
	// MostCodeText bounds the text that a code is looked for in.
	MostCodeText = 1 << 16
	mostStream   = 1 << 16
)

// ReadCode reports on the result code in a text, which may be a link or all that check.py printed.
// Its errors are fault.CodeError.
func (k *Kit) ReadCode(text string) (*Report, error) {
	if len(text) > MostCodeText {
		return nil, fault.NotACode
	}
	code := CodeIn(text)
	if !startsCode(code) {
		return k.readFirstVersion(code)
	}
	if code[1] != '0'+Version {
		return nil, fault.OtherVersion
	}
	fields, ok := unpack(code[3:])
	switch {
	case !ok || len(fields) < 3 || fields[0] != code[:2]:
		return nil, fault.Mistyped
	case code[0] != k.Catalog.Letter:
		return nil, fault.OtherPuzzle
	}
	passed, passedErr := strconv.ParseUint(fields[1], 10, 16)
	alone, aloneErr := strconv.ParseUint(fields[2], 10, 16)
	if l := newLog(k); passedErr == nil && aloneErr == nil && l.replay(int(passed), int(alone), fields[3:]) {
		return l.report(l.firstFailure(), true), nil
	}
	return nil, fault.Mistyped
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
		return nil, false
	}
	stream, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, false
	}
	text, err := io.ReadAll(io.LimitReader(stream, mostStream+1))
	return strings.Split(strings.ToValidUTF8(string(text), "?"), "\x00"), err == nil && len(text) <= mostStream
}

func (l *Log) replay(passed, alone int, runs []string) bool {
	kit := l.kit
	failed, ok := l.replayPasses(kit.Pack, passed, alone)
	if !ok || failed == "" {
		return ok && len(runs) == 0
	}
	prefixes := l.PrefixesOf(failed)
	inputs := slices.Concat([]string{failed}, kit.Probes, kit.Ladder, prefixes[:len(prefixes)-1])
	if len(runs) != len(inputs) {
		return false
	}
	for i, run := range runs {
		if run == "" || fault.Status(run[0]-'a') >= statusCount {
			return false
		}
		if status := fault.Status(run[0] - 'a'); status != fault.Untried {
			l.add(inputs[i], status, run[1:])
		}
	}
	return l.Of(failed).Failed()
}

// replayPasses adds the runs before the first failure, and returns the input that failed, or "".
func (l *Log) replayPasses(pack []string, passed, alone int) (failed string, ok bool) {
	if passed > len(pack) {
		return "", false
	}
	for _, input := range pack[:passed] {
		l.add(input, fault.Passed, "")
	}
	if passed == len(pack) {
		return "", alone == 0
	}
	cases := l.kit.Cases(pack[passed])
	if alone > len(cases) {
		return "", false
	}
	failed = pack[passed]
	if alone > 0 {
		failed, cases = cases[alone-1], cases[:alone-1]
	}
	for _, input := range cases {
		if input != failed {
			l.add(input, fault.Passed, "")
		}
	}
	return failed, true
}
