//go:build ignore

// @fold
package main

import "fmt"

// @show
func count(code string) int {
	s := "0" + code
	dp := make([]int, len(s))     // @init
	dp[0] = 1                     // @init
	for i := 1; i < len(s); i++ { // @loop
		one := s[i] - '0' // @one
		if one != 0 {     // @if-one
			dp[i] += dp[i-1] // @add-one
		}
		two := (s[i-1]-'0')*10 + one // @two
		if 10 <= two && two <= 26 {  // @if-two
			dp[i] += dp[i-2] // @add-two
		}
		dp[i] %= 1_000_000 // @mod
	}
	return dp[len(code)] // @result
}

// @fold
func main() {
	var code string
	fmt.Scan(&code)
	fmt.Println(count(code))
}
