// Package npm fetches the packages of a lock file for the build.
package npm

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// ErrUnavailable means that the packages could not be fetched: npm is missing, or cannot reach its registry.
var ErrUnavailable = errors.New("npm is unavailable")

// Install returns a node_modules folder with the packages of the folder's lock file. It lies in the
// user's cache, because the source may be read-only, and is fetched once for each lock file.
func Install(dir string) (string, error) {
	lock, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	sum := sha256.Sum256(lock)
	home := filepath.Join(cache, "digitlab", "npm-"+hex.EncodeToString(sum[:8]))
	modules := filepath.Join(home, "node_modules")
	if _, err := os.Stat(modules); err == nil {
		return modules, nil
	}
	return modules, fetch(dir, home)
}

// fetch installs beside home and then renames, so that no build sees half of the packages.
func fetch(dir, home string) error {
	if _, err := exec.LookPath("npm"); err != nil {
		return fmt.Errorf("%w: it is not on PATH", ErrUnavailable)
	}
	if err := os.MkdirAll(filepath.Dir(home), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(home), "fetching")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	for _, name := range []string{"package.json", "package-lock.json"} {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(scratch, name), data, 0o644); err != nil {
			return err
		}
	}
	npm := exec.Command("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1")
	npm.Dir = scratch
	if err := npm.Run(); err != nil {
		return fmt.Errorf("%w: `npm ci` failed for %s (%v)", ErrUnavailable, dir, err)
	}
	if err := os.Rename(scratch, home); err != nil {
		// Another build may have finished first.
		_, missing := os.Stat(filepath.Join(home, "node_modules"))
		if missing != nil {
			return err
		}
	}
	return nil
}
