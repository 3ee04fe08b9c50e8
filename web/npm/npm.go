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
	return filepath.Join(home, "node_modules"), MakeOnce(home, func(scratch string) error { return fetch(dir, scratch) })
}

// MakeOnce has fill make a folder, unless that is there. It is filled under another name and then
// renamed, so that no build sees half of it.
func MakeOnce(home string, fill func(scratch string) error) error {
	if _, err := os.Stat(home); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(home), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(home), "making")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := fill(scratch); err != nil {
		return err
	}
	if err := os.Rename(scratch, home); err != nil {
		if _, missing := os.Stat(home); missing != nil { // unless another build finished first
			return err
		}
	}
	return nil
}

func fetch(dir, scratch string) error {
	if _, err := exec.LookPath("npm"); err != nil {
		return fmt.Errorf("%w: it is not on PATH", ErrUnavailable)
	}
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
	return nil
}
