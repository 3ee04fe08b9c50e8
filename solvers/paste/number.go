package paste

import (
	"cmp"
	"strings"
)

// Number returns a typed number in its plainest form, so that equal numbers are equal texts. It takes
// a minus sign, thousands commas and a decimal point.
func Number(typed string) (number string, ok bool) {
	number, negative := strings.CutPrefix(strings.TrimSpace(strings.ReplaceAll(Plain(typed), "−", "-")), "-")
	whole, fraction, _ := strings.Cut(number, ".")
	groups := strings.Split(whole, ",")
	for i, group := range groups {
		if len(groups) > 1 && (group == "" || len(group) > 3 || i > 0 && len(group) < 3) {
			return "", false // "1,5" may be a list or a decimal
		}
	}
	whole = strings.Join(groups, "")
	if digits := whole + fraction; digits == "" || strings.Trim(digits, "0123456789") != "" {
		return "", false
	}
	number = cmp.Or(strings.TrimLeft(whole, "0"), "0")
	if fraction = strings.TrimRight(fraction, "0"); fraction != "" {
		number += "." + fraction
	}
	if negative && number != "0" {
		number = "-" + number
	}
	return number, true
}

// WholeNumber is Number for a whole number of 0 or more.
func WholeNumber(typed string) (digits string, ok bool) {
	if digits, ok = Number(typed); !ok || strings.ContainsAny(digits, "-.") {
		return "", false
	}
	return digits, true
}
