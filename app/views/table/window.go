package table

import (
	"strconv"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/ui"
)

// The picture's measures, in its own units, which are about a pixel each.
const (
	cellHeight   = 44.0
	gap          = 12.0
	letterWidth  = 12.0 // of a cell's value
	headingWidth = 9.0  // of a letter of a heading
	mostLetters  = 64
	mostHeading  = 12
)

// window is the part of a table that is drawn, and where each of its cells goes.
type window struct {
	table         *trace.Table
	narrow        bool
	corner        trace.Place
	rows, columns int
	downwards     bool // a single row of long values is drawn as a column

	cellWidth, left, top float64
	width, height        float64
	rowLabels            float64 // is where the labels of the rows end
}

func newWindow(table *trace.Table, narrow bool) window {
	if table.Columns.Len == 0 {
		return window{}
	}
	letters, rowKeys, rowLabels, columnLabels := measure(table)
	v := window{table: table, narrow: narrow, downwards: table.Rows.Len == 1 && letters > 12, top: 30}
	if v.downwards {
		rowKeys, rowLabels, columnLabels = length(table.Columns.Key(table.Columns.Len-1)), columnLabels, 0
	}
	// The room is what a table may take before its text is too small. One that nearly fits is drawn whole.
	room, leastWidth, leastCell, mostRows := 920.0, 520.0, 54.0, 8
	if narrow {
		room, leastWidth, leastCell, mostRows = 490, 320, 44, 6
	}
	v.cellWidth = max(leastCell, float64(letters)*letterWidth+14, float64(columnLabels)*headingWidth)
	v.rowLabels = float64(min(rowLabels, mostHeading)) * (headingWidth + 2)
	name := length(table.Name)
	if table.Slices.Len > 1 {
		name += length(table.Slices.Key(table.Slices.Len-1)) + 4
	}
	v.left = max(v.rowLabels+float64(min(rowKeys, mostHeading))*(headingWidth+1)+26, float64(min(name, 9))*letterWidth+10)
	if columnLabels > 0 {
		v.top += 24
	}
	across, down := table.Columns.Len, table.Rows.Len
	if v.downwards {
		across, down = down, across
	}
	if v.left+float64(across)*(v.cellWidth+gap) > room || down > mostRows {
		across, down = min(across, max(int((min(room, 750)-v.left)/(v.cellWidth+gap)), 1)), min(down, 6)
	}
	if v.rows, v.columns = down, across; v.downwards {
		v.rows, v.columns = across, down
	}
	v.width, v.height = v.left+float64(across)*(v.cellWidth+gap), v.top+float64(down)*(cellHeight+gap)
	if down == 1 && !v.downwards {
		v.height += arcBend(v.width-v.left)/2 - gap
	}
	margin := max(leastWidth-v.width, 0) / 2
	v.left, v.rowLabels, v.width = v.left+margin, v.rowLabels+margin, v.width+2*margin
	return v
}

// measure returns about the longest of a table's values and headings, so that its cells keep one size.
func measure(table *trace.Table) (letters, rowKeys, rowLabels, columnLabels int) {
	const samples = 40
	end := table.At(table.Last())
	for i := range samples + 1 {
		row, column := i*(table.Rows.Len-1)/samples, i*(table.Columns.Len-1)/samples
		written := table.At(i * table.Last() / samples).Write
		letters = max(letters, length(written.Text), length(end.Cell(trace.Place{Row: row, Column: column}).Text), min(length(table.Columns.Key(column)), mostHeading)*3/4)
		rowKeys, rowLabels = max(rowKeys, length(table.Rows.Key(row))), max(rowLabels, length(table.Rows.Label(row)))
		columnLabels = max(columnLabels, min(length(table.Columns.Label(column)), mostHeading))
	}
	return min(letters, mostLetters), rowKeys, rowLabels, columnLabels
}

// arcBend is how far under a single row an arc of some width has its bend, which is twice its depth.
func arcBend(width float64) float64 { return min(60+width/4, 190) }

func length(text string) int { return utf8.RuneCountInString(text) }

func (v *window) holds(at trace.Place) bool {
	row, column := at.Row-v.corner.Row, at.Column-v.corner.Column
	return at.Slice == v.corner.Slice && row >= 0 && row < v.rows && column >= 0 && column < v.columns
}

func (v *window) centre(at trace.Place) (x, y float64) {
	across, down := at.Column-v.corner.Column, at.Row-v.corner.Row
	if v.downwards {
		across, down = down, across
	}
	return v.left + float64(across)*(v.cellWidth+gap) + v.cellWidth/2, v.top + float64(down)*(cellHeight+gap) + cellHeight/2
}

// follow moves the window to a value and as many of its origins as fit. It moves seldom, and then far.
func (v *window) follow(r *trace.Reason) {
	at := r.Place
	if !r.InTable {
		if len(r.Origins) == 0 {
			return
		}
		at = r.Origins[0].Place
	}
	low, high := at, at
	for _, o := range r.Origins {
		first := trace.Place{Row: min(low.Row, o.Place.Row), Column: min(low.Column, o.Place.Column)}
		last := trace.Place{Row: max(high.Row, o.Place.Row), Column: max(high.Column, o.Place.Column)}
		if o.Place.Slice == at.Slice && last.Row-first.Row < v.rows && last.Column-first.Column < v.columns {
			low, high = first, last
		}
	}
	v.corner = trace.Place{
		Slice:  at.Slice,
		Row:    reveal(v.corner.Row, v.rows, low.Row, high.Row, v.table.Rows.Len),
		Column: reveal(v.corner.Column, v.columns, low.Column, high.Column, v.table.Columns.Len),
	}
}

// reveal returns where a window on an axis must start to show a stretch of it.
func reveal(start, size, low, high, total int) int {
	if high >= start+size {
		start = low
	} else if low < start {
		start = high - size + 1
	}
	return max(min(start, total-size), 0)
}

func (v *window) drawSliders() []*ui.Node {
	return []*ui.Node{
		drawSlider("trace-slices", say.Text{EN: "Slice", KO: "층"}, &v.table.Slices, &v.corner.Slice, 1),
		drawSlider("trace-rows", say.Text{EN: "Rows", KO: "행"}, &v.table.Rows, &v.corner.Row, v.rows),
		drawSlider("trace-columns", say.Text{EN: "Columns", KO: "열"}, &v.table.Columns, &v.corner.Column, v.columns),
	}
}

func drawSlider(id string, name say.Text, axis *trace.Axis, start *int, size int) *ui.Node {
	last := axis.Len - size
	if last <= 0 {
		return nil
	}
	moveTo := func(position int) { *start = max(min(position, last), 0) }
	slid := func(text string) {
		position, _ := strconv.Atoi(text)
		moveTo(position)
	}
	return ui.Div("trace-slider", ui.Say(name),
		ui.Button("text-button", func() { moveTo(*start - size) }, ui.Icon(ui.Previous)).Tip(say.Text{EN: "Earlier", KO: "앞쪽"}).Disabled(*start == 0).Test(id+"-earlier"),
		ui.El("input", "").Attr("type", "range").Attr("min", "0").Attr("max", say.N(last)).Field(id, say.N(*start), slid).Label(name).Test(id),
		ui.Button("text-button", func() { moveTo(*start + size) }, ui.Icon(ui.Next)).Tip(say.Text{EN: "Later", KO: "뒤쪽"}).Disabled(*start == last).Test(id+"-later"),
	).Group(name)
}
