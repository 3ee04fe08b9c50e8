package ui

import (
	"reflect"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/say"
)

// Memo is a part that is costly to draw. It is drawn again only when the language or what it depends on
// has changed, or after an event in it.
func Memo[T comparable](dependsOn T, draw func() *Node) *Node {
	return &Node{memo: &memo{draw, [2]any{reflect.ValueOf(draw).Pointer(), dependsOn}}}
}

type memo struct {
	draw     func() *Node
	identity any // which drawing it is, and of what
}

// memoized is a Memo as go-app knows it. While Memo is the same pointer, go-app finds no field changed.
type memoized struct {
	app.Compo
	renderer Renderer

	Lang say.Lang
	Memo *memo
}

func (m *memoized) Render() app.UI { return m.renderer.Render(m.Memo.draw(), m.Lang) }

func (r *Renderer) memoized(m *memo, at place) app.UI {
	if last := r.memos[at]; last == nil || last.identity != m.identity {
		r.memos[at] = m
	}
	return &memoized{Lang: r.lang, Memo: r.memos[at]}
}
