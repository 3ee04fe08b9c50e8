// Command digitlab builds and serves the site, and solves the puzzles as a judge would have them.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

const usage = `usage:
  digitlab serve [--addr 127.0.0.1:8000] [--qr] [DIR]
      build the site and serve it, or serve DIR as it is; --qr prints the address as a QR code
  digitlab build [--out dist] [--url PUBLIC_URL]
      write the site to a folder, or to a .zip
  digitlab solve bomb|repunit|decode [--judge boj|spoj|leetcode] [FILE]
      print the judge's output for FILE, or for standard input
`

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run returns the exit status: 0, 1 for a failure or bad input, 2 for bad usage.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		fmt.Fprint(stderr, usage)
		return 2
	}
	var err error
	switch args[0] {
	case "build":
		err = build(args[1:], stdout)
	case "serve":
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		err = serve(ctx, args[1:], stdout)
	case "solve":
		err = solve(args[1:], stdin, stdout, stderr)
	case "help", "-h", "-help", "--help":
		err = flag.ErrHelp
	default:
		err = misuse{fmt.Errorf("there is no command %q", args[0])}
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		return 0
	case errors.As(err, new(misuse)):
		fmt.Fprintf(stderr, "digitlab: %v\n%s", err, usage)
		return 2
	case !errors.Is(err, errBadInput):
		fmt.Fprintln(stderr, "digitlab:", err)
	}
	return 1
}

// misuse is an error in the command line itself.
type misuse struct{ error }

func (m misuse) Unwrap() error { return m.error }

// parseFlags reads flags before or after the operands, of which there may be at most limit.
func parseFlags(flags *flag.FlagSet, args []string, limit int) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return nil, misuse{err}
		}
		if flags.NArg() == 0 {
			break
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
	if len(operands) > limit {
		return nil, misuse{fmt.Errorf("%s does not take %s", flags.Name(), strings.Join(operands[limit:], " "))}
	}
	return operands, nil
}
