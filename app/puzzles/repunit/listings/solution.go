//go:build ignore

// @fold
package main

import (
	"bufio"
	"fmt"
	"os"
)

// @show
func length(n int) int {
	k, r := 0, 0            // @init
	seen := make([]bool, n) // @init
	for {                   // @loop
		k++          // @count
		r = r*10 + 1 // @append
		r %= n       // @divide
		if r == 0 {  // @if-zero
			return k // @found
		}
		if seen[r] { // @if-seen
			return -1 // @never
		}
		seen[r] = true // @remember
	}
}

// @fold
func main() {
	in := bufio.NewReader(os.Stdin)
	for {
		var n int
		if _, err := fmt.Fscan(in, &n); err != nil {
			return
		}
		fmt.Println(length(n))
	}
}
