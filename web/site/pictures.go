package site

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"net/url"
)

// The icon is the digit 6 in the bomb's 5×3 cells, with one cell still being written. It stands in
// the middle of a square of iconUnits, clear of what a round launcher icon cuts off.
const (
	iconUnits = 64
	iconCells = "**+" + "*  " + "***" + "* *" + "***"
)

var (
	iconGround = color.RGBA{0x1c, 0x20, 0x24, 0xff}
	iconInk    = map[rune]color.RGBA{'*': {0xf6, 0xf4, 0xee, 0xff}, '+': {0xf5, 0xb3, 0x01, 0xff}}
)

func drawIcon(fill func(area image.Rectangle, ink color.RGBA)) {
	fill(image.Rect(0, 0, iconUnits, iconUnits), iconGround)
	for i, cell := range iconCells {
		if cell != ' ' {
			fill(image.Rect(0, 0, 7, 7).Add(image.Pt(20+i%3*8, 12+i/3*8)), iconInk[cell])
		}
	}
}

// favicon is a data URL, because a browser that finds no icon asks for one outside the site's folder.
func favicon() string {
	svg := "<svg xmlns='http://www.w3.org/2000/svg' viewBox='8 8 47 47'>"
	drawIcon(func(area image.Rectangle, ink color.RGBA) {
		svg += fmt.Sprintf("<path d='M%d %dH%dV%dH%[1]dz' fill='#%02[5]x%02x%02x'/>", area.Min.X, area.Min.Y, area.Max.X, area.Max.Y, ink.R, ink.G, ink.B)
	})
	return "data:image/svg+xml," + url.PathEscape(svg+"</svg>")
}

func iconPNG(size int) []byte {
	picture, scale := image.NewRGBA(image.Rect(0, 0, size, size)), size/iconUnits
	drawIcon(func(area image.Rectangle, ink color.RGBA) {
		draw.Draw(picture, image.Rectangle{area.Min.Mul(scale), area.Max.Mul(scale)}, image.NewUniform(ink), image.Point{}, draw.Src)
	})
	var encoded bytes.Buffer
	png.Encode(&encoded, picture) // a buffer takes every write
	return encoded.Bytes()
}

const manifest = `{
  "name": "Digitlab",
  "short_name": "Digitlab",
  "start_url": "./",
  "scope": "./",
  "display": "standalone",
  "background_color": "#f6f4ee",
  "theme_color": "#f6f4ee",
  "icons": [
    {"src": %q, "sizes": "192x192", "type": "image/png"},
    {"src": %q, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}
  ]
}
`

func (r *release) addPictures() error {
	small, large := r.addAsset("icon-192.png", iconPNG(192), always), r.addAsset("icon-512.png", iconPNG(512), always)
	r.addFile("manifest.json", fmt.Appendf(nil, manifest, small, large), always)
	if r.options.URL == "" {
		return nil
	}
	preview, err := fs.ReadFile(r.static, "preview.png")
	r.preview = assetPath("preview.png", preview) // for other sites, so it is not listed
	r.files[r.preview] = preview
	return err
}
