package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"maps"
	"slices"

	"github.com/digitlab/digitlab/web/chrome"
)

// A film's times are in hundredths of a second, as in a GIF.
const (
	framesPerClick = 40
	frameTime      = 6
	restTime       = 130
)

// film writes a GIF of the page at rest, and then of each action's animation.
func film(tab *chrome.Tab, actions []func(*chrome.Tab), path string) error {
	shots, delays := [][]byte{tab.Screenshot(false)}, []int{restTime}
	for _, action := range actions {
		action(tab)
		for frame := 1; frame <= framesPerClick; frame++ {
			tab.SeekAnimations(fmt.Sprint(float64(frame) / framesPerClick))
			shots, delays = append(shots, tab.Screenshot(false)), append(delays, frameTime)
		}
		delays[len(delays)-1] = restTime
	}
	frames := make([]image.Image, len(shots))
	for i, shot := range shots {
		var err error
		if frames[i], err = png.Decode(bytes.NewReader(shot)); err != nil {
			return err
		}
	}
	var encoded bytes.Buffer
	if err := gif.EncodeAll(&encoded, &gif.GIF{Image: changes(frames), Delay: delays}); err != nil {
		return err
	}
	return save(path, encoded.Bytes())
}

// changes returns each frame with only the pixels that differ from the one before, which keeps a GIF small.
func changes(frames []image.Image) (drawn []*image.Paletted) {
	palette, nearest := commonest(frames), map[color.Color]uint8{}
	for i, frame := range frames {
		bounds := frame.Bounds()
		changed, area := image.NewPaletted(bounds, palette), image.Rectangle{}
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				c := frame.At(x, y)
				if i > 0 && c == frames[i-1].At(x, y) {
					continue
				}
				if _, known := nearest[c]; !known {
					nearest[c] = uint8(1 + palette[1:].Index(c))
				}
				changed.SetColorIndex(x, y, nearest[c])
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if area.Empty() {
			area = image.Rect(0, 0, 1, 1)
		}
		drawn = append(drawn, changed.SubImage(area).(*image.Paletted))
	}
	return drawn
}

// commonest returns a palette of transparency and the colours that some of the frames use most.
func commonest(frames []image.Image) color.Palette {
	counts := map[color.RGBA]int{}
	for i := 0; i < len(frames); i += 7 {
		bounds := frames[i].Bounds()
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				counts[color.RGBAModel.Convert(frames[i].At(x, y)).(color.RGBA)]++
			}
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := color.Palette{color.Transparent}
	for _, c := range colours[:min(len(colours), 255)] {
		palette = append(palette, c)
	}
	return palette
}
