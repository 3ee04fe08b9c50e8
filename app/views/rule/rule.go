package rule

import (
	"iter"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Rule is an algorithm with blanks. It is judged by its answers alone, so every right way to fill it passes.
type Rule struct {
	Lines  []Line
	Blanks []Blank
	// Shown is the rule that Show me fills in. A filled-in rule is written as the index of each
	// blank's option, with "-" for an empty blank.
	Shown string
	// Example is the input that the learner already knows.
	Example string
	// Inputs gives all that Test it tries, the smallest first. Tried names them, and Traps are a few
	// of them that catch common slips.
	Inputs iter.Seq[string]
	Tried  say.Text
	Traps  []string
	// Naming is how an input is spoken of, such as "n = {0}".
	Naming string

	Want func(input string) string
	Run  func(f Filling, input string) string
	// Explain finds where a rule that gives a wrong answer goes astray.
	Explain func(f Filling, input string) say.Text
	// Picture draws a run. Without a filling, it draws only the input.
	Picture func(f Filling, input string) *ui.Node
}

// Line is a line of a rule, with "_" for each blank. Both languages have the blanks in the same order.
type Line struct {
	Class string
	Words say.Text
}

// Blank is a gap in a rule. Its options have "|" between them.
type Blank struct{ Name, Options say.Text }

// Filling is the chosen option of each blank.
type Filling []Option

// Option is one way to fill a blank.
type Option struct {
	Index  int
	Number int // -1 unless the option is a number
	Words  say.Text
}

func split(text say.Text, separator string) []say.Text {
	korean := strings.Split(text.KO, separator)
	parts := make([]say.Text, len(korean))
	for i, english := range strings.Split(text.EN, separator) {
		parts[i] = say.Text{EN: english, KO: korean[i]}
	}
	return parts
}

// read returns nil unless the text fills every blank.
func (r *Rule) read(written string) Filling {
	if len(written) != len(r.Blanks) {
		return nil
	}
	f := make(Filling, len(written))
	for i, blank := range r.Blanks {
		options, index := split(blank.Options, "|"), Number(written[i:i+1])
		if index < 0 || index >= len(options) {
			return nil
		}
		f[i] = Option{index, Number(options[index].EN), options[index]}
	}
	return f
}

// tidy empties each blank that the text does not fill with one of its options.
func (r *Rule) tidy(written string) string {
	kept := []byte(strings.Repeat("-", len(r.Blanks)))
	for i := range min(len(kept), len(written)) {
		if index := Number(written[i : i+1]); index >= 0 && index < len(split(r.Blanks[i].Options, "|")) {
			kept[i] = written[i]
		}
	}
	return string(kept)
}

func (r *Rule) fails(f Filling, input string) bool { return r.Run(f, input) != r.Want(input) }

// counterexample returns the smallest input that a filled-in rule gets wrong, or "" if there is none.
func (r *Rule) counterexample(written string) string {
	f := r.read(written)
	for input := range r.Inputs {
		if r.fails(f, input) {
			return input
		}
	}
	return ""
}

func (r *Rule) name(input string) string { return strings.Replace(r.Naming, "{0}", input, 1) }

// editor draws the rule with a menu in each blank.
func (r *Rule) editor(written string, fill func(blank int, option string)) *ui.Node {
	lines, blank := ui.Div("rule-editor").Group(say.Text{EN: "Your rule", KO: "내 규칙"}), 0
	for _, line := range r.Lines {
		row := ui.Div("rule-line " + line.Class)
		for i, words := range split(line.Words, "_") {
			if i > 0 {
				row.Add(r.menu(blank, written[blank:blank+1], fill))
				blank++
			}
			row.Add(ui.Span("", ui.Say(words)))
		}
		lines.Add(row)
	}
	return lines
}

func (r *Rule) menu(blank int, chosen string, fill func(blank int, option string)) *ui.Node {
	id := "rule-blank-" + say.N(blank)
	menu := ui.El("select", "rule-blank", ui.El("option", "", ui.Text("?")).Attr("value", "-"))
	for i, words := range split(r.Blanks[blank].Options, "|") {
		menu.Add(ui.El("option", "", ui.Say(words)).Attr("value", say.N(i)))
	}
	return menu.Field(id, chosen, func(option string) { fill(blank, option) }).
		ClassIf(chosen == "-", "empty").Label(r.Blanks[blank].Name).Test(id)
}
