package problems

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/record/recordtest"
	"github.com/digitlab/digitlab/app/say"
)

func mustParse(t testing.TB, file string) *Problem {
	t.Helper()
	p, fault := Parse(file)
	if p == nil {
		t.Fatal(fault.EN)
	}
	return p
}

func TestVersion1Opens(t *testing.T) {
	p := mustParse(t, recordtest.Golden(t, "version1.py"))
	for _, part := range []struct {
		got    say.Text
		en, ko string
	}{
		{p.Title, "Twice <b>{0}</>", "두 배"},
		{p.Statement, "Double the number. That is all.\n\n[1, 2] is no heading.", "Double the number. That is all.\n\n[1, 2] is no heading."},
		{p.Input, "정수 하나", "정수 하나"},
		{p.Hints[1], "Or multiply.", "곱해도 됩니다."},
	} {
		if part.got.In(say.EN) != part.en || part.got.In(say.KO) != part.ko {
			t.Errorf("got %q, want %q and %q", part.got, part.en, part.ko)
		}
	}
	if !slices.Equal(p.Examples, []probe.Case{{Input: "2", Output: "4"}, {Input: " 7", Output: "14"}}) {
		t.Errorf("the examples are %q", p.Examples)
	}
	if p.Follows != "bomb" || p.Order != 5 || p.Like != "Nowhere 1" || p.Solution != "print(2 * int(input()))" {
		t.Errorf("got %+v", p)
	}
	if r := askNatively(t, p, checkTests, ""); len(r.tests) != 4 || r.tests[3].Output != "200" {
		t.Errorf("its tests are %+v", r)
	}
}

func TestAFileAsWindowsSavesItIsTheSameProblem(t *testing.T) {
	file := recordtest.Golden(t, "version1.py")
	clean, saved := mustParse(t, file), mustParse(t, "\ufeff"+strings.ReplaceAll(file, "\n", " \t\r\n"))
	clean.packed, saved.packed = nil, nil // functions are never equal, and these only pack the File
	if saved.File = clean.File; !reflect.DeepEqual(clean, saved) {
		t.Errorf("got %+v, want %+v", saved, clean)
	}
}

func TestAFileThatCannotBeReadGetsItsCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"version 1", "version 2", "newer Digitlab"},
		{"Digitlab problem", "My problem", `lacks """Digitlab problem, version 1`},
		{"\n\"\"\"\n", "\n", `lacks """,`},
		{"# [solution]", "", "lacks # [solution]"},
		{"[statement]", "[statment]", "lacks [statement]"},
		{"[output] The number of strings.", "[output]", "lacks [output]"},
		{"[hint]", "[title]", "[title] twice"},
		{"[hint]", "[example]", "needs one [answer]"},
		{"[hint]", strings.Repeat("가", MostBytes/3), "at most 16 KB"},
	} {
		if p, fault := Parse(changed(t, c.old, c.new)); p != nil || !strings.Contains(fault.In(say.EN), c.want) {
			t.Errorf("without %q the fault is %q, want %q", c.old, fault.In(say.EN), c.want)
		}
	}
}

// changed returns the template with each old text replaced by the new one after it.
func changed(t *testing.T, oldNew ...string) string {
	t.Helper()
	file := python["python/template_en.py"]
	for pair := range slices.Chunk(oldNew, 2) {
		if !strings.Contains(file, pair[0]) {
			t.Fatalf("the template has no %q", pair[0])
		}
		file = strings.Replace(file, pair[0], pair[1], 1)
	}
	return file
}

func FuzzParse(f *testing.F) {
	f.Add(recordtest.Golden(f, "version1.py"))
	f.Add(opening + "1\n\"\"\"\n# [solution]")
	f.Fuzz(func(t *testing.T, file string) {
		p, fault := Parse(file)
		if (p == nil) == fault.IsZero() {
			t.Fatalf("got %+v and %q", p, fault)
		}
		if p != nil && strings.Count(p.request(checkTests, ""), "\x00") != 4+2*len(p.Examples) {
			t.Errorf("the request's fields are out of step: %q", p.request(checkTests, ""))
		}
	})
}
