package decode

import (
	"math/big"
	"strings"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/paste"
)

// wordList pages through a code's words in dictionary order.
type wordList struct {
	code     string
	readings *decode.Readings
}

func (l *wordList) ofInput(p *explore.Context) explore.Scene {
	t := traceOf(p)
	switch {
	case t.DeadEnd > 0:
		scene, before, after := deadEndScene(t), t.Code[:t.DeadEnd-1], t.Code[t.DeadEnd:]
		scene.Picture = ui.Div("explore-blank", ui.El("p", "explore-big",
			ui.Text(say.Short(before, 7)), ui.Span("dead-digit", ui.Text("0")), ui.Span("soft", ui.Text(say.Short(after, 5)))))
		return scene
	case len(t.Code) > decode.JudgeMaxDigits:
		shorten := func() { p.Push(p.State().WithInput(inputOf(t.Code[:decode.JudgeMaxDigits]))) }
		return explore.Scene{
			Heading: say.Text{EN: "This code is too long to list its words", KO: "단어를 나열하기에는 암호가 너무 깁니다"},
			Picture: ui.Div("explore-blank", ui.P("explore-big soft", say.Same(say.Short(t.Code, 11))),
				ui.Button("button", shorten, ui.Say(say.Text{EN: "Use the first 5,000 digits", KO: "앞의 5,000자리만 쓰기"})).Test("shorten")),
			Words: say.Text{
				EN: "Words are listed for up to 5,000 digits, and this code has {0}.",
				KO: "단어 목록은 5,000자리까지만 보여 줍니다. 이 암호는 {0}자리입니다.",
			}.With(say.Grouped(len(t.Code))),
		}
	}
	picture, pager := l.page(p, t.Code, "", p.Fit(8, 6, 6))
	return explore.Scene{
		Heading: say.Text{EN: "Each way to cut the digits spells one word", KO: "숫자를 끊는 방법 하나가 단어 하나입니다"},
		Picture: picture, Actions: []*ui.Node{pager},
		Words: withAmount(say.Text{
			EN: "A letter takes <read>one digit</> or <second>two</>. That gives <b>{0}</> {0|word|words}{1}, here in dictionary order.",
			KO: "글자 하나는 <read>한 자리</> 또는 <second>두 자리</>입니다. 경우의 수는 <b>{0}</>{1}이고, 사전순으로 나열했습니다.",
		}, l.readings.Count().String()),
	}
}

const wordKey = "word"

func (l *wordList) ofWord(p *explore.Context) explore.Scene {
	typed := "BEAN"
	if p.State().Has(wordKey) {
		typed = p.State().Get(wordKey)
	}
	edit := func(text string) { p.Replace(p.State().Outside(link.Place).WithText(wordKey, text)) }
	field := ui.Input("field word-field").Field("word", typed, edit).Label(say.Text{EN: "A word", KO: "영어 단어"}).Test("word")
	entry := ui.Div("word-entry", field)
	scene := explore.Scene{
		Heading: say.Text{EN: "A code forgets where its letters end", KO: "암호에는 글자의 경계가 남지 않습니다"},
		Picture: ui.Div("own-word", entry),
		Words: say.Text{
			EN: "Type a word in the letters A to Z, and see which other words share its code.",
			KO: "영어 단어를 입력하면 암호가 같은 다른 단어를 보여 줍니다.",
		},
	}
	word, err := decode.ParseWord(typed)
	if err != nil {
		if strings.TrimSpace(typed) != "" {
			field.Attr("aria-invalid", "true")
			scene.Picture.Add(ui.Error(explain.Error(err)))
		}
		return scene
	}
	picture, pager := l.page(p, decode.Encode(word), word, p.Fit(6, 4, 4))
	entry.Add(ui.P("explore-formula", say.Same("→ "+say.Short(l.code, 25))).Test("word-code"))
	scene.Picture.Add(picture)
	watch := lab.Link(p, "button", p.Path(), inputOf(l.code).Merge(p.State().In(link.Option)), ui.Say(say.Text{EN: "Watch this code", KO: "풀이 과정 보기"}))
	scene.Actions = []*ui.Node{pager, watch.Test("explore-watch")}
	others := explore.Plus(l.readings.Count(), -1)
	scene.Words = withAmount(say.Text{
		EN: "<write>{2}</> shares its code with <b>{0}</> other {0|word|words}{1}. Type a word of your own.",
		KO: "<write>{2}</> 말고도 암호가 같은 단어가 <b>{0}</>개{1} 더 있습니다. 다른 단어도 입력해 보세요.",
	}, others.String(), say.Short(word, 17))
	if others.Sign() == 0 {
		scene.Words = say.Text{EN: "No other word has the code of <write>{0}</>.", KO: "이 암호로 만들 수 있는 단어는 <write>{0}</> 하나뿐입니다."}.With(say.Short(word, 17))
	}
	return scene
}

// page draws the rows that the link asks for, or else those around the marked word.
func (l *wordList) page(p *explore.Context, code, marked string, rows int) (picture, pager *ui.Node) {
	if l.code != code {
		l.code, l.readings = code, decode.NewReadings(code)
	}
	count, first := l.readings.Count(), explore.PageOf(l.readings.Rank(marked), rows)
	typed, fault := explore.Plus(first, 1).String(), say.Text{}
	if p.State().Has(explore.FromKey) {
		typed = p.State().Get(explore.FromKey)
		digits, _ := paste.WholeNumber(say.Short(typed, decode.JudgeMaxDigits))
		if asked, ok := new(big.Int).SetString(digits, 10); ok && asked.Sign() > 0 && asked.Cmp(count) <= 0 {
			first = explore.Plus(asked, -1)
		} else if typed != "" {
			fault = withAmount(say.Text{EN: "The words are numbered from 1 to {0}{1}.", KO: "단어 번호는 1부터 {0}{1}까지입니다."}, count.String())
		}
	}
	picture = l.sheet(p, first, rows, marked).Add(ui.Error(fault))
	if count.Cmp(big.NewInt(int64(rows))) <= 0 && !p.State().Has(explore.FromKey) {
		return picture, nil
	}
	field := ui.Input("field rank-field").Attr("inputmode", "numeric").AttrIf(!fault.IsZero(), "aria-invalid", "true").Test("from").
		Label(say.Text{EN: "Number of the first word shown", KO: "맨 위에 표시할 단어 번호"}).
		Field("from", typed, func(text string) { p.Replace(p.State().WithText(explore.FromKey, text)) })
	return picture, p.Pager(first, count, rows, field)
}
