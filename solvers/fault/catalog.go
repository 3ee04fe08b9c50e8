// Package fault compares wrong programs with a right one: where they part, the smallest input that
// tells them apart, and which of them behaves like a learner's own.
//
// An input is the text of one case as a judge gives it, without the final newline. Programs are
// defined only on inputs within the judge's limits, so each run takes a moment.
package fault

// Program is a model of a program. It returns even where the program would not.
type Program func(input string) Run

// Mistake is one way to go wrong.
type Mistake struct {
	ID string // as in links
	// Programs all make this mistake. The first is the one on show; the rest differ from it in
	// details that learners vary, and only a diagnosis uses them.
	Programs []Program
	// Stored is the smallest input that fails, where a search would keep the page waiting.
	Stored string
}

// Catalog is all that a puzzle knows of going wrong.
type Catalog struct {
	Letter   byte // starts the puzzle's result codes
	Right    Program
	Mistakes []Mistake
	// Small returns the smallest inputs: the shorter first, and then the lower.
	Small func() []string
	// Pack returns test files, each a list of inputs, smallest first. Result codes point into it and
	// into Tricky, so neither may change within a Version.
	Pack func() [][]string
	// Tricky are a dozen inputs that between them tell the mistakes apart, smallest first.
	Tricky [12]string
}

// Smallest returns the first input on which the mistake's program surely fails.
func (c *Catalog) Smallest(m Mistake) string {
	if m.Stored != "" {
		return m.Stored
	}
	for _, input := range c.Small() {
		if m.Programs[0](input).Fails(c.Right(input)) {
			return input
		}
	}
	return ""
}
