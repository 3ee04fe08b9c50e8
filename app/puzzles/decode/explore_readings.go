package decode

import (
	"math/big"
	"strings"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/decode"
)

// readingList pages through a code's readings in dictionary order.
type readingList struct {
	code     string
	readings *decode.Readings
}

func (l *readingList) open(code string) {
	if l.code != code {
		l.code, l.readings = code, decode.NewReadings(code)
	}
}

func (l *readingList) ofInput(p *explore.Context) explore.Scene {
	t := traceOf(p)
	watch := watchCode(p, t.Code)
	switch {
	case t.DeadEnd > 0:
		dead := int(t.DeadEnd)
		return explore.Scene{Words: deadEndWords(t), Actions: []*ui.Node{watch}, Picture: ui.Div("explore-blank", ui.El("p", "explore-big",
			ui.Text(strings.Repeat("…", min(max(dead-6, 0), 1))+t.Code[max(dead-6, 0):dead-1]), ui.Span("dead-digit", ui.Text("0")),
			ui.Span("soft", ui.Text(t.Code[dead:min(dead+4, len(t.Code))]+strings.Repeat("…", min(max(len(t.Code)-dead-4, 0), 1))))))}
	case len(t.Code) > decode.JudgeMaxDigits:
		shorten := func() { p.Push(p.State().WithInput(inputOf(t.Code[:decode.JudgeMaxDigits]))) }
		return explore.Scene{
			Picture: ui.Div("explore-blank", ui.P("explore-big soft", say.Same(say.Short(t.Code, 11))),
				ui.Button("button", shorten, ui.Say(say.Text{EN: "Use the first 5,000 digits", KO: "앞의 5,000자리만 쓰기"})).Test("shorten")),
			Words: say.Text{
				EN: "Readings are listed for up to 5,000 digits, and this code has {0}.",
				KO: "해석 목록은 5,000자리까지만 보여 줍니다. 이 암호는 {0}자리입니다.",
			}.With(say.Grouped(len(t.Code))),
			Actions: []*ui.Node{watch},
		}
	}
	l.open(t.Code)
	picture, pager := l.page(p, 8, "")
	return explore.Scene{Picture: picture, Actions: []*ui.Node{pager, watch}, Words: withAmount(say.Text{
		EN: "<b>{0}</> {0|reading|readings}{1}, in dictionary order. At each choice <read>one digit</> comes before <second>two</>, so the counts lead straight to any reading.",
		KO: "사전순으로 늘어놓은 해석 <b>{0}</>가지{1}입니다. 갈림길마다 <read>한 자리</>가 <second>두 자리</>보다 앞서므로, 개수만 세면 몇 번째 해석이든 바로 찾습니다.",
	}, l.readings.Count().String())}
}

const wordKey = "word"

func (l *readingList) ofWord(p *explore.Context) explore.Scene {
	typed := "BEAN"
	if p.State().Has(wordKey) {
		typed = p.State().Get(wordKey)
	}
	edit := func(text string) {
		p.Replace(p.State().Outside(link.Place).WithText(wordKey, text))
	}
	field := ui.Input("field word-field").Field("word", typed, edit).Label(say.Text{EN: "A word", KO: "영어 단어"}).Test("word")
	entry := ui.Div("word-entry", field.Attr("data-unsaved", "1"))
	scene := explore.Scene{Picture: ui.Div("own-word", entry), Words: say.Text{
		EN: "Type a word in the letters A to Z, and see how else its code can be read.",
		KO: "A부터 Z까지의 알파벳으로 단어를 쓰고, 그 암호가 또 어떻게 읽히는지 보세요.",
	}}
	word, err := decode.ParseWord(typed)
	if err != nil {
		if strings.TrimSpace(typed) != "" {
			field.Attr("aria-invalid", "true")
			scene.Picture.Add(ui.P("error", explain.Error(err)).Attr("role", "alert").Test("error"))
		}
		return scene
	}
	l.open(decode.Encode(word))
	picture, pager := l.page(p, 6, word)
	entry.Add(ui.P("explore-formula", say.Same("→ "+say.Short(l.code, 25))).Test("word-code"))
	scene.Picture.Add(picture)
	scene.Actions = []*ui.Node{pager, watchCode(p, l.code)}
	count := l.readings.Count()
	scene.Words = withAmount(say.Text{
		EN: "The code of <write>{2}</> loses the gaps between its letters, so it has <b>{0}</> other {0|reading|readings}{1}.",
		KO: "<write>{2}</>의 암호에는 글자 사이의 경계가 없어서, 다른 해석이 <b>{0}</>가지{1} 더 있습니다.",
	}, count.Sub(count, big.NewInt(1)).String(), say.Short(word, 17))
	if count.Sign() == 0 {
		scene.Words = say.Text{EN: "The code of <write>{0}</> has no other reading.", KO: "<write>{0}</>의 암호는 다르게 읽을 수 없습니다."}.With(say.Short(word, 17))
	}
	return scene
}

// page draws the rows that the link asks for, or else those around the marked word.
func (l *readingList) page(p *explore.Context, rows int64, marked string) (picture, pager *ui.Node) {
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

	sheet := readingSheet{code: l.code, marked: marked}
	for i := range rows {
		if word := l.readings.At(new(big.Int).Add(first, big.NewInt(i))); word != "" {
			sheet.rows = append(sheet.rows, readingRow{number(first, i), word})
		}
	}
	picture = sheet.draw(p)
	if bad {
		picture.Add(ui.P("error", withAmount(say.Text{
			EN: "The readings are numbered from 1 to {0}{1}.", KO: "해석의 번호는 1부터 {0}{1}까지입니다.",
		}, count.String())).Attr("role", "alert").Test("error"))
	}
	if count.Cmp(size) <= 0 && !p.State().Has(explore.FromKey) {
		return picture, nil
	}
	field := ui.Input("field rank-field").Attr("inputmode", "numeric").AttrIf(bad, "aria-invalid", "true").Test("from").
		Label(say.Text{EN: "Number of the first reading shown", KO: "맨 위에 보일 해석의 번호"}).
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
