package chrome

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

// Reporter is told what goes wrong in a tab. A testing.TB is one.
type Reporter interface {
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// fail stops the test, and names each of its lines that led here.
func (tab *Tab) fail(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	for depth := range 20 {
		if _, file, line, _ := runtime.Caller(depth); strings.HasSuffix(file, "_test.go") {
			message += fmt.Sprintf("\nat %s:%d", filepath.Base(file), line)
		}
	}
	tab.t.Fatalf("%s", message)
}
