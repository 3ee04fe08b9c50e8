package mistakes

import (
	"math"
	"strconv"
	"strings"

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
	n, _ := strconv.ParseInt(input, 10, 64)
	return n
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

func right(input string) mistake.Steps {
	n, r := number(input), int64(0)
	return walk(n, endless, func(int64) int64 {
		r = (r*10 + 1) % n
		return r
	})
}

// startsAt11 never tests a single 1, which only n = 1 divides.
func startsAt11(input string) mistake.Steps {
	if input == "1" {
		return mistake.Prints("2", []int64{0, mistake.Skipped, 0})
	}
	steps := right(input)
	steps.Values[1] = mistake.Skipped
	return steps
}

// noEnd reads on after the last case. Python then crashes, and C++ answers that case again and again.
func noEnd(ending run.Ending, fault run.Fault) mistake.Model {
	return func(input string) mistake.Steps {
		steps := right(input)
		steps.Ending, steps.Fault = ending, fault
		return steps
	}
}

// overflows keeps the repunit in 64 bits. No step after the 64th changes it, since 2⁶⁴ divides 10⁶⁴.
func overflows[T int64 | uint64](input string) mistake.Steps {
	n, num := T(number(input)), T(0)
	return walk(64, endless, func(int64) int64 {
		num = num*10 + 1
		return int64(num % n)
	})
}

// floats keeps the repunit in a float64, which holds 309 ones, however roughly. Next makes k ones from k − 1.
func floats(next func(num float64, k int) float64) mistake.Model {
	return func(input string) mistake.Steps {
		n, num := float64(number(input)), 0.0
		return walk(309, run.Result{Ending: run.Crashed, Fault: run.Overflow}, func(k int64) int64 {
			num = next(num, int(k))
			return int64(math.Mod(num, n))
		})
	}
}

// nearest returns the float nearest to a decimal number, as Python's float(int) does.
func nearest(decimal string) float64 {
	f, _ := strconv.ParseFloat(decimal, 64)
	return f
}

func addPower(num float64, k int) float64 { return num + nearest("1e"+strconv.Itoa(k-1)) }

// addPow calls pow as glibc has it, which rounds two of the powers up instead of down.
func addPow(num float64, k int) float64 {
	if k-1 == 23 || k-1 == 210 {
		return num + math.Nextafter(addPower(0, k), math.Inf(1))
	}
	return addPower(num, k)
}

// divide computes (10**k - 1) / 9 with Python's true division.
func divide(_ float64, k int) float64 { return nearest(strings.Repeat("1", k)) }

func longString(input string) mistake.Steps {
	const mostDigits = 4300
	steps := right(input)
	if len(steps.Values) > mostDigits+1 {
		return mistake.Crashes(run.TooManyDigits, steps.Values[:mostDigits+1])
	}
	return steps
}
