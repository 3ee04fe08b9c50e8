package runner

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// licences gathers the licence of each package that the site serves.
func licences(dir, modules string) (string, error) {
	data, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err != nil {
		return "", err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal(data, &lock); err != nil {
		return "", err
	}
	var notices strings.Builder
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		name, isPackage := strings.CutPrefix(path, "node_modules/")
		if !isPackage || lock.Packages[path].Dev || name == "ws" { // Pyodide needs ws only under Node
			continue
		}
		file := filepath.Join(modules, name, "LICENSE")
		switch name {
		case "pyodide", "@yowasp/clang": // their packages have none
			file = filepath.Join(dir, filepath.Base(name)+"-licence.txt")
		case "@bjorn3/browser_wasi_shim":
			file += "-MIT"
		}
		licence, err := os.ReadFile(file)
		if err != nil {
			return "", fmt.Errorf("the licence of %s: %w", name, err)
		}
		title := name + " " + lock.Packages[path].Version
		fmt.Fprintf(&notices, "\n\n%s\n%s\n\n%s", title, strings.Repeat("=", len(title)), licence)
	}
	return notices.String(), nil
}
