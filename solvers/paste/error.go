package paste

import "strconv"

// Cause is why a text, or one case in it, was refused.
type Cause string

// The causes. Each comment names the fields of Error that it sets, beside Line and Column.
const (
	NoCase       Cause = "no case"
	TooLarge     Cause = "text too large" // Limit, in bytes
	BadEncoding  Cause = "bad encoding"
	BadCharacter Cause = "bad character" // Text, the character; Want, what belongs there

	Tab            Cause = "tab"
	RowCount       Cause = "not five rows" // Count
	StarBetween    Cause = "star between glyphs"
	AmbiguousShift Cause = "ambiguous shift" // Text, the possible codes with ", " between
	TooManyGlyphs  Cause = "too many glyphs" // Count, Limit
	BadCells       Cause = "bad cells"       // Text

	Zero           Cause = "zero"
	Negative       Cause = "negative number" // Text
	Fraction       Cause = "fraction"        // Text
	AmbiguousPoint Cause = "ambiguous point" // Text
	AmbiguousComma Cause = "ambiguous comma" // Text
	Exponent       Cause = "exponent"        // Text
	NumberTooBig   Cause = "number too big"  // Limit
	SecondNumber   Cause = "second number"   // Text
	SpaceInside    Cause = "space inside"
	TooManyDigits  Cause = "too many digits"  // Count, Limit
	TooManyLetters Cause = "too many letters" // Count, Limit
)

// Alphabet is the kind of character that belongs in a place.
type Alphabet int

// The alphabets.
const (
	Digits Alphabet = iota
	DigitsOrQuestionMarks
	StarsOrSpaces
	Letters
)

// Error is the one error of every puzzle's reader.
type Error struct {
	Cause Cause
	// Line and Column count from 1, in characters of the text as the user gave it. They are 0
	// where the whole text, or the whole line, is at fault.
	Line, Column int
	Text         string
	Want         Alphabet
	Count        int
	Limit        uint64
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return string(e.Cause)
	}
	return strconv.Itoa(e.Line) + ":" + strconv.Itoa(e.Column) + ": " + string(e.Cause)
}

// Kind is the repair or the doubt that a notice reports.
type Kind string

// The kinds. Each comment names the fields of Notice that it sets.
const (
	SkippedTitle   Kind = "skipped title"   // Line and Text of the first, Count of all
	Joined         Kind = "joined"          // Count, the pieces
	Shifted        Kind = "shifted"         // Text, the code that was read
	AlsoFits       Kind = "also fits"       // Text, the other possible codes with ", " between
	OtherAlignment Kind = "other alignment" // Text, the code that it would give
	MaybeDamaged   Kind = "maybe damaged"   // Count, the first broken glyph, from 1
	AfterEnd       Kind = "after end"       // Line, where the ignored text starts
)

// Notice tells of a text that was read, though not quite as it stood.
type Notice struct {
	Kind  Kind
	Line  int
	Count int
	Text  string
}
