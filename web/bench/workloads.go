package main

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/repunit"
)

type workload struct {
	name, puzzle string
	cases        []string
	peer         contender
	target       float64 // how many times as fast as the peer
	coldOnly     bool    // a second run would find remembered lengths
}

func workloads() []workload {
	d := dice.New(1, "bench")
	var random, semiprimes, judge []string
	for len(random) < 1000 {
		if n := d.Uint64(); n%2 != 0 && n%5 != 0 {
			random = append(random, strconv.FormatUint(n, 10))
		}
	}
	for range 200 {
		semiprimes = append(semiprimes, strconv.FormatUint(prime32(d)*prime32(d), 10))
	}
	for n := 1; n <= repunit.JudgeMax; n += 2 {
		if n%5 != 0 {
			judge = append(judge, strconv.Itoa(n))
		}
	}
	return []workload{
		{"1,000 random 64-bit n", "repunit", random, pari, 4, false},
		{"200 products of two 32-bit primes", "repunit", semiprimes, pari, 1, false},
		{"All 4,000 n of the judge, from cold", "repunit", judge, pari, 1, true},
		{"Exact count of 100,000 ones", "decode", []string{strings.Repeat("1", 100_000)}, bigInt, 5, false},
	}
}

func prime32(d *dice.Dice) uint64 {
	for {
		if p := d.Uint64()>>32 | 1<<31; new(big.Int).SetUint64(p).ProbablyPrime(0) {
			return p
		}
	}
}
