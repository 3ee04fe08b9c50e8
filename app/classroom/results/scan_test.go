package results

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

const site = "https://example.org/classroom/#result="

func linkOf(h handin.HandIn) string {
	packed, _ := h.Pack()
	return site + packed
}

func scan(text string) ([]handin.HandIn, []Fault) {
	var report Report
	found := Scan("", text, &report)
	return found, report.Faults
}

func TestLinksAreFoundAsChatsAndFormsLeaveThem(t *testing.T) {
	for n := range 40 {
		link := linkOf(handIn("a", fmt.Sprint("학생", n), 1, 1))
		for _, text := range []string{
			link, "[김하늘] [오후 2:10] " + link + "입니다.", "1,\"" + link + "\",x\r", "(" + link + ")", "**" + link + "**", "_" + link + "_", link + "…",
			"<a href=\"" + link + "\">", "https://scanner.example/?u=" + url.QueryEscape(link) + "&x=1", strings.ReplaceAll(link, "_", `\_`),
			link[:60] + "\u200b" + link[60:], strings.Replace(link, "#", "#lang=ko&", 1),
		} {
			if found, faults := scan(text); len(found) != 1 || faults != nil {
				t.Fatalf("%q gives %+v, %+v", text, found, faults)
			}
		}
	}
}

func TestADamagedLinkIsReportedAndTheRestAreTaken(t *testing.T) {
	link := linkOf(handIn("a", "Kim", 1, 1))
	found, faults := scan(link + link + "\r\n\r\n[민수] " + link[:len(link)-9] + "\n" + site + "9.eJw\n" + site + "\n" + link)
	want := []Fault{{Line: 3, Source: "[민수]", Words: LinkFaults[record.ErrDamaged]}, {Line: 4, Words: stops.Newer}, {Line: 5, Words: LinkFaults[record.ErrDamaged]}}
	if len(found) != 3 || !slices.Equal(faults, want) {
		t.Errorf("found %d, and %+v", len(found), faults)
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	bomb := site + "1." + record.Pack(strings.Repeat("x", 1<<20)) + "\n"
	if _, faults := scan(strings.Repeat(bomb, 900)); !strings.Contains(faults[0].Words.EN, "stopped") || faults[0].Line > 200 || !strings.Contains(faults[1].Words.EN, "more than") {
		t.Errorf("stopped at line %d", faults[0].Line)
	}
	if _, faults := scan(strings.Repeat(site+"\n", 5000)); faults[0].Line != MaxLinks+1 {
		t.Errorf("stopped at line %d", faults[0].Line)
	}
}

func BenchmarkPaste300By30(b *testing.B) {
	var text strings.Builder
	for i := range 300 {
		text.WriteString(linkOf(handIn(fmt.Sprint(i), fmt.Sprint(i), 1, 30)) + "\n")
	}
	for b.Loop() {
		r := open(store.Memory{})
		r.Add(Scan("", text.String(), &Report{}), "", &Report{})
		r.Tables()
	}
}

func FuzzScan(f *testing.F) {
	f.Add("x " + linkOf(handIn("a", "Kim", 1, 1)) + "." + site)
	f.Fuzz(func(t *testing.T, text string) {
		ids := map[string]bool{}
		found, _ := scan(text)
		for _, h := range found {
			ids[Entry{HandIn: h}.ID()] = true
		}
		if with(found...); len(Open().entries.IDs()) != len(ids) {
			t.Errorf("%d were added, and are not all read back", len(ids))
		}
	})
}
