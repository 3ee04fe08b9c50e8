//go:build ignore

// @fold
package main

import (
	"bufio"
	"fmt"
	"os"
)

var digits = map[string]int{
	"**** ** ** ****": 0,
	"  *  *  *  *  *": 1,
	"***  *****  ***": 2,
	"***  ****  ****": 3,
	"* ** ****  *  *": 4,
	"****  ***  ****": 5,
	"****  **** ****": 6,
	"***  *  *  *  *": 7,
	"**** ***** ****": 8,
	"**** ****  ****": 9,
}

// @show
func verdict(rows []string) string {
	r := 0                                // @init
	for x := 0; 4*x < len(rows[0]); x++ { // @loop
		cells := ""                // @clear
		for _, row := range rows { // @cut
			cells += row[4*x : 4*x+3] // @cut
		}
		g, ok := digits[cells] // @match
		if !ok {               // @if-broken
			return "BOOM!!" // @broken
		}
		r = (r*10 + g) % 6 // @carry
	}
	if r == 0 { // @if-zero
		return "BEER!!" // @beer
	}
	return "BOOM!!" // @boom
}

// @fold
func main() {
	in := bufio.NewScanner(os.Stdin)
	rows := make([]string, 5)
	for y := range rows {
		in.Scan()
		rows[y] = fmt.Sprintf("%-*s", len(rows[0]), in.Text())
	}
	fmt.Println(verdict(rows))
}
