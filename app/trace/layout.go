package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/order"
)

// Axis is the slices, the rows or the columns of a table.
type Axis struct {
	Len int
	// Label is the item of the input that a position stands for, or "" if the axis follows none.
	Label func(position int) string

	keys      []string // none where they are the indexes of a list
	positions map[string]int
}

// newAxis sorts the keys that are numbers. Others stay as they came.
func newAxis(keys []string) Axis {
	a, numbers := Axis{Label: func(int) string { return "" }, positions: map[string]int{}}, map[string]int{}
	for _, key := range keys {
		if _, known := numbers[key]; !known {
			numbers[key], _ = strconv.Atoi(key)
			a.keys, a.Len = append(a.keys, key), a.Len+1
		}
	}
	order.By(a.keys, func(x, y string) int { return cmp.Compare(numbers[x], numbers[y]) })
	for i, key := range a.keys {
		a.positions[key] = i
	}
	return a
}

// Key is the index or the key at a position.
func (a *Axis) Key(position int) string {
	if a.keys == nil {
		return strconv.Itoa(position)
	}
	return a.keys[position]
}

func (a *Axis) position(key string) (int, bool) {
	i, ok := a.positions[key]
	if a.keys == nil {
		i, ok = index(key)
	}
	return i, ok && i < a.Len
}

// leaf is a box that holds values, and the keys that have led to it since an event.
type leaf struct {
	*box
	path  []string
	since int
	key   string // of one of its cells, where it is a holder
}

const mostLeaves = 200_000

// layOut makes a table of some outermost boxes. It has no columns if they hold nothing.
func (t *Trace) layOut(roots []*box) *Table {
	table := &Table{trace: t, roots: roots, leaves: map[*box][]leaf{}, holders: map[Place][]leaf{}}
	var leaves []leaf
	var names []string
	for i, b := range roots {
		root := leaf{box: b}
		if len(roots) > 1 {
			root.path = []string{strconv.Itoa(i)}
		}
		leaves = collect(root, leaves)
		if !slices.Contains(names, b.title()) {
			names = head(append(names, b.title()), 5)
		}
	}
	if len(leaves) == 0 {
		return table
	}
	table.Name, table.ofLists = strings.Join(names, ", "), leaves[0].isList
	table.IsCalls, table.constant = roots[0].isCalls, constantArguments(roots[0])

	// A whole list has one holder, in column 0, and a dictionary has one for each key.
	var holders []leaf
	var keys [3][]string
	longest := 0
	for _, l := range slices.DeleteFunc(leaves, func(l leaf) bool { return l.isList != table.ofLists }) {
		if table.leaves[l.box] == nil {
			table.steps = append(table.steps, l.writes...)
		}
		table.leaves[l.box], longest = append(table.leaves[l.box], l), max(longest, l.length)
		entries := l.keys
		if l.isList {
			entries = []string{"0"}
		}
		for _, l.key = range head(entries, 2*mostLeaves-len(holders)) {
			holders = append(holders, l)
			for axis, part := range table.axisKeys(l, l.key) {
				keys[axis] = append(keys[axis], part)
			}
		}
	}
	slices.Sort(table.steps)
	table.Slices, table.Rows, table.Columns = newAxis(keys[0]), newAxis(keys[1]), newAxis(keys[2])
	for i, h := range holders {
		at, _ := table.placeOf([3]string{keys[0][i], keys[1][i], keys[2][i]})
		table.holders[at] = append(table.holders[at], h)
	}
	if table.ofLists {
		table.Columns.keys, table.Columns.Len = nil, longest
	}
	if len(roots) > 1 && len(names) == len(roots) && table.Slices.Len == 1 && table.Rows.Len == len(roots) {
		table.Rows.Label = func(row int) string { return names[row] }
	}
	return table
}

// collect adds the leaves of a box. Where only the outer list is written to, those in it are its values.
func collect(l leaf, leaves []leaf) []leaf {
	innerWrites := slices.ContainsFunc(head(l.children, 1000), func(c child) bool { return c.hasWrites })
	if len(l.children) == 0 || len(l.path) >= mostDepth || len(l.writes) > 0 && !innerWrites {
		return append(leaves, l)
	}
	for _, c := range l.children {
		first, _ := index(c.key)
		for i := range c.cells {
			if len(leaves) >= mostLeaves {
				return leaves
			}
			if i > 0 {
				c.key = strconv.Itoa(first + i)
			}
			leaves = collect(leaf{box: c.box, path: slices.Concat(l.path, strings.Split(c.key, partMark)), since: max(l.since, c.since)}, leaves)
		}
	}
	return leaves
}

// axisKeys gives the last part of a cell's keys to the column, the one before to the row, and the rest to the slice.
func (table *Table) axisKeys(l leaf, key string) [3]string {
	parts := append([]string{"", ""}, l.path...)
	for i, part := range strings.Split(key, partMark) {
		if !table.constant[i] {
			parts = append(parts, part)
		}
	}
	n := len(parts)
	return [3]string{strings.Join(parts[2:max(n-2, 2)], ", "), parts[n-2], parts[n-1]}
}

func (table *Table) placeOf(keys [3]string) (Place, bool) {
	slice, inSlices := table.Slices.position(keys[0])
	row, inRows := table.Rows.position(keys[1])
	column, inColumns := table.Columns.position(keys[2])
	return Place{slice, row, column}, inSlices && inRows && inColumns
}

// constantArguments finds those of a function that never change, such as a memo, and so make no axis.
func constantArguments(b *box) map[int]bool {
	if !b.isCalls || len(b.keys) < 2 {
		return nil
	}
	first, constant := strings.Split(b.keys[0], partMark), map[int]bool{}
	for n, key := range b.keys {
		for i, part := range strings.SplitN(key, partMark, len(first)) {
			constant[i] = n == 0 || constant[i] && part == first[i]
		}
	}
	return constant
}
