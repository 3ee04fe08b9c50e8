package store

import "slices"

// change is what one write did to one key.
type change struct {
	key           Key
	before, after string
}

// action is the writes of one thing that the user did.
type action struct {
	name    string
	changes []change
	undone  bool
}

const mostActions = 200

var (
	// history is the site's one undo history. It holds only what was done in this tab, oldest first.
	history   []*action
	recording *action
)

// Undoable makes all that do writes one step of the history. Steps in a row with the same name
// become one, as the keystrokes in a field do, unless the name is empty.
func Undoable(name string, do func()) {
	recording = &action{name: name}
	do()
	done := recording
	if recording = nil; done.changes == nil {
		return
	}
	history = slices.DeleteFunc(history, func(a *action) bool { return a.undone })
	if last := len(history) - 1; last >= 0 && name != "" && history[last].name == name {
		for _, c := range done.changes {
			history[last].add(c)
		}
		return
	}
	history = append(history[max(len(history)+1-mostActions, 0):], done)
}

func (a *action) add(c change) {
	for i, earlier := range slices.Backward(a.changes) {
		if earlier.key == c.key && earlier.after == c.before {
			a.changes[i].after = c.after
			return
		}
	}
	a.changes = append(a.changes, c)
}

// next returns the step in a folder that Undo, or else Redo, would take.
func (k Key) next(undone bool) *action {
	order := slices.Backward(history)
	if undone {
		order = slices.All(history)
	}
	for _, a := range order {
		if a.undone == undone && slices.ContainsFunc(a.changes, func(c change) bool { return k.holds(c.key) }) {
			return a
		}
	}
	return nil
}

// CanUndo and CanRedo report whether the history has such a step for this key or folder.
func (k Key) CanUndo() bool { return k.next(false) != nil }
func (k Key) CanRedo() bool { return k.next(true) != nil }

// Undo takes back the last step in this key or folder, and Redo makes it again. Both return the keys
// that they changed. A record that another tab has changed since is left as it is.
func (k Key) Undo() []Key { return k.next(false).reverse() }
func (k Key) Redo() []Key { return k.next(true).reverse() }

func (a *action) reverse() (changed []Key) {
	if a == nil {
		return nil
	}
	a.undone, a.name = !a.undone, ""
	slices.Reverse(a.changes)
	for i, c := range a.changes {
		if a.changes[i] = (change{c.key, c.after, c.before}); c.key.Load() == c.after {
			c.key.Save(c.before)
			changed = append(changed, c.key)
		}
	}
	return changed
}
