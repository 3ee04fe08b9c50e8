#!/bin/sh
# Writes the site to dist/. Flags go to `digitlab build`, as in ./build.sh --url https://example.org/lab/
set -eu
cd "$(dirname "$0")"
exec go run ./web/cmd/digitlab build "$@"
