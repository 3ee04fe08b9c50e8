// Package explain turns the readers' errors and notices into sentences, for the page and the
// command line alike.
package explain

import (
	"cmp"
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/paste"
)

// quoteLimit is the most characters of the user's text that a sentence repeats.
const quoteLimit = 32

// Error says where an input is wrong and why.
func Error(err error) say.Text {
	var e *paste.Error
	if !errors.As(err, &e) {
		return say.Text{EN: "The input could not be read: {0}", KO: "입력을 읽지 못했습니다: {0}"}.With(err.Error())
	}
	return say.Join(place(e), cause(e))
}

func place(e *paste.Error) say.Text {
	switch {
	case e.Line == 0:
		return say.Text{}
	case e.Column == 0:
		return say.Text{EN: "Line {0}:", KO: "{0}번째 줄:"}.With(say.N(e.Line))
	}
	return say.Text{EN: "Line {0}, column {1}:", KO: "{0}번째 줄 {1}번째 글자:"}.With(say.N(e.Line), say.N(e.Column))
}

func cause(e *paste.Error) say.Text {
	switch e.Cause {
	case paste.TooLarge:
		return say.Text{
			EN: "The text is larger than the limit of {0} MiB.",
			KO: "입력이 한도인 {0} MiB보다 큽니다.",
		}.With(say.N(e.Limit >> 20))
	case paste.BadCharacter:
		return badCharacter[e.Want].With(visible(e.Text))
	case paste.NumberTooBig:
		return say.Text{
			EN: "n is too large. It must be below 2⁶⁴, so at most {0}.",
			KO: "n이 한도를 넘습니다. 2⁶⁴보다 작은 수, 즉 {0} 이하여야 합니다.",
		}.With(say.N(e.Limit))
	}
	return cmp.Or(causes[e.Cause], say.Same(string(e.Cause))).With(say.Short(e.Text, quoteLimit), say.Grouped(e.Count), say.Grouped(e.Limit))
}

// visible quotes a character, and adds its code point where it may look like another or like nothing.
func visible(character string) string {
	r, _ := utf8.DecodeRuneInString(character)
	point := fmt.Sprintf("%U", r)
	switch {
	case !unicode.IsGraphic(r):
		return point
	case r < utf8.RuneSelf || r >= '가' && r <= '힣':
		return "“" + character + "”"
	}
	return "“" + character + "” (" + point + ")"
}

var badCharacter = [...]say.Text{
	paste.Digits: {
		EN: "{0} is not a digit.",
		KO: "숫자가 아닌 글자가 있습니다: {0}",
	},
	paste.DigitsOrQuestionMarks: {
		EN: "{0} is not a digit. Type digits, and ? for a broken glyph.",
		KO: "숫자가 아닌 글자가 있습니다: {0}. 숫자를 쓰고, 깨진 자리는 ?로 쓰세요.",
	},
	paste.StarsOrSpaces: {
		EN: "{0} is neither a star nor a space.",
		KO: "별(*)도 공백도 아닌 글자가 있습니다: {0}",
	},
	paste.Letters: {
		EN: "{0} is not a letter from A to Z.",
		KO: "A부터 Z까지의 알파벳이 아닌 글자가 있습니다: {0}",
	},
}

// In causes, {0} is the error's text, {1} its count and {2} its limit.
var causes = map[paste.Cause]say.Text{
	paste.NoCase: {
		EN: "There is no input to solve.",
		KO: "풀어야 할 입력이 없습니다.",
	},
	paste.BadEncoding: {
		EN: "This is neither UTF-8 nor UTF-16 with a byte-order mark. Save the file as UTF-8.",
		KO: "UTF-8도, BOM이 있는 UTF-16도 아닙니다. 파일을 UTF-8로 저장하세요.",
	},
	paste.Tab: {
		EN: "A tab could stand for any number of spaces. Replace it with spaces.",
		KO: "탭은 공백 몇 칸인지 알 수 없습니다. 공백으로 바꾸세요.",
	},
	paste.RowCount: {
		EN: "A display has 5 rows of stars, but this text has {1}.",
		KO: "별 텍스트는 5줄이어야 하는데 {1}줄입니다.",
	},
	paste.StarBetween: {
		EN: "There is a star between two glyphs, in a column that must be blank.",
		KO: "자리와 자리 사이의 열은 비어 있어야 하는데 별이 있습니다.",
	},
	paste.AmbiguousShift: {
		EN: "The rows have lost their alignment, and could show any of {0}. Paste them again with their leading spaces.",
		KO: "줄이 어긋나서 {0} 중 어느 것인지 알 수 없습니다. 줄 앞의 공백까지 다시 붙여 넣으세요.",
	},
	paste.TooManyGlyphs: {
		EN: "There are {1} glyphs, and the limit is {2}.",
		KO: "입력이 {1}자리입니다. {2}자리까지만 됩니다.",
	},
	paste.BadCells: {
		EN: "“{0}” is not a glyph. Write each in hex from 0000 to 7fff, with dots between them.",
		KO: "숫자 모양으로 읽을 수 없는 값입니다: “{0}”. 0000부터 7fff까지의 16진수를 점으로 구분해 쓰세요.",
	},
	paste.Zero: {
		EN: "n must be at least 1.",
		KO: "n은 1 이상이어야 합니다.",
	},
	paste.Negative: {
		EN: "{0} has a minus sign. n must be at least 1.",
		KO: "{0}에 음수 부호가 있습니다. n은 1 이상이어야 합니다.",
	},
	paste.Fraction: {
		EN: "{0} is not a whole number. If the point marks thousands, leave it out.",
		KO: "{0}{은/는} 정수가 아닙니다. 점이 천 단위 구분이라면 빼고 쓰세요.",
	},
	paste.AmbiguousPoint: {
		EN: "Does the point in {0} mark decimals or thousands? Write the number without it.",
		KO: "{0}의 점이 소수점인지 천 단위 구분인지 알 수 없습니다. 점 없이 쓰세요.",
	},
	paste.AmbiguousComma: {
		EN: "Is “{0}” one number or two? Write numbers without commas.",
		KO: "“{0}”의 쉼표 때문에 수가 하나인지 둘인지 알 수 없습니다. 쉼표 없이 쓰세요.",
	},
	paste.Exponent: {
		EN: "{0} has an exponent, and may have been rounded. Write out all its digits.",
		KO: "{0}{은/는} 지수 표기라서 반올림된 값일 수 있습니다. 모든 자리를 그대로 쓰세요.",
	},
	paste.SecondNumber: {
		EN: "A second number starts here. This field takes one n; Expected output, under My code, takes many.",
		KO: "여기서 두 번째 수가 시작됩니다. 이 칸에는 n을 하나만 쓰고, 여러 개는 ‘내 코드’의 ‘정답 출력’에 넣으세요.",
	},
	paste.SpaceInside: {
		EN: "A space splits this line. Is it one code or two? Write one code per line, without spaces.",
		KO: "줄 중간에 공백이 있어 암호가 하나인지 둘인지 알 수 없습니다. 한 줄에 하나씩 공백 없이 쓰세요.",
	},
	paste.TooManyDigits: {
		EN: "The code has {1} digits, and the limit is {2}.",
		KO: "암호가 {1}자리입니다. {2}자리까지만 됩니다.",
	},
	paste.TooManyLetters: {
		EN: "The word has {1} letters, and the limit is {2}.",
		KO: "단어가 {1}글자입니다. {2}글자까지만 됩니다.",
	},
}
