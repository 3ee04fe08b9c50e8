package paste

import "strings"

// Case is one case of a judge's input.
type Case struct {
	Line int
	// Text is the case as a judge would give it, without a final newline. The puzzle's Parse reads
	// it. For a bad case it is what was typed.
	Text string
	Err  error
	// PastJudge reports a good case that the judge would never ask.
	PastJudge bool
	// Answer is the line to print: "error" for a bad case.
	Answer string
}

// Format is how a puzzle reads a judge's input.
type Format struct {
	// Next reads and answers one case, or reports that there is none left.
	Next func(*Scanner) (Case, bool)
	// Whole says that the text is a single case, so that Cases.Err reports a fault in it.
	Whole bool
	// End is the line that ends the input, if there is one.
	End string
}

// Cases reads a judge's input a case at a time.
type Cases struct {
	scanner *Scanner
	format  Format
	clean   strings.Builder
	done    bool
	err     error
}

// NewCases starts to read a text, which may be the bytes of a file.
func NewCases(text string, format Format) *Cases {
	scanner, err := NewScanner(text)
	return &Cases{scanner: scanner, format: format, err: err, done: err != nil}
}

// Next reads and answers the next case. After the last one, check Err.
func (c *Cases) Next() (Case, bool) {
	if c.done {
		return Case{}, false
	}
	next, ok := c.format.Next(c.scanner)
	switch {
	case !ok:
	case next.Err != nil && c.format.Whole:
		c.err = next.Err
	case c.format.End != "" && next.Text == c.format.End:
		if after, more := c.scanner.Line(); more {
			c.scanner.Notify(Notice{Kind: AfterEnd, Line: after.Line})
		}
	default:
		if next.Err != nil {
			next.Answer = "error"
		}
		c.clean.WriteString(next.Text + "\n")
		c.done = c.format.Whole
		return next, true
	}
	c.done = true
	if c.err == nil && c.clean.Len() == 0 {
		c.err = &Error{Cause: NoCase}
	}
	if c.err == nil && c.format.End != "" {
		c.clean.WriteString(c.format.End + "\n")
	}
	return Case{}, false
}

// Progress returns how much of the text has been read, from 0 to 1.
func (c *Cases) Progress() float64 {
	s := c.scanner
	if c.done || s.text == "" {
		return 1
	}
	return float64(s.offset-len(s.words.raw)) / float64(len(s.text))
}

// Err returns what is wrong with the text as a whole. Such a text has no cases.
func (c *Cases) Err() error { return c.err }

// Notices returns the notices about the text read so far.
func (c *Cases) Notices() []Notice { return c.scanner.Notices() }

// Clean returns the cases so far in the form that a judge would give. A bad case stays as it was
// typed, so the result is fit for a program only if no case had an Err.
func (c *Cases) Clean() string { return c.clean.String() }

// Repaired reports, after the last case, whether the text differs from its clean form by more than
// an encoding and the final newline.
func (c *Cases) Repaired() bool {
	return c.done && c.err == nil && strings.TrimSuffix(c.scanner.text, "\n") != strings.TrimSuffix(c.Clean(), "\n")
}
