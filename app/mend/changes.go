package mend

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/digitlab/digitlab/app/order"
)

// Change is a small edit within one line.
type Change struct {
	Line     int
	from, to int // the bytes of the source that it replaces
	text     string
	rank     rank
}

// rank is how late a change is tried. The commonest slips come first.
type rank int

const (
	likely rank = iota
	possible
	rare
	farFetched
	offThePath // is added for a line that the failing run did not use
)

// Apply returns the source with the change made.
func (c Change) Apply(source string) string { return source[:c.from] + c.text + source[c.to:] }

// Parts cuts the changed line into what stays at its start, what goes, what comes, and what stays at its end.
func (c Change) Parts(source string) (head, old, replacement, tail string) {
	head = strings.TrimLeft(source[strings.LastIndexByte(source[:c.from], '\n')+1:c.from], " \t")
	tail, _, _ = strings.Cut(source[c.to:], "\n")
	return head, source[c.from:c.to], c.text, tail
}

// swaps lists what may stand in for a token. The first is likely, and the others are possible.
var swaps = map[string]string{
	"<": "<= > >= !=", "<=": "< >= > ==", ">": ">= < <= !=", ">=": "> <= < ==", "==": "!= <= >=", "!=": "== < >",
	"and": "or", "or": "and", "True": "False", "False": "True", "max": "min", "min": "max",
	"break": "continue", "continue": "break", "elif": "if", "strip": "rstrip",
	"+": "- *", "-": "+", "*": "+ % // **", "/": "//", "//": "% *", "%": "// *", "^": "**",
	"=": "+=", "+=": "= -= %= *=", "-=": "+=", "*=": "+= %=", "%=": "//=",
}

// moduli are those that judges most often ask for.
var moduli = []string{"1000000", "1000000007", "10007"}

// changes lists the edits to try, likeliest first. Used holds the lines that the failing run reached, if known.
func changes(source string, used []int) []Change {
	e := editing{source: source, tokens: scan(source)}
	for e.at = range e.tokens {
		e.swapToken()
		e.shiftIndex()
		e.mendReading()
		e.mendModulus()
	}
	for i, c := range e.changes {
		if used != nil && !slices.Contains(used, c.Line) {
			e.changes[i].rank += offThePath
		}
	}
	order.By(e.changes, func(a, b Change) int { return cmp.Compare(a.rank, b.rank) })
	return e.changes
}

// editing walks through a program's tokens and gathers the changes at each.
type editing struct {
	source  string
	tokens  []token
	at      int
	changes []Change
}

// near returns the token so far from the current one, or an empty token if that is on another line.
func (e *editing) near(offset int) token {
	if i := e.at + offset; i >= 0 && i < len(e.tokens) && e.tokens[i].line == e.tokens[e.at].line {
		return e.tokens[i]
	}
	return token{}
}

func (e *editing) add(r rank, from, to int, texts ...string) {
	for _, text := range texts {
		c := Change{e.near(0).line, from, to, text, r}
		tried := slices.ContainsFunc(e.changes[max(len(e.changes)-50, 0):], func(old Change) bool { old.rank = r; return old == c })
		if old := e.source[from:to]; text != old && !tried && !strings.Contains(old+text, "\n") {
			e.changes = append(e.changes, c)
		}
	}
}

func (e *editing) swapToken() {
	t := e.near(0)
	replace := func(r rank, texts ...string) { e.add(r, t.start, t.end(), texts...) }
	n, err := strconv.Atoi(strings.ReplaceAll(t.text, "_", ""))
	switch others := strings.Fields(swaps[t.text]); {
	case len(others) > 0:
		replace(likely, others[0])
		replace(possible, others[1:]...)
	case t.text == "not" && e.near(1).text != "":
		e.add(likely, t.start, e.near(1).start, "")
	case err == nil && n >= 1000:
		replace(likely, moduli...)
		replace(possible, strconv.Itoa(n+1), strconv.Itoa(n-1), strconv.Itoa(n*10), strconv.Itoa(n/10))
	case err == nil:
		if sign := e.near(-1).text; n == 1 && (sign == "+" || sign == "-") && e.near(-2).endsValue() {
			e.add(likely, e.near(-2).end(), t.end(), "")
		}
		replace(likely, strconv.Itoa(n+1), strconv.Itoa(n-1))
		if n <= 12 {
			replace(rare, strings.Fields("0 1 2 3 4 5 6 7 8 9 10")...)
		}
	case t.text[0] == '"' || t.text[0] == '\'':
		e.swapString(t)
	case e.isVariable(t):
		for _, other := range e.tokens[max(e.at-20, 0):min(e.at+20, len(e.tokens))] {
			if e.isVariable(other) {
				replace(farFetched, other.text)
			}
		}
	}
}

// swapString tries a quoted number's neighbours, one other cell of a picture, and the program's other short strings.
func (e *editing) swapString(t token) {
	quote, inside := t.text[:1], strings.Trim(t.text, t.text[:1])
	if n, err := strconv.Atoi(inside); err == nil {
		e.add(likely, t.start, t.end(), quote+strconv.Itoa(n+1)+quote, quote+strconv.Itoa(max(n-1, 0))+quote)
		return
	}
	if len(inside) >= 3 && strings.Trim(inside, "* ") == "" {
		for i, cell := range inside {
			e.add(rare, t.start, t.end(), quote+inside[:i]+string('*'+' '-cell)+inside[i+1:]+quote)
		}
		return
	}
	for _, other := range e.tokens {
		if other.text[0] == t.text[0] && len(other.text) == len(t.text) {
			e.add(possible, t.start, t.end(), other.text)
		}
	}
}

func (e *editing) isVariable(t token) bool {
	return t.isWord() && len(t.text) <= 8 && (strings.Contains(e.source, t.text+" = ") || strings.Contains(e.source, "for "+t.text+" "))
}

// shiftIndex moves by one whatever ends an index, a slice, an argument or a condition, unless that is a number.
func (e *editing) shiftIndex() {
	if before := e.near(-1); strings.Contains("]:,)", e.near(0).text) && before.endsValue() && !unicode.IsDigit(rune(before.text[0])) {
		e.add(possible, before.end(), before.end(), " - 1", " + 1")
	}
}

// mendReading adds a strip that is missing after a read, or takes one away.
func (e *editing) mendReading() {
	if e.near(1).text != "(" || e.near(2).text != ")" {
		return
	}
	switch end := e.near(2).end(); e.near(0).text {
	case "input", "readline", "read":
		e.add(likely, end, end, ".strip()")
	case "strip", "rstrip":
		if dot := e.near(-1); dot.text == "." {
			e.add(possible, dot.start, end, "", `.rstrip("\n")`)
		}
	}
}

// mendModulus takes the remainder of what a line prints, if that is the line's one call.
func (e *editing) mendModulus() {
	if e.near(0).text != "print" || e.near(1).text != "(" {
		return
	}
	last := 1
	for e.near(last+1).text != "" {
		last++
	}
	for _, modulus := range moduli {
		e.add(likely, e.near(last).start, e.near(last).start, " % "+modulus)
	}
}
