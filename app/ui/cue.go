package ui

import "github.com/digitlab/digitlab/app/say"

// Cue ties an element to a beat of the step, from 1. While a step plays, the element's animations wait
// for that beat: see static/css/views/beats.css.
func (n *Node) Cue(beat int) *Node { return n.Attr("data-cue", say.N(beat)) }

// Number gives CSS a number from 0 to 9 as --n, since the page allows no inline style.
func (n *Node) Number(number int) *Node { return n.Attr("data-number", say.N(number)) }
