package ui

import "github.com/digitlab/digitlab/app/browser"

// Dispatch lets a test use a page with no browser. It sends an event to the element with a page hook
// and then to those around it, and reports whether there is such an element.
func Dispatch(n *Node, hook, event string, e browser.Event) (found bool) {
	if n == nil {
		return false
	}
	if n.component != nil {
		return Dispatch(n.component.Draw(), hook, event, e)
	}
	if n.memo != nil {
		return Dispatch(n.memo.draw(), hook, event, e)
	}
	found = n.attr("data-testid") == hook
	for _, child := range n.children {
		found = found || Dispatch(child, hook, event, e)
	}
	for _, h := range n.handlers {
		if found && h.event == event && !n.disabled {
			h.run(e)
		}
	}
	return found
}
