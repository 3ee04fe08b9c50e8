package rule

import (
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
	// Example is the input that the learner already knows. Goal says what the rule should make of it.
	Example string
	Goal    say.Text
	// Inputs are all that Test it tries, the smallest first. Tried names them, and Traps are a few
	// of them that catch common slips.
	Inputs, Traps []string
	Tried         say.Text
	// InputPrefix goes before an input in a sentence, as "n = " does.
	InputPrefix string

	Want    func(input string) string
	Answer  func(f Filling, input string) string
	Explain func(f Filling, input string) Run
}

// Line is a line of a rule, with "_" for each blank. Both languages have the blanks in the same order.
type Line struct {
	Class string
	Words say.Text
}

// Blank is a gap in a rule. Its options have "|" between them.
type Blank struct{ Name, Options say.Text }

// Filling is the chosen option of each blank, in English.
type Filling []string

// Number returns the number in a blank, or -1 if the option there is none.
func (f Filling) Number(blank int) int { return Number(f[blank]) }

// read returns nil unless the text fills every blank.
func (r *Rule) read(written string) (f Filling) {
	if len(written) != len(r.Blanks) {
		return nil
	}
	for i, blank := range r.Blanks {
		options, index := strings.Split(blank.Options.EN, "|"), Number(written[i:i+1])
		if index < 0 || index >= len(options) {
			return nil
		}
		f = append(f, options[index])
	}
	return f
}

// fits reports whether the text leaves each blank empty, or fills it with one of its options.
func (r *Rule) fits(written string) bool { return r.read(strings.ReplaceAll(written, "-", "0")) != nil }

func (r *Rule) unfilled() string { return strings.Repeat("-", len(r.Blanks)) }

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
	menu := ui.El("select", "rule-blank", ui.Option("-", ui.Text("?")))
	for i, words := range split(r.Blanks[blank].Options, "|") {
		menu.Add(ui.Option(say.N(i), ui.Say(words)))
	}
	return menu.Field(id, chosen, func(option string) { fill(blank, option) }).
		ClassIf(chosen == "-", "empty").Label(r.Blanks[blank].Name).Test(id)
}

func split(text say.Text, separator string) (parts []say.Text) {
	korean := strings.Split(text.KO, separator)
	for i, english := range strings.Split(text.EN, separator) {
		parts = append(parts, say.Text{EN: english, KO: korean[i]})
	}
	return parts
}
