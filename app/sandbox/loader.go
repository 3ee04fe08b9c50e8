package sandbox

import "github.com/digitlab/digitlab/app/browser"

// Phase is how far a Loader has come.
type Phase uint8

const (
	Idle        Phase = iota // nothing was asked for, or it was cancelled
	Downloading              // Percent says how far
	Starting
	Ready
	Failed // Failure says why
)

// Failure is why a language did not load. All but the first come from web/runner/src/tools.ts.
type Failure string

const (
	NotBuilt    Failure = "not-built"   // the site was built without npm
	Offline     Failure = "offline"     // the files could not be fetched
	Outdated    Failure = "outdated"    // a new release has replaced the files, so offer browser.LoadNewRelease
	Unsupported Failure = "unsupported" // the browser could not start it: it is too old, or short of memory
)

// Loader downloads and starts a language. A view draws its fields, and changes them only by its methods.
type Loader struct {
	Refresh func() // is called whenever a field has changed by itself

	Language Language
	Phase    Phase
	Percent  int
	Failure  Failure

	waiting func()
	attempt int
}

// Load calls ready, which may be nil, once the language can run programs: now or later, and in place of
// whatever was waiting. After a failure it tries again.
func (l *Loader) Load(language Language, ready func()) {
	if language != l.Language {
		l.Cancel()
	}
	l.Language, l.waiting = language, ready
	switch l.Phase {
	case Ready:
		l.callWaiting()
	case Idle, Failed:
		l.start()
	}
}

// Retry tries again for what was waiting when the load failed.
func (l *Loader) Retry() { l.Load(l.Language, l.waiting) }

// Cancel forgets what was waiting, and ends a download that is under way.
func (l *Loader) Cancel() {
	if l.Phase == Downloading {
		browser.CancelDownload(string(l.Language))
	}
	l.attempt++
	l.Phase, l.waiting = Idle, nil
}

func (l *Loader) start() {
	if l.Language.DownloadBytes() == 0 {
		l.Phase, l.Failure = Failed, NotBuilt
		return
	}
	l.attempt++
	l.Phase, l.Percent, l.Failure = Downloading, 0, ""
	attempt := l.attempt
	browser.StartLanguage(string(l.Language), func(percent int) {
		if attempt != l.attempt || l.Phase != Downloading || percent == l.Percent {
			return
		}
		if l.Percent = percent; percent == 100 {
			l.Phase = Starting
		}
		l.Refresh()
	}, func(failure string) {
		if attempt != l.attempt {
			return
		}
		if l.Phase, l.Failure = Failed, Failure(failure); failure == "" {
			l.Phase = Ready
			l.callWaiting()
		}
		l.Refresh()
	})
}

func (l *Loader) callWaiting() {
	if ready := l.waiting; ready != nil {
		l.waiting = nil
		ready()
	}
}
