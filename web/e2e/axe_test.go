package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
)

const (
	axeVersion = "4.14.1"
	axeSHA256  = "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c" // of axe.min.js
)

// axeScript returns axe-core. It is fetched with npm on first use, and kept in .cache.
func axeScript(t *testing.T) string {
	t.Helper()
	dir, err := filepath.Abs("../../.cache/axe-core-" + axeVersion)
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(dir, "node_modules/axe-core/axe.min.js")
	if _, err := os.Stat(file); err != nil {
		install := exec.Command(listingtest.Need(t, "npm"), "install", "--prefix", dir, "--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "axe-core@"+axeVersion)
		if output, err := install.CombinedOutput(); err != nil {
			t.Fatalf("fetching axe-core: %v\n%s", err, output)
		}
	}
	script, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(script)); sum != axeSHA256 {
		t.Fatalf("%s has the hash %s, want %s", file, sum, axeSHA256)
	}
	return string(script)
}

// axeViolations is the JavaScript for what breaks WCAG 2.2 AA or axe's own best practices.
const axeViolations = `axe.run({
	runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
	resultTypes: ["violations"],
}).then(({violations}) => violations.map(({id, nodes}) =>
	id + " (" + nodes.length + "): " + nodes[0].html.slice(0, 160) + " " + nodes[0].failureSummary.replace(/\s+/g, " ").slice(0, 300)))`
