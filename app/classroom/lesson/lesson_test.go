package lesson_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/link"
)

var sample = lesson.Lesson{Title: `Zeros · 0이 "문제"`, Stops: []lesson.Stop{
	{Path: "decode/", State: link.Of("code", "2101", "step", "3", "hide", "1"), Prompt: "Why is dp[3] = 1?\n<b>왜</b> 그럴까요? \\ {0} #&%"},
	{Path: "bomb/", State: link.Of("code", "1?2", "view", "predict")},
	{Path: "repunit/", Prompt: " 🙂\t"},
}}

func golden(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSuffix(string(content), "\n")
}

func pack(text string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	w.Write([]byte(text))
	w.Close()
	return "1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// The golden files are links and drafts that people hold. They never change.
func TestVersion1(t *testing.T) {
	if got, err := lesson.Unpack(golden(t, "v1.link")); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("the link gives %+v, %v", got, err)
	}
	draft := golden(t, "v1.draft")
	if got, err := lesson.ParseDraft(draft); err != nil || !reflect.DeepEqual(got, sample) {
		t.Errorf("the draft gives %+v, %v", got, err)
	}
	if got := sample.Draft(); got != draft {
		t.Errorf("the draft is written as\n%s", got)
	}
	// Another release of Go may compress the same text to other bytes.
	if got, err := sample.Pack(); err != nil || got != pack(strings.TrimPrefix(draft, "1.")) {
		t.Errorf("the link is written as %s, %v", got, err)
	}
}

func TestACutOrMistypedLinkIsNeverAnotherLesson(t *testing.T) {
	whole := golden(t, "v1.link")
	for i := range whole {
		if _, err := lesson.Unpack(whole[:i]); err != lesson.ErrDamaged {
			t.Errorf("cut at %d: %v", i, err)
		}
		if got, err := lesson.Unpack(whole[:i] + "A" + whole[i+1:]); err == nil && !reflect.DeepEqual(got, sample) {
			t.Errorf("changed at %d: %+v", i, got)
		}
	}
}

func TestWhatAChatAppAppendsIsIgnored(t *testing.T) {
	for _, extra := range []string{".", ")", "),", " 입니다", "=="} {
		if got, err := lesson.Unpack(golden(t, "v1.link") + extra); err != nil || !reflect.DeepEqual(got, sample) {
			t.Errorf("with %q after it: %v", extra, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for packed, want := range map[string]error{
		"2.eJw":                           lesson.ErrNewer,
		"dp":                              lesson.ErrDamaged,
		pack("no quotes"):                 lesson.ErrDamaged,
		pack("\"\"\ndecode/#code=1 oops"): lesson.ErrDamaged,
		pack(`""` + strings.Repeat("\ndecode/# \"\"", lesson.MaxStops)):   nil,
		pack(`""` + strings.Repeat("\ndecode/# \"\"", lesson.MaxStops+1)): lesson.ErrTooBig,
		pack(`"` + strings.Repeat("x", lesson.MaxBytes-2) + `"`):          nil,
		pack(`"` + strings.Repeat("x", lesson.MaxBytes-1) + `"`):          lesson.ErrTooBig,
	} {
		if _, err := lesson.Unpack(packed); err != want {
			t.Errorf("%.40s: %v, want %v", packed, err, want)
		}
	}
	for _, big := range []lesson.Lesson{
		{Title: strings.Repeat("x", lesson.MaxBytes-1)},
		{Stops: slices.Repeat(sample.Stops[:1], lesson.MaxStops+1)},
	} {
		if _, err := big.Pack(); err != lesson.ErrTooBig {
			t.Errorf("a lesson that could not be opened was packed: %v", err)
		}
	}
}

func TestTheLimitIsCheckedWhileUnpacking(t *testing.T) {
	packed := pack(strings.Repeat("x", 64<<20))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := lesson.Unpack(packed)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != lesson.ErrTooBig || used > 8*lesson.MaxBytes {
		t.Errorf("a link that unpacks to 64 MiB gave %v after taking %d bytes", err, used)
	}
}

func FuzzDraft(f *testing.F) {
	f.Add(golden(f, "v1.draft"))
	f.Add("1.``\n# '\\xff'")
	f.Fuzz(func(t *testing.T, draft string) {
		read, err := lesson.ParseDraft(draft)
		if err != nil {
			return
		}
		packed, err := read.Pack()
		if err != nil {
			return
		}
		if again, err := lesson.Unpack(packed); err != nil || again.Draft() != read.Draft() {
			t.Errorf("%q came back as %q, %v", read.Draft(), again.Draft(), err)
		}
	})
}
