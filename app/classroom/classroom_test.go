package classroom_test

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/repunit"
)

func render(address string, lang say.Lang) string {
	path, fragment, _ := strings.Cut(address, "#")
	return pages.Render(path, link.Parse(fragment), lang)
}

// stage is a row of the teacher's notes: its link, then its prompt and note.
var stage = regexp.MustCompile(`href="\.\./([^"]+&amp;stop=\d+)".*?class="notes-words">(.*?)</li>`)

func TestReadyMadeLessonsOpenAtEveryStop(t *testing.T) {
	for name, size := range map[string]string{"bomb": "30 min · 7 stops", "repunit": "35 min · 8 stops", "dp": "40 min · 9 stops"} {
		if !strings.Contains(render("classroom/#lesson="+name, say.EN), size) {
			t.Errorf("%s does not say %q", name, size)
		}
		for _, lang := range []say.Lang{say.EN, say.KO} {
			stages := stage.FindAllStringSubmatch(render("classroom/#view=notes&lesson="+name, lang), -1)
			if !strings.Contains(size, strconv.Itoa(len(stages))+" stops") {
				t.Errorf("%s has notes for %d stops", name, len(stages))
			}
			for _, row := range stages {
				address := html.UnescapeString(row[1])
				if page := render(address, lang); strings.Contains(page, `data-testid="error"`) || !strings.Contains(page, "lesson-prompt") {
					t.Errorf("%s has an error, or no prompt", address)
				}
			}
		}
	}
}

// trail lists the values that a stop's table or walk goes through.
func trail(path string, state link.State) string {
	var values []string
	switch path {
	case "bomb/":
		remainder := 0
		for _, digit := range state.Get("code") {
			remainder = (10*remainder + int(digit-'0')) % 6
			values = append(values, say.N(remainder))
		}
	case "repunit/":
		n, _ := strconv.ParseUint(state.Get("n"), 10, 64)
		for trace, k := repunit.NewTrace(n), uint64(1); k <= trace.Last(); k++ {
			values = append(values, say.N(trace.Remainder(k)))
		}
	case "decode/":
		for k := range state.Get("code") {
			values = append(values, say.N(decode.Count(state.Get("code")[:k+1])))
		}
	}
	return strings.Join(values, ", ")
}

func TestTheNotesListTheRightValues(t *testing.T) {
	listed := regexp.MustCompile(`(?:The remainders are|From dp\[1\] on:|나머지는 차례로|dp\[1\]부터) (\d+(?:, \d+)+)`)
	checked := 0
	for _, name := range []string{"bomb", "repunit", "dp"} {
		for _, lang := range []say.Lang{say.EN, say.KO} {
			for _, row := range stage.FindAllStringSubmatch(render("classroom/#view=notes&lesson="+name, lang), -1) {
				path, fragment, _ := strings.Cut(html.UnescapeString(row[1]), "#")
				if list := listed.FindStringSubmatch(row[2]); list != nil {
					checked++
					if want := trail(path, link.Parse(fragment)); list[1] != want {
						t.Errorf("the note on %s lists %s, want %s", row[1], list[1], want)
					}
				}
			}
		}
	}
	if checked != 18 {
		t.Errorf("checked %d lists, want nine in each language", checked)
	}
}

func TestLessonLinks(t *testing.T) {
	pack := func(stops ...lesson.Stop) string {
		packed, err := lesson.Lesson{Stops: stops}.Pack()
		if err != nil {
			t.Fatal(err)
		}
		return link.Of("lesson", packed).String()
	}
	good := pack(lesson.Stop{Path: "bomb/", Prompt: "<b>x</>"})
	for address, want := range map[string]string{
		"classroom/#" + good:                             "Today's lesson",
		"bomb/#stop=1&" + good:                           "<b>x</>",
		"classroom/#lesson=dp&stop=4":                    "Continue at stop 4",
		"classroom/#lesson=dp&stop=99999999999999999999": "That is the whole lesson",
		"decode/#lesson=dp":                              "1 / 9",
		"decode/#lesson=dp&stop=99":                      "9 / 9",
		"decode/#lesson=dp&stop=-1":                      "stop=-1",
		"classroom/#lesson=greedy":                       "There is no lesson named",
		"classroom/#lesson=2.eJw":                        "newer Digitlab",
		"classroom/#" + good[:len(good)-9]:               "cut short",
		"classroom/#" + pack():                           "cut short or damaged",
		"classroom/#" + pack(lesson.Stop{Path: "../x/"}): "cut short or damaged",
	} {
		if !strings.Contains(render(address, say.EN), html.EscapeString(want)) {
			t.Errorf("%s does not say %q", address, want)
		}
	}
}
