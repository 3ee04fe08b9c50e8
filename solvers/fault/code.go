package fault

import "strings"

// Version numbers the packs, the tricky inputs and the form of a result code together.
const Version = 1

// A result code is 24 digits in base 32, which check.py writes and ReadCode reads:
//
//	 1  the puzzle's letter
//	 1  the version
//	 2  how many test files passed before the first that failed
//	 1  which case of that file, from 1, is the first to fail alone; 0 if none does
//	 1  the Status of that case, or of the file
//	12  the Status of each tricky input
//	 4  the digest of the wrong answers
//	 2  all of the above as one number, modulo 1021
const (
	codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 24
)

// CodeError says why a text is not a result code that this catalog can read.
type CodeError uint8

const (
	NotACode     CodeError = iota + 1
	Mistyped               // its check digits, or what it points at, are wrong
	OtherPuzzle            // it is sound, and its first letter is another puzzle's
	OtherVersion           // it is sound, and from a later release
)

func (e CodeError) Error() string {
	return [...]string{"", "not a result code", "mistyped result code", "result code of another puzzle", "result code of another version"}[e]
}

// ReadCode reads a result code. Case, dashes and spaces do not matter, O is 0, and I and L are 1.
func (c *Catalog) ReadCode(text string) (Report, error) {
	digits, ok := readDigits(text)
	switch {
	case !ok || len(digits) != codeLength:
		return Report{}, NotACode
	case checksum(digits[:22]) != number(digits[22:]):
		return Report{}, Mistyped
	case digits[1] != Version:
		return Report{}, OtherVersion
	case codeDigits[digits[0]] != c.Letter:
		return Report{}, OtherPuzzle
	}
	for _, status := range digits[5:18] {
		if Status(status) >= Crashed {
			return Report{}, Mistyped
		}
	}
	r, ok := replay(c.Pack(), int(number(digits[2:4])), int(digits[4]), Status(digits[5]))
	if !ok {
		return Report{}, Mistyped
	}
	for i, input := range c.Tricky {
		r.Add(Trial{[]string{input}, Status(digits[6+i])}, "")
	}
	r.digest = number(digits[18:22])
	return r, nil
}

// replay lists the runs up to the first failure.
func replay(pack [][]string, passed, alone int, status Status) (r Report, ok bool) {
	if passed > len(pack) {
		return r, false
	}
	for _, file := range pack[:passed] {
		r.Add(Trial{file, Passed}, "")
	}
	if passed == len(pack) {
		return r, alone == 0 && status == Untried
	}
	failed := pack[passed]
	if alone > len(failed) || status == Passed || status == Untried {
		return r, false
	}
	if alone > 0 {
		for i := range alone - 1 {
			r.Add(Trial{failed[i : i+1], Passed}, "")
		}
		failed = failed[alone-1 : alone]
	}
	r.Add(Trial{failed, status}, "")
	return r, true
}

func readDigits(text string) (digits []uint8, ok bool) {
	for _, c := range text {
		if 'a' <= c && c <= 'z' {
			c -= 'a' - 'A'
		}
		switch c {
		case '-', ' ', '\t', '\r', '\n', '\u00a0':
			continue
		case 'O':
			c = '0'
		case 'I', 'L':
			c = '1'
		}
		digit := strings.IndexRune(codeDigits, c)
		if digit < 0 || len(digits) == codeLength {
			return nil, false
		}
		digits = append(digits, uint8(digit))
	}
	return digits, true
}

func number(digits []uint8) (n uint32) {
	for _, d := range digits {
		n = n*32 + uint32(d)
	}
	return n
}

func checksum(digits []uint8) (sum uint32) {
	for _, d := range digits {
		sum = (sum*32 + uint32(d)) % 1021
	}
	return sum
}
