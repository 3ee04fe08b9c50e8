package qrcode_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// scan has zbarimg, which shares no code with the encoder, read a square of modules.
func scan(t *testing.T, side int, dark map[[2]int]bool) string {
	t.Helper()
	if _, err := exec.LookPath("zbarimg"); err != nil && os.Getenv("CI") == "" {
		t.Skip("zbarimg is not installed")
	}
	const scale = 4
	picture := fmt.Appendf(nil, "P1 %d %d\n", side*scale, side*scale)
	for i := range side * side * scale * scale {
		pixel := "0 "
		if dark[[2]int{i % (side * scale) / scale, i / (side * scale) / scale}] {
			pixel = "1 "
		}
		picture = append(picture, pixel...)
	}
	file := filepath.Join(t.TempDir(), "code.pbm")
	if err := os.WriteFile(file, picture, 0o644); err != nil {
		t.Fatal(err)
	}
	text, err := exec.Command("zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", file).Output()
	if err != nil {
		t.Fatalf("zbarimg: %v", err)
	}
	return string(bytes.TrimSpace(text))
}

func TestPictureScans(t *testing.T) {
	const start = "https://school.example/decode/#code="
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return n
	}
	for _, length := range []int{len(start), 60, 150, 500, qrcode.MaxLength} {
		link := start + strings.Repeat("1", length-len(start))
		picture, ok := qrcode.Picture(link, say.Same("code"))
		if !ok {
			t.Fatalf("%d bytes were refused", length)
		}
		svg, dark := ui.HTML(picture, say.EN), map[[2]int]bool{}
		for _, run := range regexp.MustCompile(`M(\d+) (\d+)h(\d+)`).FindAllStringSubmatch(svg, -1) {
			for x := range number(run[3]) {
				dark[[2]int{number(run[1]) + x, number(run[2])}] = true
			}
		}
		if got := scan(t, number(regexp.MustCompile(`viewBox="0 0 (\d+)`).FindStringSubmatch(svg)[1]), dark); got != link {
			t.Errorf("read %q, want %q", got, link)
		}
	}
}

func TestTerminalScans(t *testing.T) {
	const link = "http://192.0.2.7:8000/"
	picture, _ := qrcode.Terminal(link)
	lines := strings.Split(regexp.MustCompile("\x1b.*?m").ReplaceAllString(picture, ""), "\n")
	dark := map[[2]int]bool{}
	for y, line := range lines {
		for x, block := range []rune(line) {
			dark[[2]int{x, 2 * y}] = block == '▀' || block == '█'
			dark[[2]int{x, 2*y + 1}] = block == '▄' || block == '█'
		}
	}
	if got := scan(t, len(lines[0]), dark); got != link {
		t.Errorf("read %q, want %q", got, link)
	}
}

func TestTooLong(t *testing.T) {
	if _, ok := qrcode.Picture(strings.Repeat("1", qrcode.MaxLength+1), say.Same("code")); ok {
		t.Error("a text past the limit was drawn")
	}
}
