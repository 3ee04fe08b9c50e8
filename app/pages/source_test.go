package pages_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/pages"
)

const module = "github.com/digitlab/digitlab/"

// eachSource parses the module's Go files, tests aside. A path is from the module's root.
func eachSource(t *testing.T, visit func(path string, file *ast.File)) {
	t.Helper()
	for _, top := range []string{"app", "solvers", "web"} {
		err := filepath.WalkDir("../../"+top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err == nil {
				visit(strings.TrimPrefix(filepath.ToSlash(path), "../../"), file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// puzzleOf returns the puzzle that a package or a file belongs to, or "".
func puzzleOf(path string) string {
	for _, puzzle := range pages.Puzzles {
		name := puzzle.Key()
		if within(path, "solvers/"+name) || within(path, strings.TrimPrefix(packageOf(puzzle), module)) {
			return name
		}
	}
	return ""
}

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

func hasStandIn(imported string) bool {
	files, _ := filepath.Glob("../../web/site/standin/" + imported + "/*.go")
	return len(files) > 0
}

// servesTests tells a file of a package such as probetest, which never reaches the browser.
func servesTests(file string) bool { return strings.HasSuffix(filepath.Dir(file), "test") }

// layers are the folders of app, each of which may import only those after it, and its own packages.
// What is not listed is a small package, and comes last.
var layers = [][]string{{"pages"}, {"puzzles"}, {"classroom", "home", "problems"}, {"views"}, {"player", "share"}, {"lab"}}

func layerOf(path string) int {
	for i, folders := range layers {
		if slices.ContainsFunc(folders, func(folder string) bool { return within(path, "app/"+folder) }) {
			return i
		}
	}
	return len(layers)
}

// forbidden says which rule an import breaks, if any.
func forbidden(file, imported string) string {
	ours, inModule := strings.CutPrefix(imported, module)
	standard := !strings.Contains(strings.Split(imported, "/")[0], ".")
	switch {
	case imported == "syscall/js" && !within(file, "app/browser") && !within(file, "web"):
		return "only app/browser calls JavaScript"
	case standard && !within(file, "web") && !servesTests(file) && hasStandIn(imported) && imported != "html":
		return "the browser gets only a stand-in for that"
	case within(file, "solvers") && !standard && !within(ours, "solvers"):
		return "solvers are pure Go"
	case within(file, "app") && inModule && within(ours, "web"):
		return "imports run from web to app to solvers"
	case within(file, "app") && inModule && layerOf(ours) < layerOf(file):
		return "imports run from pages to puzzles, classroom, views, player and share, lab, and the small packages"
	case inModule && puzzleOf(ours) != "" && puzzleOf(ours) != puzzleOf(file) && !within(file, "app/pages") && !within(file, "web"):
		return "only a puzzle itself, the list of pages and web import a puzzle"
	}
	return ""
}

func TestImportRules(t *testing.T) {
	eachSource(t, func(path string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rule := forbidden(path, imported); rule != "" {
				t.Errorf("%s imports %s, but %s", path, imported, rule)
			}
		}
	})
	for file, imported := range map[string]string{
		"app/lab/page.go": module + "app/puzzles/decode", "app/views/judge/judge.go": module + "solvers/bomb", "app/puzzles/repunit/run.go": module + "app/puzzles/decode",
		"solvers/bomb/glyph.go": module + "solvers/decode", "solvers/paste/text.go": module + "app/say", "app/ui/node.go": module + "web/site",
		"solvers/long/number.go": "github.com/maxence-charriere/go-app/v9/pkg/app", "app/lab/keys.go": "syscall/js", "app/say/text.go": "regexp",
		"app/lab/tabs.go": module + "app/views/watch", "app/lab/header.go": module + "app/share", "app/widget/keys.go": module + "app/lab",
		"app/player/player.go": module + "app/views/watch", "app/views/bugs/view.go": module + "app/classroom",
	} {
		if forbidden(file, imported) == "" {
			t.Errorf("the rules would let %s import %s", file, imported)
		}
	}
}

func TestOnlyTheBrowserPackageReachesJavaScriptAndNoneWritesMarkup(t *testing.T) {
	eachSource(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			if name := selectorName(n); within(path, "app") && (name == "app.Raw" || name == "app.Window" && !within(path, "app/browser")) {
				t.Errorf("%s uses %s", path, name)
			}
			if literal, ok := n.(*ast.BasicLit); ok && within(path, "app") && strings.Contains(literal.Value, "innerHTML") {
				t.Errorf("%s uses innerHTML", path)
			}
			return true
		})
	})
}

func TestOnlyTheStoreReachesStorageAndNoneSeeksATestID(t *testing.T) {
	eachSource(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			if selectorName(n) == "browser.Storage" && !within(path, "app/store") {
				t.Errorf("%s goes round the store", path)
			}
			if literal, ok := n.(*ast.BasicLit); ok && within(path, "app") && strings.Contains(literal.Value, "[data-testid") {
				t.Errorf("%s finds an element by %s", path, literal.Value)
			}
			return true
		})
	})
}

func TestJavaScriptEntersGoInOnePlace(t *testing.T) {
	var entries []string
	eachSource(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			if selectorName(n) == "app.FuncOf" {
				entries = append(entries, path)
			}
			return true
		})
	})
	if len(entries) != 1 {
		t.Errorf("app.FuncOf is in %v; only browser.callback keeps a callback from racing with a drawing", entries)
	}
}

func TestNoTypeHasOverFiftyMethods(t *testing.T) {
	methods := map[string]int{}
	eachSource(t, func(path string, file *ast.File) {
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && within(path, "app") {
				methods[filepath.Dir(path)+"."+strings.TrimPrefix(types.ExprString(method.Recv.List[0].Type), "*")]++
			}
		}
	})
	for name, count := range methods {
		if count > 50 {
			t.Errorf("%s has %d methods", name, count)
		}
	}
	if methods["app/lab.Page"] == 0 {
		t.Error("found no method of the page")
	}
}

func selectorName(n ast.Node) string {
	if selector, ok := n.(*ast.SelectorExpr); ok {
		if pkg, ok := selector.X.(*ast.Ident); ok {
			return pkg.Name + "." + selector.Sel.Name
		}
	}
	return ""
}

var (
	hangul      = regexp.MustCompile(`\p{Hangul}`)
	englishWord = regexp.MustCompile(`\b[a-z]{4,}\b`)
	marks       = regexp.MustCompile(`<code>.*?</>|<\w*/?>|\{[^}]*\}`)
	argument    = regexp.MustCompile(`\{\d`)
	// A particle after an argument depends on how that is read, so it must be left to With.
	fixedParticle = regexp.MustCompile(`\{\d+\}(</>)?(은|는|이|가|을|를|과|와|으로|로)([ ,.]|$)`)
)

// mistranslation says what is wrong with a pair of texts, if anything.
func mistranslation(en, ko string) string {
	switch {
	case strings.TrimSpace(en) == "" || strings.TrimSpace(ko) == "":
		return "one language is missing"
	case englishWord.MatchString(marks.ReplaceAllString(ko, "")) && !hangul.MatchString(ko):
		return "the Korean is English"
	case fixedParticle.MatchString(ko):
		return "a particle after an argument is fixed"
	case argument.MatchString(en) != argument.MatchString(ko):
		return "only one language says its arguments"
	}
	return ""
}

func TestEveryTextIsTranslated(t *testing.T) {
	count := 0
	eachSource(t, func(path string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			if call, ok := n.(*ast.CallExpr); ok && selectorName(call.Fun) == "say.Same" {
				if text, ok := constant(call.Args[0]); ok && mistranslation(text, text) != "" && text != "" {
					t.Errorf("%s: say.Same(%q): %s", path, text, mistranslation(text, text))
				}
			}
			if en, ko, ok := textLiteral(n); ok && path != "app/say/text.go" {
				count++
				if fault := mistranslation(en, ko); fault != "" {
					t.Errorf("%s: %s:\n%q\n%q", path, fault, en, ko)
				}
			}
			return true
		})
	})
	if count < 500 {
		t.Errorf("found only %d texts", count)
	}
	for _, pair := range [][2]string{{"Next", ""}, {"Next step", "Next step"}, {"{0} is", "{0}은 "}, {"{0} cells", "칸"}} {
		if mistranslation(pair[0], pair[1]) == "" {
			t.Errorf("%q would pass", pair)
		}
	}
}

// textLiteral reads a composite literal with the keys EN or KO, if their values are constant.
func textLiteral(n ast.Node) (en, ko string, ok bool) {
	literal, isLiteral := n.(*ast.CompositeLit)
	if !isLiteral {
		return "", "", false
	}
	texts := map[string]string{}
	for _, element := range literal.Elts {
		if pair, isPair := element.(*ast.KeyValueExpr); isPair {
			if key, isName := pair.Key.(*ast.Ident); isName && (key.Name == "EN" || key.Name == "KO") {
				if texts[key.Name], ok = constant(pair.Value); !ok {
					return "", "", false
				}
			}
		}
	}
	return texts["EN"], texts["KO"], ok
}

func constant(expression ast.Expr) (string, bool) {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := constant(e.X)
		right, rightOK := constant(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
