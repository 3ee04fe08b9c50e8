package sandbox

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/listing"
)

// Phase is how far some Tools have come. Its values are those of web/runner/src/tools.ts.
type Phase string

const (
	Idle        Phase = "" // nothing was asked for, or it was cancelled
	Loading     Phase = "loading"
	Ready       Phase = "ready"
	NotBuilt    Phase = "not-built"   // the site was built without npm
	Offline     Phase = "offline"     // the files could not be fetched
	Outdated    Phase = "outdated"    // a new release has replaced the files, so offer browser.LoadNewRelease
	Unsupported Phase = "unsupported" // the browser could not start them: it is too old, or short of memory
)

// Tools are Python, or the compiler for C and C++. The page is drawn again whenever they change.
type Tools struct {
	name    string
	Phase   Phase
	Percent int // of the download; at 100 they are starting
}

var Python, Clang = &Tools{name: "python"}, &Tools{name: "clang"}

// ToolsFor has the tools of each language that the page can run.
var ToolsFor = map[listing.Language]*Tools{listing.Python: Python, listing.CPP: Clang, listing.C: Clang}

// DownloadBytes is how much their first use downloads. It is 0 if the site was built without them.
func (t *Tools) DownloadBytes() int { return browser.RunnerBytes(t.name) }

// Load downloads and starts the tools, unless that is done or under way. After a failure it tries
// again, for any request that is waiting.
func (t *Tools) Load() {
	if t.Phase == Loading || t.Phase == Ready {
		return
	}
	t.Phase, t.Percent = Loading, 0
	browser.StartTools(t.name, t.progressed, func(phase string) {
		t.Phase = Phase(phase)
		if current != nil && current.tools == t && (t.Phase == Ready || t.Phase == Idle) {
			current.send()
		}
		browser.AfterEvent()
	})
}

func (t *Tools) progressed(percent int) {
	if percent != t.Percent {
		t.Percent = percent
		browser.AfterEvent()
	}
}
