package decode

import "math/big"

// Call is one call of the plain recursion ways(k), which counts the readings of the first k digits
// by calling ways(k − 1) if the last digit is a letter, and then ways(k − 2) if the last two are.
type Call struct {
	K int
	// Caller is the index of the call that made this one, or -1.
	Caller int
	// Repeat reports that ways(K) was called before, so that a memo would have had the answer.
	Repeat bool
}

// Calls lists the calls of the plain recursion in the order they are made. Their number can grow
// like the Fibonacci numbers, so this is for short codes.
func Calls(code string) []Call {
	checkCode(code)
	var calls []Call
	seen := make([]bool, len(code)+1)
	var ways func(k, caller int)
	ways = func(k, caller int) {
		self := len(calls)
		calls = append(calls, Call{k, caller, seen[k]})
		seen[k] = true
		if k > 0 && endsInSingle(code, k) {
			ways(k-1, self)
		}
		if endsInPair(code, k) {
			ways(k-2, self)
		}
	}
	ways(len(code), -1)
	return calls
}

// MemoCalls returns the number of calls with a memo, those that it answers included.
func MemoCalls(code string) int {
	checkCode(code)
	reached := make([]bool, len(code)+1)
	reached[len(code)] = true
	calls := 1
	for k := len(code); k > 0; k-- {
		if reached[k] && endsInSingle(code, k) {
			reached[k-1] = true
			calls++
		}
		if reached[k] && endsInPair(code, k) {
			reached[k-2] = true
			calls++
		}
	}
	return calls
}

// CallCount counts the calls of the plain recursion without making them, a slice at a time. It fills
// a table by the rule for the readings, with 1 more in each cell for the call itself.
type CallCount struct {
	code         string
	k            int
	before, cell *big.Int
}

// NewCallCount starts to count.
func NewCallCount(code string) *CallCount {
	checkCode(code)
	return &CallCount{code: code, before: new(big.Int), cell: big.NewInt(1)}
}

// Advance counts on for a few milliseconds at most, and returns the share of the work that is done.
func (c *CallCount) Advance() (share float64, done bool) {
	const digitsAtOnce = 500
	one := big.NewInt(1)
	for end := min(c.k+digitsAtOnce, len(c.code)); c.k < end; {
		c.k++
		if !endsInPair(c.code, c.k) {
			c.before.SetInt64(0)
		}
		if endsInSingle(c.code, c.k) {
			c.before.Add(c.before, c.cell)
		}
		c.before, c.cell = c.cell, c.before.Add(c.before, one)
	}
	share = float64(c.k) / float64(max(len(c.code), 1))
	return share * share, c.k == len(c.code)
}

// String returns the count in decimal, once Advance is done.
func (c *CallCount) String() string { return c.cell.String() }
