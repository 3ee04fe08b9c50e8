package results

import (
	"slices"
	"strings"
	"unicode"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/solvers/paste"
)

// name is what a student is called, without its case, spaces, punctuation and leading zeros.
type name struct {
	number  string // the numbers in it, each followed by a full stop
	letters string // the words, joined
	sorted  string // the words in alphabetical order, since the family name may come first or last
	order   string // sorts 9 before 10
}

func parseName(text string) name {
	var n name
	var words []string
	// In Korean "2학년 3반 7번" is number 7 of class 2-3, and the class says nothing of who it is.
	all, isClass := append(wordsOf(text), ""), func(word string) bool { return word == "학년" || word == "반" }
	for i, word := range all[:len(all)-1] {
		if isDigit(rune(word[0])) {
			word = strings.TrimLeft(word, "0")
			if n.order += strings.Repeat("0", max(handin.MaxName-len(word), 0)); !isClass(all[i+1]) {
				n.number += word + "."
			}
		} else if !isClass(word) && word != "번" {
			words = append(words, word)
		}
		n.order += word
	}
	if n.number == "" && words == nil { // Such a name, as one of symbols, is like none but itself.
		words = []string{text}
	}
	n.letters = strings.Join(words, "")
	slices.Sort(words)
	n.sorted = strings.Join(words, " ")
	return n
}

// matches reports whether two names may be one student's: they have a number or words in common,
// and differ in neither. So "7 Kim" matches "07" and "kim", and does not match "8 Kim".
func (n name) matches(other name) bool {
	numbered, worded := n.number != "" && other.number != "", n.letters != "" && other.letters != ""
	sameWords := n.letters == other.letters || n.sorted == other.sorted
	return (numbered || worded) && (!numbered || n.number == other.number) && (!worded || sameWords)
}

// wordsOf returns a text's runs of digits and of letters, in lower case.
func wordsOf(text string) []string {
	spaced := []rune{' '}
	for _, r := range strings.ToLower(paste.Plain(text)) {
		if !unicode.In(r, unicode.L, unicode.M, unicode.N) {
			r = ' '
		}
		// A Mac may write a Korean syllable as its two or three letters, which Unicode joins by these sums.
		switch last := &spaced[len(spaced)-1]; {
		case 'ᄀ' <= *last && *last <= 'ᄒ' && 'ᅡ' <= r && r <= 'ᅵ':
			*last = '가' + ((*last-'ᄀ')*21+r-'ᅡ')*28
		case '가' <= *last && *last <= '힣' && 'ᆨ' <= r && r <= 'ᇂ':
			*last += r - 'ᆨ' + 1
		case isDigit(r) != isDigit(*last):
			spaced = append(spaced, ' ', r)
		default:
			spaced = append(spaced, r)
		}
	}
	return strings.Fields(string(spaced))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
