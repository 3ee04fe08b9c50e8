package main

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/paste"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// solve prints a judge's output for a judge's input, and returns the exit status.
func solve(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	read, file, err := solveArguments(args)
	if err != nil {
		return exitStatus(err, stdout, stderr)
	}
	tell := func(words say.Text) { fmt.Fprintln(stderr, "digitlab:", words.In(terminalLanguage())) }
	text, err := readInput(file, stdin)
	if err != nil {
		tell(explain.Error(err))
		return 1
	}

	status, answers, cases := 0, bufio.NewWriter(stdout), read(text)
	for c, ok := cases.Next(); ok; c, ok = cases.Next() {
		if c.Err != nil {
			answers.Flush() // so that a terminal shows the message beside its case
			tell(explain.Error(c.Err))
			status = 1
		}
		answers.WriteString(c.Answer + "\n")
	}
	if err := answers.Flush(); err != nil {
		return exitStatus(err, stdout, stderr)
	}
	for _, notice := range cases.Notices() {
		tell(explain.Notice(notice))
	}
	if err := cases.Err(); err != nil {
		tell(explain.Error(err))
		status = 1
	}
	return status
}

// solveArguments returns the puzzle's reader and the file to read, which is "" for standard input.
func solveArguments(args []string) (read func(text string) *paste.Cases, file string, err error) {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	judgeName := flags.String("judge", string(decode.BOJ), "")
	operands, err := parseFlags(flags, args, 2)
	if err != nil {
		return nil, "", err
	}
	judge := decode.Judge(*judgeName)
	if judge != decode.BOJ && judge != decode.SPOJ && judge != decode.LeetCode {
		return nil, "", misuse{fmt.Errorf("there is no judge %q", judge)}
	}
	if len(operands) == 0 {
		return nil, "", misuse{errors.New("solve needs a puzzle")}
	}
	if len(operands) == 2 && operands[1] != "-" {
		file = operands[1]
	}
	switch operands[0] {
	case "bomb":
		return bomb.Cases, file, nil
	case "repunit":
		return repunit.Cases, file, nil
	case "decode":
		return func(text string) *paste.Cases { return decode.Cases(text, judge) }, file, nil
	}
	return nil, "", misuse{fmt.Errorf("there is no puzzle %q", operands[0])}
}

// readInput stops one byte past the limit, which is enough for the reader to refuse the text.
func readInput(file string, input io.Reader) (string, error) {
	if file != "" {
		opened, err := os.Open(file)
		if err != nil {
			return "", err
		}
		defer opened.Close()
		input = opened
	}
	text, err := io.ReadAll(io.LimitReader(input, paste.MaxBytes+1))
	return string(text), err
}

func terminalLanguage() say.Lang {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "ko" || strings.HasPrefix(locale, "ko_") || strings.HasPrefix(locale, "ko.") {
		return say.KO
	}
	return say.EN
}
