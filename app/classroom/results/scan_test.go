package results

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/store"
)

const site = "https://example.org/classroom/#result="

func linkOf(h handin.HandIn) string {
	packed, _ := h.Pack()
	return site + packed
}

func TestLinksAreFoundAsChatsAndFormsLeaveThem(t *testing.T) {
	for n := range 40 {
		link := linkOf(handIn("a", fmt.Sprint("학생", n), 1, 1))
		for _, text := range []string{
			link, "[김하늘] [오후 2:10] " + link + "입니다.", "1,\"" + link + "\",x\r", "(" + link + ")", "**" + link + "**", "_" + link + "_", link + "…",
			"<a href=\"" + link + "\">", "https://scanner.example/?u=" + url.QueryEscape(link) + "&x=1", strings.ReplaceAll(link, "_", `\_`),
			link[:60] + "\u200b" + link[60:], strings.Replace(link, "#", "#lang=ko&", 1),
		} {
			if found := Scan(text); len(found.HandIns) != 1 || found.Faults != nil {
				t.Fatalf("%q gives %+v", text, found)
			}
		}
	}
}

func TestADamagedLinkIsReportedAndTheRestAreTaken(t *testing.T) {
	link := linkOf(handIn("a", "Kim", 1, 1))
	found := Scan(link + link + "\r\n\r\n[민수] " + link[:len(link)-9] + "\n" + site + "9.eJw\n" + site + "\n" + link)
	want := []Fault{{Line: 3, Before: "[민수]", Err: record.ErrDamaged}, {Line: 4, Err: record.ErrNewer}, {Line: 5, Err: record.ErrDamaged}}
	if len(found.HandIns) != 3 || !slices.Equal(found.Faults, want) {
		t.Errorf("found %d, and %+v", len(found.HandIns), found.Faults)
	}
}

func TestUnpackingIsBounded(t *testing.T) {
	bomb := site + "1." + record.Pack(strings.Repeat("x", 1<<20)) + "\n"
	if found := Scan(strings.Repeat(bomb, 900)); found.StoppedAt == 0 || found.StoppedAt > 200 || found.Faults[0].Err != record.ErrTooBig {
		t.Errorf("stopped at line %d", found.StoppedAt)
	}
	if found := Scan(strings.Repeat(site+"\n", 5000)); found.StoppedAt != MaxLinks+1 {
		t.Errorf("stopped at line %d", found.StoppedAt)
	}
}

func BenchmarkPaste300By30(b *testing.B) {
	var text strings.Builder
	for i := range 300 {
		text.WriteString(linkOf(handIn(fmt.Sprint(i), fmt.Sprint(i), 1, 30)) + "\n")
	}
	for b.Loop() {
		r := open(store.Memory{})
		r.Add(Scan(text.String()).HandIns, "")
		r.Tables()
	}
}

func FuzzScan(f *testing.F) {
	f.Add("x " + linkOf(handIn("a", "Kim", 1, 1)) + "." + site)
	f.Fuzz(func(t *testing.T, text string) {
		r, found := open(store.Memory{}), Scan(text).HandIns
		if added := r.Add(found, "").New; len(Open().entries.IDs()) != added {
			t.Errorf("%d were added, and are not all read back", added)
		}
	})
}
