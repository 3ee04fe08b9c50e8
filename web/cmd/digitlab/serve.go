package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/digitlab/digitlab/web/site"
)

// serve runs until the context ends.
func serve(ctx context.Context, args []string, stdout io.Writer) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr := flags.String("addr", "127.0.0.1:8000", "")
	withCode := flags.Bool("qr", false, "")
	dirs, err := parseFlags(flags, args, 1)
	if err != nil {
		return err
	}
	if _, _, err := net.SplitHostPort(*addr); err != nil {
		return misuse{fmt.Errorf("--addr must look like 127.0.0.1:8000, not %q", *addr)}
	}
	listener, err := net.Listen("tcp", *addr) // before the build, so that a busy port is told at once
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr (with make, PORT=8001)", err)
	}
	defer listener.Close()

	var files fs.FS
	if len(dirs) == 0 {
		fmt.Fprintln(stdout, "Building the site…")
		built, err := site.Build(site.Options{})
		if err != nil {
			return err
		}
		files = built.FS()
	} else {
		files = os.DirFS(dirs[0])
	}
	if _, err := fs.Stat(files, "index.html"); err != nil {
		return fmt.Errorf("%s has no index.html; `digitlab build` writes a site", dirs[0])
	}

	announce(stdout, listener.Addr().(*net.TCPAddr), ownAddresses(), *withCode)
	server := &http.Server{Handler: site.Handler(files), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
