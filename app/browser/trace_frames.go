package browser

import "strings"

const transparent = "rgba(0, 0, 0, 0)"

// frame draws a box's ring, background, borders and outline.
func (t *tracer) frame(b box, s style) {
	radius := s.radius(b)
	around := func(by float64, attributes ...string) {
		if radius > 0 {
			attributes = append(attributes, "rx", decimal(max(radius+by, 0)))
		}
		t.rect(b.grown(by), attributes...)
	}
	if colour, spread, isRing := strings.Cut(s.get("box-shadow"), " 0px 0px 0px "); isRing && numberIn(spread) > 0 {
		around(numberIn(spread)/2, stroke(colour, "solid", numberIn(spread))...)
	}
	if fill := s.get("background-color"); fill != transparent {
		around(0, "fill", fill)
	}
	if all, width := s.border("border-top"); all != nil && s.get("border") != "" {
		around(-width/2, all...)
	} else {
		t.sides(b, s)
	}
	if outline, width := s.border("outline"); outline != nil {
		around(s.pixels("outline-offset")+width/2, outline...)
	}
}

func (t *tracer) sides(b box, s style) {
	for i, side := range [...]string{"top", "bottom", "left", "right"} {
		line, width := s.border("border-" + side)
		far := float64(i % 2)
		x, y := b.x+width/2+far*(b.width-width), b.y+width/2+far*(b.height-width)
		switch {
		case line == nil:
		case i < 2:
			t.segment(b.x, y, b.x+b.width, y, line)
		default:
			t.segment(x, b.y, x, b.y+b.height, line)
		}
	}
}

func (s style) radius(b box) float64 {
	if strings.HasSuffix(s.get("border-top-left-radius"), "%") {
		return min(b.width, b.height) / 2
	}
	return min(s.pixels("border-top-left-radius"), b.width/2, b.height/2)
}

// border returns the attributes that draw a line such as "border-top" or "outline", or nil if there is none.
func (s style) border(line string) (attributes []string, width float64) {
	width, colour, pattern := s.pixels(line+"-width"), s.get(line+"-color"), s.get(line+"-style")
	if width == 0 || colour == transparent || pattern == "none" {
		return nil, 0
	}
	return stroke(colour, pattern, width), width
}

func stroke(colour, pattern string, width float64) []string {
	attributes := []string{"fill", "none", "stroke", colour, "stroke-width", decimal(width)}
	if pattern == "dashed" || pattern == "dotted" {
		attributes = append(attributes, "stroke-dasharray", decimal(2.5*width)+" "+decimal(2*width))
	}
	return attributes
}
