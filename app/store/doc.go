package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/record"
)

// Format is how values of one type are stored: a version, a full stop, and a body.
type Format[T any] struct {
	Version int
	// Read takes any version up to this one. It returns an error if any part of the body would be lost.
	Read  func(version int, body string) (T, error)
	Write func(T) string
}

func (f Format[T]) parse(stored string) (value T, err error) {
	version, body, err := record.CutVersion(stored, f.Version)
	if err != nil {
		return value, err
	}
	return f.Read(version, body)
}

func (f Format[T]) print(value T) string { return record.WithVersion(f.Version, f.Write(value)) }

// Doc is one stored record. It follows other tabs by itself, so a view holds no copy of its value.
type Doc[T any] struct {
	format Format[T]
	key    Key
	old    string // the record as an earlier release stored it, until it has been moved to its key

	place    Key // the key, or the first one beside it that holds no unreadable value
	stored   string
	value    T
	revision int
}

const (
	// beside ends the key under which work goes on while its own key holds an unreadable value.
	beside = "~"
	// deleted stands for a record that is gone, while there is no room to move its neighbours.
	deleted = "deleted"
)

// At returns the record under a key.
func (f Format[T]) At(key Key) *Doc[T] { return &Doc[T]{format: f, key: key} }

// Get returns the value, or else the zero value and false. It is cheap when nothing has changed.
// The value is shared, so change it only through Update.
func (d *Doc[T]) Get() (value T, found bool) {
	if d.revision != revision {
		d.read()
	}
	return d.value, d.stored != ""
}

func (d *Doc[T]) read() {
	d.revision = revision
	for d.place = d.key; ; d.place += beside {
		stored := cmp.Or(d.place.Load(), d.old)
		if stored == "" || stored == deleted {
			d.stored, d.value = "", *new(T)
			return
		}
		if stored == d.stored {
			return
		}
		value, err := d.format.parse(stored)
		if err == nil || d.place.Load() == "" {
			d.stored, d.value = stored, value
			return
		}
		unreadable[d.place] = stored
	}
}

// Update changes the value as it is stored at this moment, and writes it if that made a difference.
func (d *Doc[T]) Update(change func(value *T)) {
	d.stored = "" // so that the value is read afresh, and is shared with nobody
	d.read()
	value := d.value
	change(&value)
	if text := d.format.print(value); text != d.stored {
		d.place.Save(text)
	}
	d.stored = ""
	d.read()
}

// Put stores a value in place of the one before.
func (d *Doc[T]) Put(value T) { d.Update(func(old *T) { *old = value }) }

// Delete removes the record.
func (d *Doc[T]) Delete() {
	if d.read(); d.old != "" {
		d.place.Save(deleted)
	} else {
		d.place.Save("")
	}
}

// Docs is a collection of records in a folder, each under its ID.
type Docs[T any] struct {
	format Format[T]
	folder Key
	olds   []*oldValue[T]

	docs     map[string]*Doc[T]
	ids      []string
	revision int
}

// oldValue is a key under which an earlier release kept many records together.
type oldValue[T any] struct {
	key     Key
	split   func(stored string) (map[string]T, error)
	stored  string
	records map[string]string // nil unless a value is stored and can be read
}

// In returns the collection in a folder.
func (f Format[T]) In(folder Key) *Docs[T] {
	return &Docs[T]{format: f, folder: folder, docs: map[string]*Doc[T]{}}
}

// From adds the records that an earlier release kept together under one key. They are read from there
// until the collection first changes, and are then moved. Split must give the same IDs in every tab.
func (c *Docs[T]) From(key Key, split func(stored string) (map[string]T, error)) *Docs[T] {
	c.olds = append(c.olds, &oldValue[T]{key: key, split: split})
	return c
}

func (c *Docs[T]) readOld() {
	for _, old := range c.olds {
		if stored := old.key.Load(); stored != old.stored {
			old.stored, old.records = stored, c.splitUp(old, stored)
			revision++ // Word of another tab's change may be late.
		}
	}
}

func (c *Docs[T]) splitUp(old *oldValue[T], stored string) map[string]string {
	if stored == "" {
		return nil
	}
	values, err := old.split(stored)
	if err != nil {
		unreadable[old.key] = stored
		return nil
	}
	records := map[string]string{}
	for id, value := range values {
		records[id] = c.format.print(value)
	}
	return records
}

func (c *Docs[T]) read() {
	c.readOld()
	c.revision, c.ids = revision, nil
	for _, old := range c.olds {
		c.ids = slices.AppendSeq(c.ids, maps.Keys(old.records))
	}
	for _, key := range c.folder.Keys() {
		if id, inside := strings.CutPrefix(string(key), string(c.folder)+"."); inside {
			c.ids = append(c.ids, strings.TrimRight(id, beside))
		}
	}
	slices.Sort(c.ids)
	c.ids = slices.DeleteFunc(slices.Compact(c.ids), func(id string) bool {
		_, found := c.doc(id).Get()
		return !found
	})
}

func (c *Docs[T]) doc(id string) *Doc[T] {
	if c.docs[id] == nil {
		c.docs[id] = c.format.At(c.folder.Of(id))
	}
	doc := c.docs[id]
	doc.old = ""
	for _, old := range c.olds {
		doc.old = cmp.Or(doc.old, old.records[id])
	}
	return doc
}

// moveOld removes an old value before it writes the records, so that it needs little more room than
// they had. If even that is lacking, all stays as it was. Tabs that do it together write the same.
func (c *Docs[T]) moveOld() {
	c.readOld()
	for _, old := range c.olds {
		changes := []change{{old.key, old.stored, ""}}
		for id, text := range old.records {
			doc := c.doc(id)
			doc.read()
			switch key := doc.place; key.Load() {
			case "":
				changes = append(changes, change{key, "", text})
			case deleted:
				changes = append(changes, change{key, deleted, ""})
			}
		}
		if old.records != nil && saveAll(changes) {
			c.readOld()
		}
	}
}

// IDs lists the records in the order of their IDs. It is cheap when nothing has changed.
func (c *Docs[T]) IDs() []string {
	if c.revision != revision {
		c.read()
	}
	return c.ids
}

// Get returns a record, as Doc's Get does.
func (c *Docs[T]) Get(id string) (value T, found bool) {
	if c.revision != revision {
		c.readOld()
	} else if _, found = slices.BinarySearch(c.ids, id); !found {
		return value, false
	}
	return c.doc(id).Get()
}

// Update changes one record, or adds it, and touches no other.
func (c *Docs[T]) Update(id string, change func(value *T)) {
	c.moveOld()
	c.doc(id).Update(change)
}

// Put stores a record in place of the one before.
func (c *Docs[T]) Put(id string, value T) { c.Update(id, func(old *T) { *old = value }) }

// Delete removes records.
func (c *Docs[T]) Delete(ids ...string) {
	c.moveOld()
	for _, id := range ids {
		c.doc(id).Delete()
	}
}
