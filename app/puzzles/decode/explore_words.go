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
)

// wordList pages through a code's words in dictionary order.
type wordList struct {
	code     string
	readings *decode.Readings
}

func (l *wordList) open(code string) {
	if l.code != code {
		l.code, l.readings = code, decode.NewReadings(code)
	}
}

func (l *wordList) ofInput(p *explore.Context) explore.Scene {
	t := traceOf(p)
	switch {
	case t.DeadEnd > 0:
		dead := int(t.DeadEnd)
		return explore.Scene{Heading: deadEndHeading, Words: deadEndWords(t), Picture: ui.Div("explore-blank", ui.El("p", "explore-big",
			ui.Text(strings.Repeat("…", min(max(dead-6, 0), 1))+t.Code[max(dead-6, 0):dead-1]), ui.Span("dead-digit", ui.Text("0")),
			ui.Span("soft", ui.Text(t.Code[dead:min(dead+4, len(t.Code))]+strings.Repeat("…", min(max(len(t.Code)-dead-4, 0), 1))))))}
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
	l.open(t.Code)
	picture, pager := l.page(p, rowsOnShow(p), "")
	return explore.Scene{
		Heading: say.Text{EN: "Each way to cut the digits spells one word", KO: "숫자를 끊는 방법 하나가 단어 하나입니다"},
		Picture: picture, Actions: []*ui.Node{pager},
		Words: withAmount(say.Text{
			EN: "A letter takes <read>one digit</> or <second>two</>. That gives <b>{0}</> {0|word|words}{1}, here in dictionary order.",
			KO: "글자 하나는 <read>한 자리</> 또는 <second>두 자리</>입니다. 경우의 수는 <b>{0}</>{1}이고, 사전순으로 나열했습니다.",
		}, l.readings.Count().String()),
	}
}

var deadEndHeading = say.Text{EN: "One stray 0 leaves no word at all", KO: "읽을 수 없는 0이 있으면 답은 0입니다"}

func rowsOnShow(p *explore.Context) int64 {
	if p.Narrow() || p.Mode() == lab.Presenting {
		return 6
	}
	return 8
}

const wordKey = "word"

func (l *wordList) ofWord(p *explore.Context) explore.Scene {
	typed := "BEAN"
	if p.State().Has(wordKey) {
		typed = p.State().Get(wordKey)
	}
	edit := func(text string) {
		p.Replace(p.State().Outside(link.Place).WithText(wordKey, text))
	}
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
	l.open(decode.Encode(word))
	picture, pager := l.page(p, rowsOnShow(p)-2, word)
	entry.Add(ui.P("explore-formula", say.Same("→ "+say.Short(l.code, 25))).Test("word-code"))
	scene.Picture.Add(picture)
	scene.Actions = []*ui.Node{pager, watchCode(p, l.code)}
	count := l.readings.Count()
	scene.Words = withAmount(say.Text{
		EN: "<write>{2}</> shares its code with <b>{0}</> other {0|word|words}{1}. Type a word of your own.",
		KO: "<write>{2}</> 말고도 암호가 같은 단어가 <b>{0}</>개{1} 더 있습니다. 다른 단어도 입력해 보세요.",
	}, count.Sub(count, big.NewInt(1)).String(), say.Short(word, 17))
	if count.Sign() == 0 {
		scene.Words = say.Text{EN: "No other word has the code of <write>{0}</>.", KO: "이 암호로 만들 수 있는 단어는 <write>{0}</> 하나뿐입니다."}.With(say.Short(word, 17))
	}
	return scene
}

// watchCode opens a code in Watch, with the page's options, such as exact.
func watchCode(p *explore.Context, code string) *ui.Node {
	name := say.Text{EN: "Watch this code", KO: "풀이 과정 보기"}
	return lab.Link(p, "button", p.Path(), inputOf(code).Merge(p.State().In(link.Option)), ui.Say(name)).Test("explore-watch")
}

// page draws the rows that the link asks for, or else those around the marked word.
func (l *wordList) page(p *explore.Context, rows int64, marked string) (picture, pager *ui.Node) {
	count, size := l.readings.Count(), big.NewInt(rows)
	pageOf := func(rank *big.Int) *big.Int { return new(big.Int).Sub(rank, new(big.Int).Mod(rank, size)) }
	number := func(rank *big.Int, plus int64) string { return new(big.Int).Add(rank, big.NewInt(plus+1)).String() }

	first := pageOf(l.readings.Rank(marked))
	typed, bad := number(first, 0), false
	if p.State().Has(explore.FromKey) {
		typed = p.State().Get(explore.FromKey)
		asked, ok := new(big.Int).SetString(say.Short(strings.ReplaceAll(strings.TrimSpace(typed), ",", ""), decode.JudgeMaxDigits), 10)
		if ok && asked.Sign() > 0 && asked.Cmp(count) <= 0 {
			first.Sub(asked, big.NewInt(1))
		} else {
			bad = typed != ""
		}
	}

	sheet := wordSheet{code: l.code, marked: marked}
	for i := range rows {
		if word := l.readings.At(new(big.Int).Add(first, big.NewInt(i))); word != "" {
			sheet.rows = append(sheet.rows, wordRow{number(first, i), word})
		}
	}
	picture = sheet.draw(p)
	if bad {
		picture.Add(ui.P("error", withAmount(say.Text{
			EN: "The words are numbered from 1 to {0}{1}.", KO: "단어 번호는 1부터 {0}{1}까지입니다.",
		}, count.String())).Attr("role", "alert").Test("error"))
	}
	if count.Cmp(size) <= 0 && !p.State().Has(explore.FromKey) {
		return picture, nil
	}
	field := ui.Input("field rank-field").Attr("inputmode", "numeric").AttrIf(bad, "aria-invalid", "true").Test("from").
		Label(say.Text{EN: "Number of the first word shown", KO: "맨 위에 표시할 단어 번호"}).
		Field("from", typed, func(text string) { p.Replace(p.State().WithText(explore.FromKey, text)) })
	turns := explore.Pager{
		First: "1", Previous: "1", Next: number(first, rows), Last: number(pageOf(new(big.Int).Sub(count, big.NewInt(1))), 0),
		AtStart: first.Sign() == 0, AtEnd: new(big.Int).Add(first, size).Cmp(count) >= 0,
	}
	if first.Cmp(size) > 0 {
		turns.Previous = number(first, -rows)
	}
	return picture, turns.Draw(p, field)
}
