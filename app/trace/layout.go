package trace

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Axis is the slices, the rows or the columns of a table.
type Axis struct {
	Len       int
	keys      []string // none where they are the indexes of a list
	positions map[string]int
	label     func(position int) string
}

// Key is the index or the key at a position.
func (a *Axis) Key(position int) string {
	if a.keys == nil {
		return itoa(position)
	}
	return a.keys[position]
}

// Label is the item of the input that a position stands for, if the axis follows one.
func (a *Axis) Label(position int) string {
	if a.label == nil {
		return ""
	}
	return a.label(position)
}

func (a *Axis) position(key string) (int, bool) {
	if a.keys == nil {
		i, ok := index(key)
		return i, ok && i < a.Len
	}
	i, ok := a.positions[key]
	return i, ok
}

func (a *Axis) add(key string) {
	if a.positions == nil {
		a.positions = map[string]int{}
	}
	if _, known := a.positions[key]; !known {
		a.positions[key], a.keys, a.Len = a.Len, append(a.keys, key), a.Len+1
	}
}

// order sorts keys that are numbers. Others stay as they came.
func (a *Axis) order() {
	numbers := make(map[string]int, len(a.keys))
	for _, key := range a.keys {
		n, err := strconv.Atoi(key)
		if err != nil {
			return
		}
		numbers[key] = n
	}
	slices.SortFunc(a.keys, func(x, y string) int { return cmp.Compare(numbers[x], numbers[y]) })
	for i, key := range a.keys {
		a.positions[key] = i
	}
}

func itoa(n int) string { return strconv.Itoa(n) }

// leaf is a box that holds values, and the keys that have led to it since an event.
type leaf struct {
	box, since int
	keys       []string
}

// holder is a cell that has stood at a place since an event.
type holder struct {
	cell
	since int
}

const (
	mostLeaves = 200_000
	wholeRow   = -1 // is the column under which a list is found
)

func (t *Trace) layOut(roots []int) *Table {
	table := &Table{trace: t, roots: roots, leaves: map[int][]leaf{}, holders: map[Place][]holder{}}
	var leaves []leaf
	var names []string
	for i, number := range roots {
		root := leaf{box: number}
		if len(roots) > 1 {
			root.keys = []string{itoa(i)}
		}
		leaves = t.collect(root, leaves)
		if name := t.nameOf(number); !slices.Contains(names, name) && len(names) < 5 {
			names = append(names, name)
		}
	}
	if len(leaves) == 0 {
		return nil
	}
	table.Name, table.ofLists = strings.Join(names, ", "), t.boxes[leaves[0].box].kind == listKind
	leaves = slices.DeleteFunc(leaves, func(l leaf) bool { return (t.boxes[l.box].kind == listKind) != table.ofLists })
	table.dropConstantArguments()
	table.eachEntry(leaves, func(_ leaf, _ string, keys [3]string) {
		table.Slices.add(keys[0])
		table.Rows.add(keys[1])
		if !table.ofLists {
			table.Columns.add(keys[2])
		}
	})
	table.Slices.order()
	table.Rows.order()
	table.Columns.order()
	table.eachEntry(leaves, func(l leaf, key string, keys [3]string) {
		at := Place{table.Slices.positions[keys[0]], table.Rows.positions[keys[1]], table.Columns.positions[keys[2]]}
		if table.ofLists {
			at.Column, table.Columns.Len = wholeRow, max(table.Columns.Len, t.boxes[l.box].length)
		}
		table.holders[at] = append(table.holders[at], holder{cell{l.box, key}, l.since})
	})
	for _, l := range leaves {
		if table.leaves[l.box] == nil {
			table.steps = append(table.steps, t.boxes[l.box].writes...)
		}
		table.leaves[l.box] = append(table.leaves[l.box], l)
	}
	slices.Sort(table.steps)
	if len(roots) > 1 && len(names) == len(roots) && table.Slices.Len == 1 && table.Rows.Len == len(roots) {
		table.Rows.label = func(row int) string { return names[row] }
	}
	if table.Columns.Len == 0 {
		return nil
	}
	return table
}

func (t *Trace) nameOf(number int) string {
	b := t.boxes[number]
	if len(b.names) > 0 {
		return b.names[0]
	}
	return cmp.Or(b.name, "[…]")
}

// collect adds the leaves of a box. Where only the outer list is written to, those in it are its values.
func (t *Trace) collect(l leaf, leaves []leaf) []leaf {
	b := t.boxes[l.box]
	nested := b.hasWrites && len(b.writes) == 0 || slices.ContainsFunc(b.children[:min(len(b.children), 1000)], func(c child) bool { return t.boxes[c.box].hasWrites })
	if len(b.children) == 0 || len(l.keys) >= mostDepth || !nested && b.hasWrites {
		return append(leaves, l)
	}
	for _, c := range b.children {
		first, _ := index(c.key)
		for i := 0; i < c.cells && len(leaves) < mostLeaves; i++ {
			if i > 0 {
				c.key = itoa(first + i)
			}
			keys := append(slices.Clone(l.keys), strings.Split(c.key, partMark)...)
			leaves = t.collect(leaf{c.box, max(l.since, c.since), keys}, leaves)
		}
		if len(leaves) >= mostLeaves {
			break
		}
	}
	return leaves
}

// eachEntry visits each list of a table, or each key of its dictionaries, with its slice, row and column.
func (table *Table) eachEntry(leaves []leaf, visit func(l leaf, key string, keys [3]string)) {
	left := 2 * mostLeaves
	for _, l := range leaves {
		keys := table.trace.boxes[l.box].keys
		if table.ofLists {
			keys = []string{""}
		}
		for _, key := range keys[:min(len(keys), left)] {
			visit(l, key, table.axisKeys(l, key))
			left--
		}
	}
}

// axisKeys gives the last part of a cell's keys to the column, the one before to the row, and the rest to the slice.
func (table *Table) axisKeys(l leaf, key string) [3]string {
	parts := append([]string{"", ""}, l.keys...)
	for i, part := range strings.Split(key, partMark) {
		if i >= len(table.constant) || !table.constant[i] {
			parts = append(parts, part)
		}
	}
	n := len(parts)
	if n == 2 {
		return [3]string{}
	}
	return [3]string{strings.Join(parts[2:max(n-2, 2)], ", "), parts[n-2], parts[n-1]}
}

// dropConstantArguments keeps an argument that never changes, such as a memo, from becoming an axis.
func (table *Table) dropConstantArguments() {
	keys := table.trace.boxes[table.roots[0]].keys
	if !table.IsCalls() || len(keys) < 2 {
		return
	}
	first := strings.Split(keys[0], partMark)
	table.constant = slices.Repeat([]bool{true}, len(first))
	for _, key := range keys {
		for i, part := range strings.SplitN(key, partMark, len(first)) {
			table.constant[i] = table.constant[i] && part == first[i]
		}
	}
}
