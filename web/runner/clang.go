package runner

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/web/npm"
)

// clangParts are the compiler, its headers and libraries, and the precompiled header. Each is shipped
// only with gzip, because some hosts refuse a file of over 25 MiB, and under a name ending in .bin, so
// that no host unpacks it on the way.
var clangParts = []string{"clang", "clang-library", "clang-header"}

// clangFiles returns the packed parts. Making them takes half a minute, so they are kept beside the
// packages, under a hash of what else they are made from.
func (b bundler) clangFiles() (map[string][]byte, error) {
	script, scriptErr := b.script("clang/precompile.ts", nil)
	own, ownErr := ownHeaders(filepath.Join(b.sources, "..", "include"))
	if err := errors.Join(scriptErr, ownErr); err != nil {
		return nil, err
	}
	recipe := sha256.Sum256(fmt.Append(script, own, unused, patches, firstPages, mostPages))
	home := filepath.Join(filepath.Dir(b.modules), fmt.Sprintf("clang-%x", recipe[:8]))
	if err := npm.MakeOnce(home, func(scratch string) error { return b.packClang(scratch, script, own) }); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, part := range clangParts {
		packed, err := os.ReadFile(filepath.Join(home, part))
		if err != nil {
			return nil, err
		}
		files[part+".bin"] = packed
	}
	return files, nil
}

func (b bundler) packClang(dir string, precompile []byte, own map[string][]byte) error {
	from := filepath.Join(b.modules, "@yowasp", "clang", "gen")
	compiler, compilerErr := os.ReadFile(filepath.Join(from, "llvm.core.wasm"))
	compiler, memoryErr := withOwnMemory(compiler)
	library, libraryErr := readLibrary(filepath.Join(from, "llvm-resources.tar"))
	if err := errors.Join(compilerErr, memoryErr, libraryErr); err != nil {
		return err
	}
	maps.Copy(library, own)
	for part, data := range map[string][]byte{"clang": compiler, "clang-library": archive(library)} {
		if err := os.WriteFile(filepath.Join(dir, part), data, 0o644); err != nil {
			return err
		}
	}
	node := exec.Command("node")
	node.Dir, node.Stdin = dir, bytes.NewReader(precompile)
	if said, err := node.CombinedOutput(); err != nil {
		return fmt.Errorf("precompiling the C++ library under Node: %w\n%s", err, said[max(len(said)-2000, 0):])
	}
	for _, part := range clangParts {
		if err := gzipInPlace(filepath.Join(dir, part)); err != nil {
			return err
		}
	}
	return nil
}

// These are sizes of the compiler's memory, in pages of 64 KiB.
const (
	// linkedPages hold its stack and its static data. As it was linked, its heap ends there.
	linkedPages = 271
	// firstPages leave room for a usual program. A run that adds no pages leaves an instance that the next can use.
	firstPages = 1 << 11
	// mostPages is 1 GiB. Without a limit, a macro that expands without end would take the tab down.
	mostPages = 1 << 14
)

// withOwnMemory makes the compiler as its linker would have with --initial-memory and --max-memory. Those set
// the section that declares the memory, and the four places where malloc is told the end of the heap.
func withOwnMemory(module []byte) ([]byte, error) {
	const memorySection, oneMemory, hasMaximum, i32Const = 5, 1, 1, 0x41
	heapEnd := func(pages int) []byte { // a linker pads an address to five bytes
		return []byte{i32Const, 0x80, 0x80, byte(pages<<2) | 0x80, byte(pages>>5) | 0x80, byte(pages >> 12)}
	}
	if bytes.Count(module, heapEnd(linkedPages)) != 4 {
		return nil, errors.New("this version of Clang lays out its memory in another way")
	}
	module = bytes.ReplaceAll(module, heapEnd(linkedPages), heapEnd(firstPages))
	limits := binary.AppendUvarint(binary.AppendUvarint([]byte{oneMemory, hasMaximum}, firstPages), mostPages)
	for at := len("\x00asm\x01\x00\x00\x00"); ; {
		size, width := binary.Uvarint(module[at+1:])
		end := at + 1 + width + int(size)
		if module[at] == memorySection {
			return slices.Concat(module[:at], []byte{memorySection, byte(len(limits))}, limits, module[end:]), nil
		}
		at = end
	}
}

func ownHeaders(dir string) (map[string][]byte, error) {
	headers := map[string][]byte{"usr/unchecked.txt": []byte("src:/usr/*\n")} // the sanitizers leave the library alone
	folder := os.DirFS(dir)
	return headers, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			headers["usr/include/"+name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

// unused matches the files for other processors and languages.
var unused = regexp.MustCompile(`^share/|intrin|hexagon|opencl|hlsl|altivec|cuda|_wrappers/|sanitizer/|__cxx03/|profile`)

// patches change libc++. A failed check of its own is reported, with the index if it has one, and the
// program goes on as it would on a judge. Its __gcd makes way for GCC's.
var patches = []struct{ old, new string }{
	{`_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__\w+)( <=? )(size\(\)|_Size), "[^"]*(?:index|out-of-bounds)[^"]*"\)`, `($1$2$3 ? (void)0 : ::__bad_index($1, $3))`},
	{`(define _LIBCPP_ASSERTION_HANDLER\(message\)) .*`, `$1 ::__broken_rule(message)`},
	{`\b__gcd\b`, `__unsigned_gcd`},
}

func readLibrary(path string) (map[string][]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for reader := tar.NewReader(bytes.NewReader(data)); ; {
		header, err := reader.Next()
		if err == io.EOF {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		if header.Typeflag != tar.TypeReg || unused.MatchString(header.Name) {
			continue
		}
		content, err := io.ReadAll(reader)
		if err != nil {
			return nil, err
		}
		if strings.HasPrefix(header.Name, "include/c++/") {
			for _, patch := range patches {
				content = regexp.MustCompile(patch.old).ReplaceAll(content, []byte(patch.new))
			}
		}
		files["usr/"+header.Name] = content
	}
}

// archive puts files into the form that src/clang/llvm.ts reads.
func archive(files map[string][]byte) []byte {
	type entry struct {
		Path string `json:"path"`
		Size int    `json:"size"`
	}
	var entries []entry
	var contents []byte
	for _, path := range slices.Sorted(maps.Keys(files)) {
		entries, contents = append(entries, entry{path, len(files[path])}), append(contents, files[path]...)
	}
	list, _ := json.Marshal(entries) // strings and numbers always encode
	return slices.Concat(list, []byte("\n"), contents)
}

func gzipInPlace(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	w.Write(data) // a buffer takes anything
	w.Close()
	return os.WriteFile(path, packed.Bytes(), 0o644)
}
