package runner_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/web/chrome"
)

func TestClang(t *testing.T) {
	c := openSandbox(t, bundle(t))
	c.language = listing.C
	cpp := c
	cpp.language = listing.CPP
	t.Run("runs C as a judge does", func(t *testing.T) { c.testRuns(t, "testdata/c.txt") })
	t.Run("runs C++ as a judge does", func(t *testing.T) { cpp.testRuns(t, "testdata/cpp.txt") })
	t.Run("ends a run whose time is up", c.testCompiledTimeLimit)
	t.Run("stops a compile that never ends", c.testEndlessCompile)
}

func (p page) wantWorking(t *testing.T) {
	t.Helper()
	if got := p.run(`int main() { printf("%d", 6 * 7); }`, ""); got.Output != "42" {
		t.Errorf("the next run gave %+v", got)
	}
}

func (p page) testCompiledTimeLimit(t *testing.T) {
	for source, line := range map[string]int{
		"int main() {\n    for (;;);\n}":                        2,
		"int main() {\n    int n;\nagain: goto again;\n}":       3,
		"#include <unistd.h>\nint main() {\n    sleep(600);\n}": 0, // it never looks at the clock, so the page ends it
	} {
		replies := p.ask(p.decoder(source).Request([]string{""}, 300*time.Millisecond, false))
		if got := sandbox.ReadRun(replies[len(replies)-1]); got.Ending != run.TimedOut || got.Line != line {
			t.Errorf("%s\ngave %+v", source, got)
		}
	}
	p.wantWorking(t)
}

func (p page) testEndlessCompile(t *testing.T) {
	source := "#define M0 ;\n"
	for i := range 60 {
		source += fmt.Sprintf("#define M%d M%d M%d\n", i+1, i, i)
	}
	replies := chrome.Eval[[]string](p.Tab, fmt.Sprintf(`(setTimeout(() => digitlab.sandbox.stop(), 500),
		digitlab.sandbox.ask({language: "c", source: %s, method: "", inputs: [], milliseconds: 1000}))`, chrome.Quote(source+"M60")))
	if len(replies) > 0 {
		t.Errorf("the compile ended by itself: %q", replies)
	}
	p.wantWorking(t)
}

func TestNoFileIsTooLargeForAStaticHost(t *testing.T) {
	for _, files := range bundle(t).Parts {
		for name, file := range files {
			if len(file) > 25<<20 {
				t.Errorf("%s has %d bytes", name, len(file))
			}
		}
	}
}
