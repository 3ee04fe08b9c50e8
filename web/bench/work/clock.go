package main

import (
	"os"
	"strconv"
	"strings"
	"time"
)

// timed returns how long f took. Where Linux tells the thread's processor time, as GP's clock does,
// it leaves out the time that other programs had the processor. That reading includes its own cost,
// so the lesser of the two counts.
func timed(f func()) time.Duration {
	before, known := processorTime()
	start := time.Now()
	f()
	took := time.Since(start)
	if after, _ := processorTime(); known && after > before {
		return min(took, after-before)
	}
	return took
}

func processorTime() (time.Duration, bool) {
	time.Sleep(2 * time.Millisecond) // the count is brought up to date when the thread sleeps
	stats, _ := os.ReadFile("/proc/self/schedstat")
	running, _, _ := strings.Cut(string(stats), " ")
	nanoseconds, err := strconv.ParseInt(running, 10, 64)
	return time.Duration(nanoseconds), err == nil
}
