package page

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
	"github.com/digitlab/digitlab/web/site"
)

const decodeWithLibrary = `#include <bits/stdc++.h>
using namespace std;
int main() {
    string s;
    cin >> s;
    s = "0" + s;
    vector<int> dp(s.size());
    dp[0] = 1;
    for (int i = 1; i < (int)s.size(); i++) {
        if (s[i] != '0') dp[i] = dp[i - 1];
        if (s[i - 1] != '0' && stoi(s.substr(i - 1, 2)) <= 26) dp[i] = (dp[i] + dp[i - 2]) % 1000000;
    }
    cout << dp.back() << endl;
}
`

const decodeWithStdio = `#include <stdio.h>
char s[5002] = "0";
int dp[5002] = {1}, i;
int main() {
    scanf("%s", s + 1);
    for (i = 1; s[i]; i++) {
        int two = (s[i - 1] - '0') * 10 + s[i] - '0';
        if (s[i] != '0') dp[i] = dp[i - 1];
        if (10 <= two && two <= 26) dp[i] = (dp[i] + dp[i - 2]) % 1000000;
    }
    printf("%d\n", dp[i - 1]);
}
`

// BenchmarkClang times Check with the compiler loaded, beside check.py with native g++.
func BenchmarkClang(b *testing.B) {
	listingtest.Need(b, "g++")
	browser, err := chrome.Start()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(browser.Close)
	h, dir := serve(b, must(site.Build(site.Options{Quick: true}))), b.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			b.Fatal(err)
		}
		return path
	}
	python, script := listingtest.Python(b), write("check.py", string(h.files["check.py"]))
	tab := browser.NewTab(b, h.url).Open("decode/#view=code&src=cpp")
	tab.Wait("code-editor")
	tab.Do(`digitlab.sandbox.start("cpp", () => {})`)
	for _, program := range []struct {
		header, source string
		target         float64
	}{{"<bits/stdc++.h>", decodeWithLibrary, 1.5}, {"<stdio.h>", decodeWithStdio, 0.6}} {
		var byScript, byPage []float64
		for round := range 5 {
			// The text differs each time, so that it is compiled each time.
			path := write(fmt.Sprintf("main%d.cpp", round), fmt.Sprintln(program.source, "//", round))
			start := time.Now()
			if output, err := exec.Command(python, script, "decode", path).CombinedOutput(); err != nil {
				b.Fatalf("check.py: %v\n%s", err, output)
			}
			byScript = append(byScript, float64(time.Since(start).Milliseconds()))
			byPage = append(byPage, timeFile(b, tab, path, "passed"))
		}
		first := byPage[0]
		report(b, "%s: %.0f ms (the first %.0f), %.2f× check.py's %.0f ms (target %v×)",
			program.header, median(byPage), first, median(byPage)/median(byScript), median(byScript), program.target)
	}
}
