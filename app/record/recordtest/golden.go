// Package recordtest reads the golden files: links, files and stored texts that people hold.
package recordtest

import (
	"os"
	"strings"
	"testing"
)

// Golden returns a file of the package's testdata, without the newline that ends it.
func Golden(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSuffix(string(content), "\n")
}

// Same fails unless a text is written as in its golden file.
func Same(t testing.TB, name, written string) {
	t.Helper()
	if strings.TrimSuffix(written, "\n") != Golden(t, name) {
		t.Errorf("%s is written as\n%s", name, written)
	}
}
