package plans_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Hand-ins name a stop by its number. When this fails, give the plan a new ID and a new file.
func TestAnIDKeepsItsQuestions(t *testing.T) {
	for _, plan := range plans.Editions {
		var shape strings.Builder
		for i, stop := range stops.Of(lab.NewPage(pages.Site(), stops.Path, link.State{}, say.EN), plan.Lesson(say.EN)).Stops {
			if stop.HasResult() {
				fmt.Fprintf(&shape, "%d %s#%s %q %q\n", i+1, stop.Path, stop.State, stop.Question.Type, stop.Question.Right)
			}
		}
		recordtest.Same(t, plan.ID+".txt", shape.String())
	}
}

func TestAPlanWithAFewEditsFitsAQRCode(t *testing.T) {
	for _, plan := range plans.All {
		for _, lang := range []say.Lang{say.EN, say.KO} {
			l := plan.Lesson(lang)
			l.Title += " (2학년 3반)"
			for _, i := range []int{0, 1, 4, 9} {
				l.Stops[i].Prompt = strings.Replace(l.Stops[i].Prompt, " ", " 짝과 함께 in pairs ", 1)
			}
			l.Stops[0].Question.Why += " 다시 보세요."
			l.Stops = slices.Insert(slices.Delete(l.Stops, 2, 3), 5, lesson.Stop{
				Prompt:   "오늘 배운 방법으로 풀 수 있는 다른 문제를 하나 고르세요.",
				Question: lesson.Question{Type: lesson.Choice, Choices: []string{"계단 오르기", "정렬", "이분 탐색"}, Right: "A", Why: "앞의 답으로 다음 답을 구합니다."},
			})
			packed, _ := l.Pack()
			url := "https://a-teachers-name.github.io/digitlab/classroom/#class=2-3&lang=ko&lesson=" + packed
			if back, err := lesson.Unpack(packed); err != nil || back.ID() != l.ID() || len(url) > qrcode.MaxLength {
				t.Errorf("%s in %s takes %d characters, %v", plan.Name, lang, len(url), err)
			}
			t.Log(plan.Name, lang, len(url))
		}
	}
}

func TestTheFirstQuestionOfDPIsAboutTheCodeThatItGoesOnWith(t *testing.T) {
	stops := plans.Find("dp").Lesson(say.EN).Stops
	if code := stops[0].State.Get("code"); !strings.Contains(stops[0].Prompt, code) || !strings.Contains(stops[1].Prompt, code) {
		t.Errorf("it asks about %s, and goes on with %q", code, stops[1].Prompt)
	}
}

func TestEachPlanAsksFirstFindsTheRuleAndEndsInOptionalCode(t *testing.T) {
	for _, plan := range plans.All {
		stops := plan.Lesson(say.KO).Stops
		last := stops[len(stops)-1]
		findsRule := strings.Contains(plan.Lesson(say.KO).Draft(), "view=rule") || plan.Path == "problems/"
		if endsInCode := last.State.Get("view") == "code" || last.State.Has("id"); !stops[0].Asks() || !findsRule || !endsInCode || !last.Optional {
			t.Errorf("%s has another shape", plan.Name)
		}
	}
}

// trail lists the values that a stop's table or walk goes through.
func trail(stop lesson.Stop) string {
	var values []string
	switch code := stop.State.Get("code"); stop.Path {
	case "bomb/":
		remainder := 0
		for _, digit := range code {
			remainder = (10*remainder + int(digit-'0')) % 6
			values = append(values, say.N(remainder))
		}
	case "repunit/":
		n, _ := strconv.ParseUint(stop.State.Get("n"), 10, 64)
		for trace, k := repunit.NewTrace(n), uint64(1); k <= trace.Last(); k++ {
			values = append(values, say.N(trace.Remainder(k)))
		}
	case "decode/":
		for k := range code {
			values = append(values, say.N(decode.Count(code[:k+1])))
		}
	}
	return strings.Join(values, ", ")
}

func TestTheNotesListTheRightValues(t *testing.T) {
	listed := regexp.MustCompile(`(?:The remainders are|From dp\[1\] on:|나머지는 차례로|dp\[1\]부터) (\d+(?:, \d+)+)`)
	checked := 0
	for _, plan := range plans.All {
		for _, lang := range []say.Lang{say.EN, say.KO} {
			for _, stop := range plan.Lesson(lang).Stops {
				if list := listed.FindStringSubmatch(stop.Notes + " " + stop.Question.Why); list != nil {
					if checked++; list[1] != trail(stop) {
						t.Errorf("%s#%s lists %s, want %s", stop.Path, stop.State, list[1], trail(stop))
					}
				}
			}
		}
	}
	if checked != 18 {
		t.Errorf("checked %d lists, want nine in each language", checked)
	}
}
