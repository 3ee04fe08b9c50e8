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

// errBadInput ends a command that has said already what is wrong with its input.
var errBadInput = errors.New("bad input")

// solve prints a judge's output for a judge's input.
func solve(args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	judgeName := flags.String("judge", string(decode.BOJ), "")
	operands, err := parseFlags(flags, args, 2)
	judge := decode.Judge(*judgeName)
	readers := map[string]func(text string) *paste.Cases{
		"bomb":    bomb.Cases,
		"repunit": repunit.Cases,
		"decode":  func(text string) *paste.Cases { return decode.Cases(text, judge) },
	}
	switch {
	case err != nil:
		return err
	case judge != decode.BOJ && judge != decode.SPOJ && judge != decode.LeetCode:
		return misuse{fmt.Errorf("there is no judge %q", judge)}
	case len(operands) == 0:
		return misuse{errors.New("solve needs a puzzle")}
	case readers[operands[0]] == nil:
		return misuse{fmt.Errorf("there is no puzzle %q", operands[0])}
	}
	text, err := readInput(operands[1:], stdin)
	if err != nil {
		return errors.New(explain.Error(err).In(terminalLanguage()))
	}
	return printAnswers(readers[operands[0]](text), stdout, stderr)
}

func printAnswers(cases *paste.Cases, stdout, stderr io.Writer) (failure error) {
	answers := bufio.NewWriter(stdout)
	tell := func(words say.Text) {
		answers.Flush() // A terminal then shows the message beside its case.
		fmt.Fprintln(stderr, "digitlab:", words.In(terminalLanguage()))
	}
	for c, ok := cases.Next(); ok; c, ok = cases.Next() {
		if c.Err != nil {
			tell(explain.Error(c.Err))
			failure = errBadInput
		}
		answers.WriteString(c.Answer + "\n")
	}
	for _, notice := range cases.Notices() {
		tell(explain.Notice(notice))
	}
	if err := cases.Err(); err != nil {
		tell(explain.Error(err))
		failure = errBadInput
	}
	return cmp.Or(answers.Flush(), failure)
}

// readInput reads the named file, or else the input. It stops one byte past the limit, which is
// enough for the reader to refuse the text.
func readInput(named []string, input io.Reader) (string, error) {
	if len(named) > 0 && named[0] != "-" {
		file, err := os.Open(named[0])
		if err != nil {
			return "", err
		}
		defer file.Close()
		input = file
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
