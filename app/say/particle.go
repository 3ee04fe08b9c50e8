package say

import (
	"strings"
	"unicode/utf8"
)

// ending is the last sound of a word, which decides the particle after it. It is numbered as Unicode
// numbers the 28 ways in which a Hangul syllable can end.
type ending rune

const (
	vowel     ending = 0
	consonant ending = 1
	rieul     ending = 8 // ㄹ, a consonant that takes 로 as vowels do
)

func particle(before, afterConsonant, afterVowel string) string {
	end := endingOf(before)
	if end == vowel || end == rieul && strings.HasPrefix(afterConsonant, "으") {
		return afterVowel
	}
	return afterConsonant
}

func endingOf(text string) ending {
	// A particle agrees with the word before a bracketed aside: A(1)는.
	if open := strings.LastIndex(text, "("); open > 0 && text[open-1] != ' ' && strings.HasSuffix(text, ")") {
		text = text[:open]
	}
	text = strings.TrimRight(text, " )]}\"'’”!")
	last, _ := utf8.DecodeLastRuneInString(text)
	switch {
	case last >= '가' && last <= '힣':
		return ending(last-'가') % 28
	case last == '0':
		return zeroEnding(text)
	case strings.ContainsRune("178LRlr", last):
		return rieul
	case strings.ContainsRune("36MNmn", last):
		return consonant
	}
	return vowel
}

// zeroEnding reads a round number by its last unit. 영, 십, 백, 천, 만, 억 and 경 end in a consonant;
// only 조, 10¹² to 10¹⁵, does not.
func zeroEnding(number string) ending {
	number = strings.ReplaceAll(number, ",", "")
	lead := strings.TrimRight(number, "0")
	zeros := len(number) - len(lead)
	if zeros >= 12 && zeros <= 15 && strings.TrimRight(lead, "123456789") != lead {
		return vowel
	}
	return consonant
}
