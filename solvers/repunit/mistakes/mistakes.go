// Package mistakes holds models of wrong repunit programs, and the tests that catch them.
package mistakes

import (
	"math"
	"strconv"

	"github.com/digitlab/digitlab/solvers/fault"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Catalog returns the mistakes. An input is one n, and a run's values are remainders.
func Catalog() *fault.Catalog {
	return &fault.Catalog{
		Letter: 'R', Right: right, Small: small, Pack: pack,
		Mistakes: []fault.Mistake{
			{ID: "resets", Programs: []fault.Program{resets}},
			{ID: "starts-at-11", Programs: []fault.Program{startsAt11}},
			{ID: "no-end", Programs: []fault.Program{noEnd(fault.NoInput), noEnd(fault.Floods)}},
			{ID: "signed-64", Programs: []fault.Program{signed64}},
			{ID: "unsigned-64", Programs: []fault.Program{unsigned64}},
			{ID: "floats", Programs: []fault.Program{addsFloats, addsPow, dividesFloats}},
			{ID: "long-string", Programs: []fault.Program{longString}, Stored: "4327"},
		},
		Tricky: [...]string{"1", "3", "7", "9", "11", "19", "23", "49", "4327", "9901", "9967", "9999"},
	}
}

func number(input string) int64 {
	n, _ := strconv.Atoi(input)
	return int64(n)
}

func right(input string) fault.Run {
	n := uint64(number(input))
	trace := repunit.NewTrace(n)
	run := fault.Run{Output: trace.Answer(), Values: make([]int64, trace.Last()+1)}
	for k, r := range trace.Remainders(0, len(run.Values)) {
		run.Values[k] = int64(r)
	}
	return run
}

// walk asks for the remainders of steps 1, 2 and so on until one is 0, and ends in giveUp if none of
// the first so many is.
func walk(steps int64, giveUp fault.Ending, remainder func(k int64) int64) fault.Run {
	values := []int64{0}
	for k := int64(1); k <= steps; k++ {
		values = append(values, remainder(k))
		if values[k] == 0 {
			return fault.Run{Output: strconv.FormatInt(k, 10), Values: values}
		}
	}
	return fault.Run{Ending: giveUp, Values: values}
}

// resets tests 1, 11, 101, 1001 and so on. Powers of 10 have repeated after n steps.
func resets(input string) fault.Run {
	n, power := number(input), int64(1)
	return walk(n+1, fault.Endless, func(k int64) int64 {
		if k == 1 {
			return 1 % n
		}
		power = power * 10 % n
		return (power + 1) % n
	})
}

func startsAt11(input string) fault.Run {
	n, r := number(input), int64(0)
	return walk(n+1, fault.Endless, func(k int64) int64 {
		if r = (r*10 + 1) % n; k == 1 {
			return fault.Skipped
		}
		return r
	})
}

// noEnd reads on after the last case. Python then crashes, and C++ answers that case again and again.
func noEnd(ending fault.Ending) fault.Program {
	return func(input string) fault.Run {
		run := right(input)
		run.Ending = ending
		return run
	}
}

// lastChange is the last step that changes a repunit kept in 64 bits, since 2⁶⁴ divides 10⁶⁴.
const lastChange = 64

func signed64(input string) fault.Run {
	n, num := number(input), int64(0)
	return walk(lastChange, fault.Endless, func(int64) int64 {
		num = num*10 + 1
		return num % n
	})
}

func unsigned64(input string) fault.Run {
	n, num := uint64(number(input)), uint64(0)
	return walk(lastChange, fault.Endless, func(int64) int64 {
		num = num*10 + 1
		return int64(num % n)
	})
}

// mostFloatOnes is the length of the longest repunit that a float64 holds, however roughly.
const mostFloatOnes = 309

// nearest returns the float nearest to a decimal number, as Python's float(int) does.
func nearest(decimal string) float64 {
	f, _ := strconv.ParseFloat(decimal, 64)
	return f
}

func sumsPowers(input string, power func(exponent int64) float64) fault.Run {
	n, num := float64(number(input)), 0.0
	return walk(mostFloatOnes, fault.Overflow, func(k int64) int64 {
		num += power(k - 1)
		return int64(math.Mod(num, n))
	})
}

func powerOf10(exponent int64) float64 { return nearest("1e" + strconv.FormatInt(exponent, 10)) }

func addsFloats(input string) fault.Run { return sumsPowers(input, powerOf10) }

// addsPow calls pow as glibc has it, which rounds two of the powers up instead of down.
func addsPow(input string) fault.Run {
	return sumsPowers(input, func(exponent int64) float64 {
		if exponent == 23 || exponent == 210 {
			return math.Nextafter(powerOf10(exponent), math.Inf(1))
		}
		return powerOf10(exponent)
	})
}

// dividesFloats computes (10**k - 1) / 9 with Python's true division.
func dividesFloats(input string) fault.Run {
	n, ones := float64(number(input)), ""
	return walk(mostFloatOnes, fault.Overflow, func(int64) int64 {
		ones += "1"
		return int64(math.Mod(nearest(ones), n))
	})
}

func longString(input string) fault.Run {
	const mostDigits = 4300
	run := right(input)
	if len(run.Values) > mostDigits+1 {
		return fault.Run{Ending: fault.TooManyDigits, Values: run.Values[:mostDigits+1]}
	}
	return run
}
