package results

import (
	"encoding/csv"
	"strings"
	"unicode"
)

// CSV writes rows as Excel opens them: with the byte-order mark that makes it read UTF-8, and with
// no cell that it would run as a formula or turn into a date.
func CSV(rows [][]string) string {
	var file strings.Builder
	file.WriteString("\ufeff")
	w := csv.NewWriter(&file)
	w.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = asText(cell)
		}
		w.Write(cells) // a builder takes every write
	}
	w.Flush()
	return file.String()
}

// Where Excel's separator is the semicolon, it starts a cell after each one.
var afterSemicolon = strings.NewReplacer(";=", ";'=", ";+", ";'+", ";-", ";'-", ";@", ";'@")

func asText(cell string) string {
	const exactDigits = 15
	visible := strings.TrimLeftFunc(cell, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	formula := strings.IndexAny(visible, "=+-@＝＋－＠") == 0
	date := strings.ContainsAny(cell, "-/") && strings.Trim(cell, "0123456789-/") == "" // the class 2-3
	rounded := len(cell) > exactDigits && strings.Trim(cell, "0123456789") == ""
	if formula || date || rounded {
		cell = "'" + cell
	}
	return afterSemicolon.Replace(cell)
}
