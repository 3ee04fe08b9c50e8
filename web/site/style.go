package site

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// layers are the folders of static/css. A rule in a later one beats any rule in an earlier one.
var layers = []string{"base", "shell", "views", "puzzles"}

var (
	customMedia = regexp.MustCompile(`@custom-media (--[\w-]+) ([^;]+);`)
	unnamedSize = regexp.MustCompile(`@media[^{\n]*(width|\(--)[^{\n]*`)
)

func (r *release) addStyle() (err error) {
	r.sheet, err = styleSheet(r.static)
	r.addPacked("style.css", []byte(r.sheet), always)
	return err
}

// styleSheet joins all of static/css, with each folder as a layer and the breakpoints written out.
func styleSheet(static fs.FS) (string, error) {
	var sheet string
	for _, layer := range layers {
		names, _ := fs.Glob(static, "css/"+layer+"/*.css") // fails only on a bad pattern
		rules, err := readAll(static, names...)
		if err != nil {
			return "", err
		}
		sheet += "@layer " + layer + " {\n" + rules + "}\n"
	}
	var queries, names []string
	for _, named := range customMedia.FindAllStringSubmatch(sheet, -1) {
		queries, names = append(queries, "("+named[1]+")", named[2]), append(names, "("+named[1]+")", "")
	}
	sheet = customMedia.ReplaceAllString(sheet, "")
	if query := unnamedSize.FindString(strings.NewReplacer(names...).Replace(sheet)); query != "" {
		return "", fmt.Errorf("%s: use a breakpoint from static/css/base/breakpoints.css", strings.TrimSpace(query))
	}
	return minify(esbuild.LoaderCSS, strings.NewReplacer(queries...).Replace(sheet))
}

var (
	classAttribute = regexp.MustCompile(`class="([^"]*)"`)
	className      = regexp.MustCompile(`\.(-?[a-zA-Z_][\w-]*)`)
	brackets       = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]`)
	braceOrString  = regexp.MustCompile(`[{}]|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`)
	groupingRule   = regexp.MustCompile(`^@(layer|media|container|supports)\b`)
)

// rulesFor leaves out of a minified sheet the rules that need a class which the markup lacks.
func rulesFor(markup, sheet string) string {
	classes := map[string]bool{}
	for _, attribute := range classAttribute.FindAllStringSubmatch(markup, -1) {
		for class := range strings.FieldsSeq(attribute[1]) {
			classes[class] = true
		}
	}
	return keepRules(sheet, classes)
}

func keepRules(sheet string, classes map[string]bool) (kept string) {
	var depth, start, open int
	for _, at := range braceOrString.FindAllStringIndex(sheet, -1) {
		switch sheet[at[0]] {
		case '{':
			if depth++; depth == 1 {
				open = at[0]
			}
		case '}':
			if depth--; depth == 0 {
				kept += keepRule(sheet[start:open], sheet[open+1:at[0]], classes)
				start = at[1]
			}
		}
	}
	return kept
}

func keepRule(head, body string, classes map[string]bool) string {
	if groupingRule.MatchString(head) {
		body = keepRules(body, classes)
	}
	if body == "" || head[0] != '@' && !mayMatch(head, classes) {
		return ""
	}
	return head + "{" + body + "}"
}

// mayMatch ignores what stands in brackets, as in :not(.a), and so errs towards keeping a rule.
func mayMatch(selectors string, classes map[string]bool) bool {
	for brackets.MatchString(selectors) {
		selectors = brackets.ReplaceAllString(selectors, "")
	}
	return slices.ContainsFunc(strings.Split(selectors, ","), func(selector string) bool {
		return !slices.ContainsFunc(className.FindAllStringSubmatch(selector, -1), func(class []string) bool { return !classes[class[1]] })
	})
}
