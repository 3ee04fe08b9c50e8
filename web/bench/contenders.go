package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// contender is a program that prints its answers and then its timing. Starting,
// reading and printing are not timed.
type contender struct {
	name    string
	command func(puzzle, file string) *exec.Cmd
}

// timing is in milliseconds: a new process's first run of a batch, and its quickest.
type timing struct{ cold, warm float64 }

func (t timing) best(other timing) timing {
	return timing{min(t.cold, other.cold), min(t.warm, other.warm)}
}

func (c contender) time(puzzle, file string) (answers []string, took timing, err error) {
	command := c.command(puzzle, file)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, took, fmt.Errorf("%s: %w (the benchmark needs Debian's nodejs and pari-gp)", c.name, err)
	}
	lines := strings.Fields(string(output))
	if len(lines) < 2 {
		return nil, took, fmt.Errorf("%s printed nothing", c.name)
	}
	answers = lines[:len(lines)-2]
	_, err = fmt.Sscan(strings.Join(lines[len(answers):], " "), &took.cold, &took.warm)
	return answers, took, err
}

// buildWork compiles the solvers as the site does, and runs them in Node, whose engine is Chrome's.
func buildWork(dir string) (contender, error) {
	wasm := filepath.Join(dir, "work.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", wasm, "github.com/digitlab/digitlab/web/bench/work")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := build.Run(); err != nil {
		return contender{}, err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	loader := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	return contender{"WASM", func(puzzle, file string) *exec.Cmd {
		return exec.Command("node", loader, wasm, puzzle, file)
	}}, err
}

// GP's clock counts whole milliseconds of processor time, so a quick batch is repeated for an
// average, which stands for both its cold and its warm time. That can only favour it.
const pariScript = `
cases = readvec(%q); runs = 0; start = getabstime();
until(getabstime() - start >= 100, lengths = [znorder(Mod(10, 9*n)) | n <- cases]; runs++);
took = (getabstime() - start) / runs;
foreach(lengths, k, print(k)); printf("%%.4f\n%%.4f\n", took, took);
`

var pari = contender{"PARI/GP, native", func(_, file string) *exec.Cmd {
	command := exec.Command("gp", "--quiet", "--fast")
	command.Stdin = strings.NewReader(fmt.Sprintf(pariScript, file))
	return command
}}

// The script times itself as the work command does.
const bigIntScript = `
const code = require("fs").readFileSync(process.argv[1], "utf8").trim();
function count() {
	let before = 0n, cell = 1n;
	for (let i = 0; i < code.length; i++) {
		let next = code[i] !== "0" ? cell : 0n;
		if (code[i - 1] === "1" || code[i - 1] === "2" && code[i] <= "6") next += before;
		before = cell;
		cell = next;
	}
	return cell.toString();
}
function processorTime() {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
	try {
		return parseInt(require("fs").readFileSync("/proc/self/schedstat", "utf8")) / 1e6;
	} catch {
		return 0;
	}
}
let answer;
const times = [0, 1, 2, 3].map(() => {
	const before = processorTime(), start = performance.now();
	answer = count();
	return Math.min(performance.now() - start, processorTime() - before || Infinity);
});
console.log([answer, times[0], Math.min(...times)].join("\n"));
`

var bigInt = contender{"JavaScript BigInt", func(_, file string) *exec.Cmd {
	return exec.Command("node", "-e", bigIntScript, file)
}}
