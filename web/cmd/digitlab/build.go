package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/digitlab/digitlab/web/site"
)

func build(args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet("build", flag.ContinueOnError)
	out := flags.String("out", "dist", "")
	url := flags.String("url", "", "")
	if _, err := parseFlags(flags, args, 0); err != nil {
		return err
	}
	if *out == "" {
		return misuse{errors.New("--out needs the name of a folder")}
	}
	if _, err := site.PublicURL(*url); err != nil {
		return misuse{err}
	}
	files, err := site.Build(site.Options{URL: *url})
	if err != nil {
		return err
	}
	if err := write(files, *out); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote %d files to %s\n", len(files), *out)
	return nil
}

func write(files site.Files, out string) error {
	if strings.HasSuffix(out, ".zip") {
		return os.WriteFile(out, files.Zip(), 0o644)
	}
	return files.Write(out)
}
