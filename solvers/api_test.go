// Package solvers_test keeps the promise that code written against the names that the manual shows still compiles.
package solvers_test

import (
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const (
	module = "github.com/digitlab/digitlab/"

	releasedFile = "testdata/api_released.txt"
	// releasedSum makes an edit of releasedFile fail, so that no break is hidden there.
	releasedSum = "6652eeb5aa5fc4f4f92e1cc013b90a8e50bc98c405975d0a08d0a4bc1739a0ca"
)

// neededFromSay is what a caller of app/explain needs to print its results.
var neededFromSay = []string{"say: type Text ", "say: method (Text) In ", "say: field Text.", "say: type Lang ", "say: const EN ", "say: const KO "}

func TestExportedAPI(t *testing.T) {
	released, now := readLines(t, releasedFile), exportedAPI(t)
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(released, "\n")))); sum != releasedSum {
		t.Errorf("%s has been edited: its sum is %s", releasedFile, sum)
	}
	for _, line := range without(released, now) {
		t.Errorf("released, but removed or changed: %s", line)
	}
}

func TestAPILinesTellABreakFromAHarmlessEdit(t *testing.T) {
	for _, c := range []struct {
		before, after string
		breaks        bool
	}{
		{"func F(a int, g func(x int)) (n int)", "func F(b int, h func(y int)) int", false},
		{"type T struct{ A, b int }", "type T struct{ A, c, D int }", false},
		{"func F(int)", "func F(int64)", true},
		{"func F([]int)", "func F(...int)", true},
		{"const C = 1", "const C = 2", true},
		{"const C = 1", "const C int = 1", true},
		{"var V int", "var V uint", true},
		{"type T int", "type T uint8", true},
		{"type T struct{ A int }", "type T struct{ A string }", true},
		{"type T struct{ A int }", "type T struct{ A int; b []int }", true},
		{"type T struct{ u }; type u struct{ A int }", "type T struct{ u }; type u struct{}", true},
		{"type T int; func (T) M()", "type T int; func (*T) M()", true},
		{"type I interface{ M() }", "type I interface{ M(); N() }", true},
		{"func F[T ~int | ~uint](T) {}", "func F[T ~int](T) {}", true},
	} {
		if lost := without(linesOfSource(t, c.before), linesOfSource(t, c.after)); (len(lost) > 0) != c.breaks {
			t.Errorf("from %q to %q loses %q", c.before, c.after, lost)
		}
	}
}

func linesOfSource(t *testing.T, source string) []string {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", "package p; "+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return linesOf(pkg)
}

func readLines(t *testing.T, file string) []string {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// exportedAPI reads the compiler's export data, and returns a sorted line for each thing that a caller can rely on.
func exportedAPI(t *testing.T) (lines []string) {
	list := exec.Command("go", "list", "-export", "-f", "{{if .GoFiles}}{{.ImportPath}} {{.Export}}{{end}}", "./...", "../app/explain", "../app/say")
	list.Stderr = os.Stderr
	listed, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(listed)) {
		name, file, _ := strings.Cut(strings.TrimSpace(row), " ")
		if name == "" || strings.Contains(name, "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(file) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range linesOf(pkg) {
			if pkg.Name() != "say" || slices.ContainsFunc(neededFromSay, func(start string) bool { return strings.HasPrefix(line, "app/"+start) }) {
				lines = append(lines, line)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// describer writes a package's API without what cannot break a caller: parameter names and unexported fields.
type describer struct {
	pkg   *types.Package
	lines []string
}

func linesOf(pkg *types.Package) []string {
	d := describer{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			d.add("const %s %s = %s", name, d.text(object.Type()), object.Val().ExactString())
		case *types.Var:
			d.add("var %s %s", name, d.text(object.Type()))
		case *types.Func:
			d.add("func %s %s%s", name, d.typeParams(object.Signature().TypeParams()), d.text(object.Type()))
		case *types.TypeName:
			d.addType(name, object.Type())
		}
	}
	return d.lines
}

func (d *describer) add(format string, args ...any) {
	d.lines = append(d.lines, shortPath(d.pkg)+": "+fmt.Sprintf(format, args...))
}

func shortPath(pkg *types.Package) string {
	return strings.TrimPrefix(strings.TrimPrefix(pkg.Path(), module), "solvers/")
}

func (d *describer) addType(name string, t types.Type) {
	named, isNamed := t.(*types.Named)
	if !isNamed {
		d.add("type %s = %s", name, d.text(types.Unalias(t)))
		return
	}
	if fields, isStruct := t.Underlying().(*types.Struct); isStruct {
		d.add("type %s %sstruct", name, d.typeParams(named.TypeParams()))
		d.addFields(name, fields)
		if types.Comparable(t) {
			d.add("type %s is comparable", name)
		}
	} else {
		d.add("type %s %s%s", name, d.typeParams(named.TypeParams()), d.text(t.Underlying()))
	}
	onValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		receiver, object := name, method.Obj()
		if onValue.Lookup(object.Pkg(), object.Name()) == nil {
			receiver = "*" + name
		}
		if object.Exported() {
			d.add("method (%s) %s %s", receiver, object.Name(), d.text(object.Type()))
		}
	}
}

func (d *describer) addFields(owner string, fields *types.Struct) {
	for field := range fields.Fields() {
		if field.Exported() {
			d.add("field %s.%s %s", owner, field.Name(), d.text(field.Type()))
		}
		if promoted, isStruct := field.Type().Underlying().(*types.Struct); isStruct && field.Embedded() {
			d.addFields(owner, promoted)
		}
	}
}

func (d *describer) typeParams(params *types.TypeParamList) (text string) {
	for param := range params.TypeParams() {
		text += "[" + d.text(param) + " " + d.text(param.Constraint()) + "] "
	}
	return text
}

func (d *describer) text(t types.Type) string {
	return types.TypeString(unnamed(t), func(other *types.Package) string {
		if other == d.pkg {
			return ""
		}
		return shortPath(other)
	})
}

// unnamed drops the names of parameters and results.
func unnamed(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Slice:
		return types.NewSlice(unnamed(t.Elem()))
	case *types.Signature:
		return types.NewSignatureType(nil, nil, nil, unnamedTuple(t.Params()), unnamedTuple(t.Results()), t.Variadic())
	case *types.Interface:
		if t.NumMethods() > 0 {
			var methods []*types.Func
			for method := range t.Methods() {
				methods = append(methods, types.NewFunc(token.NoPos, method.Pkg(), method.Name(), unnamed(method.Type()).(*types.Signature)))
			}
			return types.NewInterfaceType(methods, nil)
		}
	}
	return t
}

func unnamedTuple(tuple *types.Tuple) *types.Tuple {
	var all []*types.Var
	for v := range tuple.Variables() {
		all = append(all, types.NewParam(token.NoPos, nil, "", unnamed(v.Type())))
	}
	return types.NewTuple(all...)
}
