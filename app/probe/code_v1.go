package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

// firstVersionIn returns the last word of a text that has the shape of a version 1 code, six groups of four, or "".
func firstVersionIn(text string) (code string) {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c != '-' && !isAlphanumeric(c) }) {
		if groups := strings.Split(word, "-"); len(groups) == 6 && !slices.ContainsFunc(groups, func(g string) bool { return len(g) != 4 }) {
			code = word
		}
	}
	return code
}

// firstDigits returns the 24 digits of a version 1 code, or nil. It is in Crockford's base 32, where case,
// dashes and spaces do not matter.
func firstDigits(code string) (digits []int) {
	code = strings.NewReplacer("-", "", "O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(strings.Join(strings.Fields(code), "")))
	for _, c := range code {
		digits = append(digits, strings.IndexRune(crockford, c))
	}
	if len(digits) != 24 || slices.Contains(digits, -1) {
		return nil
	}
	return digits
}

const crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

func base32Number(digits []int, modulus int) (n int) {
	for _, digit := range digits {
		n = (n*32 + digit) % modulus
	}
	return n
}

// readFirstVersion reads the form that docs/checking.md describes. It has the status of the first failure
// and of each tricky input, but only a digest of the wrong answers.
func (j *Judge) readFirstVersion(code string) (*Report, say.Text) {
	const checkModulus, noModulus, lastStatus = 1021, 1 << 20, 11
	digits := firstDigits(code)
	switch {
	case digits == nil:
		return nil, NotACode
	case base32Number(digits[:22], checkModulus) != base32Number(digits[22:], noModulus):
		return nil, Mistyped
	case digits[1] != 1:
		return nil, OtherVersion
	case crockford[digits[0]] != j.Letter:
		return nil, OtherPuzzle
	}
	l, files := newLog(j), j.FirstTests
	passed, alone, told := base32Number(digits[2:4], noModulus), digits[4], digits[5:18]
	if passed != len(files) {
		if passed > len(files) || alone > len(j.Cases(files[passed])) || told[0] < statusWrong || slices.Max(told) > lastStatus {
			return nil, Mistyped
		}
		cases := j.Cases(files[passed])
		if alone > 0 {
			cases = cases[alone-1 : alone]
		}
		inputs := append([]string{strings.Join(cases, "\n")}, j.Tricky...)
		outputs := j.outputsWithDigest(inputs, told, base32Number(digits[18:22], noModulus))
		for i, input := range inputs {
			addStatus(l, input, told[i], outputs[i])
		}
		for _, input := range cases {
			l.addPass(input)
		}
	}
	r := l.report(l.firstFailure(), true)
	r.FirstVersion = true
	return r, say.Text{}
}

// outputsWithDigest returns the wrong answers of a model that gives the digest. If none does, they are unknown.
func (j *Judge) outputsWithDigest(inputs []string, told []int, digest int) []string {
	outputs := make([]string, len(inputs))
	fill := func(answer func(input string) string) (sum int) {
		const largestPrime = 1<<20 - 3
		for i, input := range inputs {
			if told[i] != statusWrong {
				continue
			}
			if outputs[i] = unknown; !j.isMany(input) {
				outputs[i] = answer(input)
			}
			for _, b := range []byte(outputs[i] + "\n") {
				sum = (sum*257 + int(b)) % largestPrime
			}
		}
		return sum
	}
	for _, m := range j.Catalog.Bugs {
		for _, model := range m.Models {
			if fill(func(input string) string { return model(input).Output }) == digest {
				return outputs
			}
		}
	}
	fill(func(string) string { return unknown })
	return outputs
}
