package check_test

import (
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

// nativeVerdict is "passed", "failed", "slow" or "syntax", by g++ on the pack.
func (p puzzle) nativeVerdict(t *testing.T, source string) string {
	program, err := listingtest.TryBuild(t, source, listing.CPP)
	if err != nil {
		return "syntax"
	}
	for _, test := range p.tests(p.probes.Tests) {
		if got := program.Run(test.In, 3*time.Second); got.TimedOut {
			return "slow"
		} else if got.Crashed || got.Output != test.Out {
			return "failed"
		}
	}
	return "passed"
}

// isUndefined reports whether GCC's own checks stop the program, in which case no two compilers need agree.
func (p puzzle) isUndefined(t *testing.T, source string) bool {
	file := written(t, "main.cpp", source)
	if said, err := exec.Command("g++", "-D_GLIBCXX_DEBUG", "-fsanitize=undefined", "-fno-sanitize-recover", "-o", file+".exe", file).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	checked := listingtest.Program{Command: []string{file + ".exe"}}
	for _, test := range p.tests(p.probes.Tests) {
		if checked.Run(test.In, 3*time.Second).Crashed {
			return true
		}
	}
	return false
}

func pageVerdict(t *testing.T, tab *chrome.Tab, source string) string {
	tab.Upload("code-file", written(t, "main.cpp", source))
	tab.WaitFor(chrome.Element("code-editor") + "?.value === " + chrome.Quote(source) + " && !" + chrome.Element("code-verdict"))
	tab.Click("code-check")
	for start := time.Now(); tab.Count("code-verdict") == 0 && time.Since(start) < 3*time.Minute; {
		time.Sleep(100 * time.Millisecond)
	}
	return tab.Attr("code-verdict", "data-verdict")
}

// Without -mutants this takes three mutants of each listing, and passes over those that wait for a time limit.
func TestThePageAgreesWithGCC(t *testing.T) {
	listingtest.Need(t, "npm")
	listingtest.Need(t, "g++")
	files, err := site.Build(site.Options{Quick: true})
	dir := t.TempDir()
	if err != nil || files.Write(dir) != nil {
		t.Fatal("the site was not built: ", err)
	}
	server := httptest.NewServer(site.Handler(os.DirFS(dir)))
	t.Cleanup(server.Close)
	browser, err := chrome.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(browser.Close)
	tab := browser.NewTab(t, server.URL+"/").Open("")
	for _, p := range puzzles() {
		all := mutants(p.Name, p.solution(listing.CPP))
		if d := dice.New(1, p.Name); !*measureMutants {
			all = []mutant{all[d.Below(len(all))], all[d.Below(len(all))], all[d.Below(len(all))]}
		}
		t.Run(p.Name, func(t *testing.T) {
			tab.Go(p.Name + "/#view=code&src=cpp&judge=boj")
			counts, seen := map[string]int{}, map[string]bool{}
			for _, m := range append(all, mutant{line: "unchanged", source: p.solution(listing.CPP).Text()}) {
				native := p.nativeVerdict(t, m.source)
				if seen[m.source] || native == "slow" && !*measureMutants {
					continue
				}
				seen[m.source] = true
				page := pageVerdict(t, tab, m.source)
				fails := page == "wrong" || page == "crash" || page == "slow"
				switch {
				case page == native || fails && (native == "failed" || native == "slow"):
					counts["agree"]++
				case native != "syntax" && page != "syntax" && p.isUndefined(t, m.source):
					counts["undefined"]++
					t.Logf("%s is undefined: %s in the page, %s with g++", m.line, page, native)
				default:
					t.Errorf("%s is %s in the page, and %s with g++", m.line, page, native)
				}
			}
			t.Log(counts)
		})
	}
}
