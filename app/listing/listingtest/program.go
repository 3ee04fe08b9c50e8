// Package listingtest compiles and runs listings, for tests.
package listingtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/listing"
)

// Patience is a time limit for a run that should finish, however busy the machine.
const Patience = 2 * time.Minute

// Program is a listing that is ready to run.
type Program struct {
	Command []string
	driver  []string // runs the program on many inputs; nil if it starts quickly enough
}

// Result is what one run did.
type Result struct {
	Output, Errors    string
	Crashed, TimedOut bool
}

// Need returns a tool's path. Without the tool the test is skipped, or in CI fails.
func Need(t testing.TB, tool string) string {
	t.Helper()
	path, err := exec.LookPath(tool)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", tool)
	} else if err != nil {
		t.Skipf("%s is not installed", tool)
	}
	return path
}

// Python returns the interpreter itself. What PATH holds may be a version manager's script, which
// takes ten times as long to start.
func Python(t testing.TB) string {
	t.Helper()
	Need(t, "python3")
	path, err := interpreter()
	if err != nil {
		t.Fatal(err)
	}
	return string(path)
}

var interpreter = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("python3", "-c", "import sys; print(end=sys.executable)").Output()
})

// Build compiles a program, which lasts as long as the test.
func Build(t testing.TB, source string, language listing.Language) *Program {
	t.Helper()
	p, err := TryBuild(t, source, language)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// TryBuild is Build for a source that the compiler may refuse.
func TryBuild(t testing.TB, source string, language listing.Language) (*Program, error) {
	t.Helper()
	if testing.Short() && language != listing.Python {
		t.Skip("it needs a compiler")
	}
	p, dir := &Program{}, t.TempDir()
	write := func(name, text string) (path string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	file, binary := write("Main"+language.Extension(), source), filepath.Join(dir, "main.exe")
	var compile []string
	switch language {
	case listing.Python:
		// Without the site packages, Python starts sooner.
		python := Python(t)
		compile = []string{python, "-S", "-c", "import sys; compile(open(sys.argv[1]).read(), 'Main.py', 'exec')", file}
		p.Command, p.driver = []string{python, "-S", file}, []string{python, "-S", "-c", pythonDriver, file}
	case listing.Go:
		compile, p.Command = []string{Need(t, "go"), "build", "-o", binary, file}, []string{binary}
	case listing.Java:
		compile = []string{Need(t, "javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", file, write("Again.java", javaDriver)}
		java := []string{Need(t, "java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m", "-cp", dir}
		p.Command, p.driver = append(slices.Clone(java), "Main"), append(java, "Again")
	case listing.CPP:
		compile, p.Command = []string{Need(t, "g++"), "-std=c++17", "-o", binary, file}, []string{binary}
	}
	if complaint, err := exec.Command(compile[0], compile[1:]...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", compile[0], err, complaint)
	}
	return p, nil
}

// Run starts the program, gives it the input and waits for its end.
func (p *Program) Run(input string, limit time.Duration) Result {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	var output, complaints bounded
	cmd := exec.CommandContext(ctx, p.Command[0], p.Command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &output, &complaints
	err := cmd.Run()
	timedOut := err != nil && ctx.Err() != nil
	return Result{string(output), string(complaints), err != nil && !timedOut, timedOut}
}

const mostOutput = 4 << 20

// bounded closes the pipe of a program that prints without end.
type bounded []byte

func (b *bounded) Write(data []byte) (int, error) {
	if len(*b) > mostOutput {
		return 0, errors.New("too much output")
	}
	*b = append(*b, data...)
	return len(data), nil
}
