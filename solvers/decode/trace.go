package decode

import (
	"strconv"
	"strings"
)

// Trace gives the steps of filling the table. Step k has filled dp[k], the readings of the first k digits.
type Trace struct {
	Code string
	// DeadEnd is the step of the 0 that no letter can take, or 0 if the code can be read. Every cell
	// before it counts at least one reading, and none from there on.
	DeadEnd uint64
	// FirstWrap is the first step whose sum reaches Modulus, or 0 if none does.
	FirstWrap uint64

	cells       []uint32
	checkpoints []estimate
}

// NewTrace fills the table modulo Modulus.
func NewTrace(code string) *Trace {
	t := &Trace{Code: code, DeadEnd: uint64(checkCode(code)), cells: make([]uint32, len(code)+1)}
	t.cells[0] = 1
	var before, cell uint64 = 0, 1
	for k := 1; k <= len(code); k++ {
		before, cell = cell, nextCell(code, k, before, cell)
		if cell >= Modulus {
			if cell -= Modulus; t.FirstWrap == 0 {
				t.FirstWrap = uint64(k)
			}
		}
		t.cells[k] = uint32(cell)
	}
	return t
}

// Last returns the code's length.
func (t *Trace) Last() uint64 { return uint64(len(t.Code)) }

// Cell returns dp[k] modulo Modulus.
func (t *Trace) Cell(k uint64) int { return int(t.cells[min(k, t.Last())]) }

// Readable reports whether the first k digits have a reading. If so, a cell of 0 is a multiple of Modulus.
func (t *Trace) Readable(k uint64) bool { return t.DeadEnd == 0 || k < t.DeadEnd }

// NextZero returns the first step after k whose digit is 0, or 0 if there is none.
func (t *Trace) NextZero(k uint64) uint64 {
	k = min(k, t.Last())
	if i := strings.IndexByte(t.Code[k:], '0'); i >= 0 {
		return k + uint64(i) + 1
	}
	return 0
}

// Refusal is why digits are not a letter.
type Refusal int

// The refusals.
const (
	Allowed     Refusal = iota
	LoneZero            // one digit: 0
	NoPairYet           // two digits: there is only one so far
	LeadingZero         // two digits: 00 to 09
	Over26              // two digits: 27 to 99
)

// Branch is one way for a reading to end: in a letter of one digit, or of two.
type Branch struct {
	Digits  string // empty for NoPairYet
	Refusal Refusal
	// Letter and addend, the value of the cell that is read, are set only where the branch is Allowed.
	Letter string
	addend int
}

// Step is the filling of one cell. Step 0 has only its Value and Sum, 1.
type Step struct {
	K        uint64
	Final    bool
	One, Two Branch
	// Sum is what the branches add up to, and Value is that modulo Modulus.
	Sum, Value int
	Wrapped    bool
}

// Step returns step k. A step past the end means the end.
func (t *Trace) Step(k uint64) Step {
	k = min(k, t.Last())
	step := Step{K: k, Final: k == t.Last(), Sum: 1, Value: t.Cell(k)}
	if k > 0 {
		step.One, step.Two = t.branch(int(k), 1), t.branch(int(k), 2)
		step.Sum = step.One.addend + step.Two.addend
		step.Wrapped = step.Sum >= Modulus
	}
	return step
}

func (t *Trace) branch(k, width int) Branch {
	if k < width {
		return Branch{Refusal: NoPairYet}
	}
	branch := Branch{Digits: t.Code[k-width : k]}
	switch {
	case branch.Digits == "0":
		branch.Refusal = LoneZero
	case branch.Digits[0] == '0':
		branch.Refusal = LeadingZero
	case width == 2 && !endsInPair(t.Code, k):
		branch.Refusal = Over26
	default:
		branch.Letter, branch.addend = letter(branch.Digits), int(t.cells[k-width])
	}
	return branch
}

// letter returns the letter of "1" to "26".
func letter(number string) string {
	n, _ := strconv.Atoi(number)
	return string(rune('A' + n - 1))
}

// Word is a reading of the first digits of a code, or the end of one.
type Word struct {
	Letters string
	// Cut reports that more letters come before these.
	Cut bool
}

// Words returns words that dp[k] counts: up to limit that end in a letter of one digit, and up to
// limit that end in one of two. Of a long word it gives only the last letters, and no ending twice.
func (t *Trace) Words(k uint64, limit, letters int) (one, two []Word) {
	var found []Word
	var extend func(k, width int, ending string)
	extend = func(k, width int, ending string) {
		branch := t.branch(k, width)
		if branch.Refusal != Allowed || len(found) >= limit {
			return
		}
		if k, ending = k-width, branch.Letter+ending; k == 0 || len(ending) >= letters {
			found = append(found, Word{ending, k > 0})
			return
		}
		extend(k, 1, ending)
		extend(k, 2, ending)
	}
	if k = min(k, t.Last()); !t.Readable(k) {
		return nil, nil
	}
	extend(int(k), 1, "")
	one, found = found, nil
	extend(int(k), 2, "")
	return one, found
}

// Bucket sums up the steps From to To, both included.
type Bucket struct {
	From, To uint64
	// Choices counts the steps that add two cells, and Zeros those whose digit is 0.
	Choices, Zeros int
}

// Overview cuts the steps from 1 on into so many buckets, or into one for each digit if that is fewer.
func (t *Trace) Overview(buckets int) []Bucket {
	buckets = min(buckets, len(t.Code))
	overview := make([]Bucket, buckets)
	for i := range overview {
		b := &overview[i]
		b.From, b.To = uint64(i)*t.Last()/uint64(buckets)+1, uint64(i+1)*t.Last()/uint64(buckets)
		for k := int(b.From); k <= int(b.To); k++ {
			if !endsInSingle(t.Code, k) {
				b.Zeros++
			} else if endsInPair(t.Code, k) {
				b.Choices++
			}
		}
	}
	return overview
}
