package mistakes

import (
	"math"
	"strconv"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// small returns every n that the judge may ask.
func small() (inputs []string) {
	for n := range repunit.JudgeMax {
		if n%2 != 0 && n%5 != 0 {
			inputs = append(inputs, strconv.Itoa(n))
		}
	}
	return inputs
}

func number(input string) int64 {
	n, _ := strconv.Atoi(input)
	return int64(n)
}

func right(input string) mistake.Steps {
	n := uint64(number(input))
	trace := repunit.NewTrace(n)
	steps := mistake.Prints(trace.Answer(), make([]int64, trace.Last()+1))
	for k, r := range trace.Remainders(0, len(steps.Values)) {
		steps.Values[k] = int64(r)
	}
	return steps
}

var endless = run.Result{Ending: run.Endless}

// walk asks for the remainders of steps 1, 2 and so on until one is 0, and ends in giveUp if none of
// the first so many is.
func walk(most int64, giveUp run.Result, remainder func(k int64) int64) mistake.Steps {
	values := []int64{0}
	for k := int64(1); k <= most; k++ {
		values = append(values, remainder(k))
		if values[k] == 0 {
			return mistake.Prints(strconv.FormatInt(k, 10), values)
		}
	}
	return mistake.Steps{Result: giveUp, Values: values}
}

// resets tests 1, 11, 101, 1001 and so on. Powers of 10 have repeated after n steps.
func resets(input string) mistake.Steps {
	n, power := number(input), int64(1)
	return walk(n+1, endless, func(k int64) int64 {
		if k == 1 {
			return 1 % n
		}
		power = power * 10 % n
		return (power + 1) % n
	})
}

func startsAt11(input string) mistake.Steps {
	n, r := number(input), int64(0)
	return walk(n+1, endless, func(k int64) int64 {
		if r = (r*10 + 1) % n; k == 1 {
			return mistake.Skipped
		}
		return r
	})
}

// noEnd reads on after the last case. Python then crashes, and C++ answers that case again and again.
func noEnd(ending run.Ending, fault run.Fault) mistake.Model {
	return func(input string) mistake.Steps {
		steps := right(input)
		steps.Ending, steps.Fault = ending, fault
		return steps
	}
}

// lastChange is the last step that changes a repunit kept in 64 bits, since 2⁶⁴ divides 10⁶⁴.
const lastChange = 64

func signed64(input string) mistake.Steps {
	n, num := number(input), int64(0)
	return walk(lastChange, endless, func(int64) int64 {
		num = num*10 + 1
		return num % n
	})
}

func unsigned64(input string) mistake.Steps {
	n, num := uint64(number(input)), uint64(0)
	return walk(lastChange, endless, func(int64) int64 {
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

func sumsPowers(input string, power func(exponent int64) float64) mistake.Steps {
	n, num := float64(number(input)), 0.0
	return walk(mostFloatOnes, run.Result{Ending: run.Crashed, Fault: run.Overflow}, func(k int64) int64 {
		num += power(k - 1)
		return int64(math.Mod(num, n))
	})
}

func powerOf10(exponent int64) float64 { return nearest("1e" + strconv.FormatInt(exponent, 10)) }

func addsFloats(input string) mistake.Steps { return sumsPowers(input, powerOf10) }

// addsPow calls pow as glibc has it, which rounds two of the powers up instead of down.
func addsPow(input string) mistake.Steps {
	return sumsPowers(input, func(exponent int64) float64 {
		if exponent == 23 || exponent == 210 {
			return math.Nextafter(powerOf10(exponent), math.Inf(1))
		}
		return powerOf10(exponent)
	})
}

// dividesFloats computes (10**k - 1) / 9 with Python's true division.
func dividesFloats(input string) mistake.Steps {
	n, ones := float64(number(input)), ""
	return walk(mostFloatOnes, run.Result{Ending: run.Crashed, Fault: run.Overflow}, func(int64) int64 {
		ones += "1"
		return int64(math.Mod(nearest(ones), n))
	})
}

func longString(input string) mistake.Steps {
	const mostDigits = 4300
	steps := right(input)
	if len(steps.Values) > mostDigits+1 {
		return mistake.Crashes(run.TooManyDigits, steps.Values[:mostDigits+1])
	}
	return steps
}
