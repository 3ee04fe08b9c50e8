package results

import (
	"testing"

	"github.com/digitlab/digitlab/app/record/recordtest"
)

// LibreOffice 7.4 opened the golden file with every separator and "Detect special numbers" on. The first
// row came out as numbers and all the rest as the same text, with no formula.
func TestCSVKeepsTextAsText(t *testing.T) {
	recordtest.Same(t, "cells.csv", CSV([][]string{
		{"7", "0", "-1", "12345678901"},
		{"김하늘", "a,\"b\"\nc", "a;b\tc", "1반", "A. 01", "7 Kim", "May", ""},
		{"0203", "007", "1.10", "3:10", "1e5", "Jun 7", "7 June 2026", "3:10 pm", "2-3", "3/5", "1월 2일", "TRUE", "50%", "$5", "(5)", "1,000", "０７", " 7"},
		{"1111111111111111", "2026-12-31 09:05", "2026-12-31T09:05:00"},
		{"=1+1", " \t@SUM(A1)", "-1+2", "+82", "\u200b＋1", "x;=1", "x\t=1", "x\n=1", "\",=1,\""},
	}))
}
