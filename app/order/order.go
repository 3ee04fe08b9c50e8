// Package order sorts with one copy of the algorithm. slices.SortFunc would put another into the WASM for each type
// of item, which comes to 15 KB of a first visit.
package order

import "sort"

// By sorts items in place, and keeps equal ones as they stood.
func By[T any](items []T, compare func(a, b T) int) {
	sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
}
