package decode

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/internal/must"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Readings finds a code's readings by their place in dictionary order, without listing the others.
// It keeps an exact count for each digit, so it is for codes of up to JudgeMaxDigits.
type Readings struct {
	code  string
	after []*big.Int // after[i] counts the readings of code[i:]
}

// NewReadings counts the readings of each ending of a code.
func NewReadings(code string) *Readings {
	checkCode(code)
	after := make([]*big.Int, len(code)+1)
	after[len(code)] = big.NewInt(1)
	for i := len(code) - 1; i >= 0; i-- {
		switch {
		case code[i] == '0':
			after[i] = new(big.Int)
		case i+2 <= len(code) && endsInPair(code, i+2):
			after[i] = new(big.Int).Add(after[i+1], after[i+2])
		default:
			after[i] = after[i+1]
		}
	}
	return &Readings{code, after}
}

// Count returns the number of readings.
func (r *Readings) Count() *big.Int { return new(big.Int).Set(r.after[0]) }

// At returns the reading that has rank readings before it, or "" if there is none.
//
// Where there is a choice, one digit gives A or B and two give a letter from J on, so all readings
// that take one digit come first.
func (r *Readings) At(rank *big.Int) string {
	if rank.Sign() < 0 || rank.Cmp(r.after[0]) >= 0 {
		return ""
	}
	var word strings.Builder
	left := new(big.Int).Set(rank)
	for i := 0; i < len(r.code); {
		width := 1
		if left.Cmp(r.after[i+1]) >= 0 {
			left.Sub(left, r.after[i+1])
			width = 2
		}
		word.WriteString(letter(r.code[i : i+width]))
		i += width
	}
	return word.String()
}

// Rank returns how many readings come before a word. It panics unless the word reads the code, or its start.
func (r *Readings) Rank(word string) *big.Int {
	must.Hold(strings.HasPrefix(r.code, Encode(word)), "decode: the word is no reading of the code")
	rank, i := new(big.Int), 0
	for _, c := range []byte(word) {
		if Width(c) == 2 {
			rank.Add(rank, r.after[i+1])
		}
		i += Width(c)
	}
	return rank
}

// Width returns how many digits a letter from A to Z takes. It panics on any other byte.
func Width(letter byte) int { return len(Encode(string(rune(letter)))) }

// Encode returns the code of a word in the letters A to Z. It panics on any other character.
func Encode(word string) string {
	var code []byte
	for _, c := range []byte(word) {
		must.Hold('A' <= c && c <= 'Z', "decode: a word holds only the letters A to Z")
		code = strconv.AppendInt(code, int64(c-'A'+1), 10)
	}
	return string(code)
}

// maxLetters is the longest word that ParseWord reads. Its code has at most JudgeMaxDigits.
const maxLetters = JudgeMaxDigits / 2

// ParseWord reads letters in either case, drops the spaces between them, and returns capitals. Its
// error is a *paste.Error.
func ParseWord(text string) (string, error) {
	scanner, err := paste.NewScanner(text)
	if err != nil {
		return "", err
	}
	var word []byte
	for line, ok := scanner.AnyLine(); ok; line, ok = scanner.AnyLine() {
		for i, c := range []byte(line.Text) {
			if capital := c &^ ('a' - 'A'); capital >= 'A' && capital <= 'Z' {
				word = append(word, capital)
			} else if c != ' ' && c != '\t' {
				return "", line.RefuseCharacter(i, paste.Letters)
			}
		}
	}
	switch {
	case len(word) == 0:
		return "", &paste.Error{Cause: paste.NoCase}
	case len(word) > maxLetters:
		return "", &paste.Error{Cause: paste.TooManyLetters, Count: len(word), Limit: maxLetters}
	}
	return string(word), nil
}
