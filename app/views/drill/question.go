package drill

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Every view that asks a question uses these words.
var (
	CheckWord = say.Text{EN: "Check", KO: "확인"}
	NextWord  = say.Text{EN: "Next", KO: "다음"}
	HintWord  = say.Text{EN: "Hint", KO: "힌트"}
	ShowWord  = say.Text{EN: "Show me", KO: "답 보기"}
	RightWord = say.Text{EN: "<good>Right.</>", KO: "<good>맞았습니다.</>"}
	WrongWord = say.Text{EN: "<bad>Not quite.</>", KO: "<bad>틀렸습니다.</>"}
)

// Action is an ordinary Button with a page hook.
func Action(hook string, words say.Text, pressed func()) *ui.Node {
	return Button("button", pressed, ui.Say(words)).Test(hook)
}

// Field edits a text. Its id is its page hook too.
func Field(id string, typed *string) *ui.Node {
	return ui.Input("field").Field(id, *typed, func(text string) { *typed = text }).Test(id).Attr("enterkeyhint", "go")
}

// NumberField is a Field for which a phone shows its keypad.
func NumberField(id string, typed *string) *ui.Node {
	return Field(id, typed).Attr("inputmode", "numeric")
}

// ReadNumber returns a typed whole number in plain digits, or what is wrong with it.
func ReadNumber(text string, mostDigits int) (number string, fault say.Text) {
	text = strings.TrimSpace(paste.Plain(text))
	digits, wellFormed := paste.WholeNumber(text)
	switch {
	case text == "":
		return "", say.Text{EN: "Type a number first.", KO: "답을 먼저 입력하세요."}
	case !wellFormed:
		return "", say.Text{
			EN: "“{0}” is not a whole number of 0 or more. Type digits only.",
			KO: "“{0}”{은/는} 0 이상의 정수가 아닙니다. 숫자만 입력하세요.",
		}.With(say.Short(text, 16))
	case len(digits) > mostDigits:
		return "", say.Text{EN: "No answer here has more than {0} digits.", KO: "답은 {0}자리를 넘지 않습니다."}.With(say.N(mostDigits))
	}
	return digits, say.Text{}
}
