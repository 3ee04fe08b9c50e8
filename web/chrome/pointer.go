package chrome

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Click scrolls to the target and clicks it with the mouse. It fails if something else is in the way.
func (tab *Tab) Click(target string) {
	x, y := tab.pointOn(target)
	tab.ClickAt(x, y, 1)
}

// DoubleClick clicks the target, and then whatever the page has drawn in its place.
func (tab *Tab) DoubleClick(target string) {
	x, y := tab.pointOn(target)
	tab.ClickAt(x, y, 2)
}

// ClickAt clicks a point so many times in a row. Each event's detail says which click it is.
func (tab *Tab) ClickAt(x, y float64, times int) {
	for i := range times {
		Run(tab, chromedp.MouseClickXY(x, y, chromedp.ClickCount(i+1)))
		tab.Settle()
	}
}

// Tap touches the target with a finger. It needs a touch screen: see Viewport.
func (tab *Tab) Tap(target string) {
	x, y := tab.pointOn(target)
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	tab.Settle()
}

// pointOn returns a point at which a pointer reaches the target, after opening the menus around it
// and scrolling to it if need be.
func (tab *Tab) pointOn(target string) (x, y float64) {
	var isMenu bool
	tab.WaitValue(`(target => {
		let e = target;
		for (let menu = e; menu = menu.parentElement?.closest("details:not([open])");) {
			const summary = menu.querySelector(":scope > summary");
			if (!summary.contains(e)) e = summary;
		}
		const hit = () => {
			for (const box of e.getClientRects()) {
				const x = box.x + box.width / 2, y = box.y + box.height / 2;
				if (e.contains(document.elementFromPoint(x, y))) return x + " " + y + " " + (e != target);
			}
		};
		return hit() ?? (e.scrollIntoView({block: "center", behavior: "instant"}), hit()) ?? "it hidden or covered";
	})(`+Element(target)+`)`, target+" to be clickable", func(point string) bool {
		_, err := fmt.Sscan(point, &x, &y, &isMenu)
		return err == nil
	})
	if isMenu {
		tab.ClickAt(x, y, 1)
		return tab.pointOn(target)
	}
	return x, y
}
