package decode

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/decode/mistakes"
	"github.com/digitlab/digitlab/solvers/decode"
)

// firstTests are the test files of version 1. Result codes point into them, so they never change.
func firstTests() [][]string {
	codes := slices.Concat(mistakes.Catalog.Small()[:10+31], edgeCodes(), longCodes(), letterCodes())
	slices.SortFunc(codes, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	var files [][]string
	for _, code := range slices.Compact(codes) {
		files = append(files, []string{code})
	}
	return files
}

// edgeCodes put a 0, and each bound of a pair, at the start, in the middle and at the end.
func edgeCodes() []string {
	return strings.Fields(`31 36 37 40 50 60 70 80 90 99
		000 001 010 011 100 101 102 106 109 110 111 112 117 119 120 121 126 127 130 131 190 191 200 201 209 210
		220 226 227 230 260 261 270 271 301 310 311 320 326 327 999
		1001 1010 1011 1100 1101 1110 1111 1201 1301 2020 2101 2626 2727 11106 25114 1234567890 2147483648`)
}

func longCodes() []string {
	const most = decode.JudgeMaxDigits
	// Each 13 doubles the count, and each 1113 multiplies it by five.
	fifth := strings.Repeat("13", 6) + strings.Repeat("1113", 5)
	codes := []string{
		fifth + "1113",  // exactly the modulus
		fifth + "11113", // a cell is 0 by the modulus, and the next is not
		"0" + ones(most-1), ones(most-1) + "0", ones(most-2) + "30", ones(most/2) + "00" + ones(most/2-2),
		strings.Repeat("10", most/2), strings.Repeat("2", most), strings.Repeat("26", most/2), strings.Repeat("9", most),
	}
	// Round these lengths, the code or its count outgrows the modulus, a type or a buffer.
	for _, count := range [...]int{10, 11, 20, 29, 30, 45, 46, 91, 92, 93, 100, 1000, 1025, most - 1, most} {
		codes = append(codes, ones(count))
	}
	return codes
}

// letterCodes are written from letters, since random digits seldom have a reading.
func letterCodes() (codes []string) {
	d := dice.New(1, "decode/pack/1")
	for _, length := range [...]int{4, 5, 6, 7, 8, 10, 12, 16, 24, 60, 200, 2000, decode.JudgeMaxDigits} {
		for range 2 {
			var code []byte
			for len(code) < length {
				code = strconv.AppendInt(code, int64(d.Between(1, 26)), 10)
			}
			codes = append(codes, string(code[:length]))
		}
	}
	return codes
}

func ones(count int) string { return strings.Repeat("1", count) }
