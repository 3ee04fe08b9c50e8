// Package editor is the pane in which a learner writes a program: its text and language, the files and
// links that it comes from, and its earlier versions. The view around it decides what running means.
package editor

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Options say which program a Pane holds.
type Options struct {
	Name     string                        // under which it is kept, such as "decode" or "decode.bug-3"
	Language listing.Language              // the only one allowed, or "" to let the learner pick
	Starter  func(listing.Language) string // the text before any is written
	Linked   bool                          // whether the link's source= is shown
}

// Pane is an editor. It keeps one program for each language, so that a change of language loses none.
type Pane struct {
	Used bool // the reader has put the caret in it, or opened a file

	host    lab.Host
	key     store.Key
	options Options

	language listing.Language
	last     listing.Language // the reader's, which another tab must not change under them
	kept     map[listing.Language]*store.Doc[store.Text]
	packed   string   // the link's source=, as last synced
	linked   *program // what that holds, or nil
	problem  say.Text // why the last text was not taken

	afterRead func() // nil unless a file is being read
	plain     bool   // the script that defines <program-editor> is not to be had, so a <textarea> stands in
}

type program struct {
	text     string
	language listing.Language
}

// New returns a Pane, which needs a Sync before anything else.
func New(host lab.Host, options Options) *Pane {
	p := &Pane{
		host: host, key: host.Work().Of(store.Programs, options.Name), options: options,
		last: lastLanguage(), kept: map[listing.Language]*store.Doc[store.Text]{},
	}
	if browser.Live {
		browser.LoadEditor(func(failure string) {
			p.plain = failure != ""
			browser.After(0, host.Refresh) // The Session that holds the Pane may still be opening.
		})
	}
	return p
}

// Sync reads the link and the store.
func (p *Pane) Sync() {
	state := p.host.State()
	chosen := offered(listing.Language(state.Get("src")))
	if packed := state.Get(sourceKey); p.options.Linked && packed != p.packed {
		p.receive(packed, chosen)
	}
	if p.FromLink() || p.linked != nil && chosen == "" {
		chosen = p.linked.language
	}
	p.language = cmp.Or(p.options.Language, chosen, p.last)
	p.doc().Get()
}

func lastLanguage() listing.Language {
	return cmp.Or(offered(listing.Language(store.Source.Load())), listing.Python)
}

func (p *Pane) rememberLanguage() {
	if p.last = p.language; p.options.Language == "" && p.language != lastLanguage() {
		store.Source.Save(string(p.language))
	}
}

func offered(l listing.Language) listing.Language {
	if slices.Contains(languages, l) {
		return l
	}
	return ""
}

// receive trusts the text before src=, which in an older link only says which listing was last on show.
func (p *Pane) receive(packed string, named listing.Language) {
	p.packed, p.linked, p.problem = packed, nil, say.Text{}
	if packed == "" {
		return
	}
	if text, err := Unpack(packed); err != nil {
		p.problem = linkProblem(err)
	} else {
		p.linked = &program{text, cmp.Or(p.options.Language, languageOf(text, cmp.Or(named, listing.Python)))}
	}
}

// languageOf returns the language that a text is plainly in, and otherwise the expected one.
func languageOf(text string, expected listing.Language) listing.Language {
	if guess := offered(Guess(text)); guess != "" && guess != Family(expected) {
		return guess
	}
	return expected
}

func (p *Pane) doc() *store.Doc[store.Text] {
	family := Family(p.language)
	if p.kept[family] == nil {
		key := p.key
		if family != listing.Python {
			key = key.Of(string(family))
		}
		p.kept[family] = store.Texts.At(key)
	}
	return p.kept[family]
}

// own is the learner's program in the current language.
func (p *Pane) own() store.Text {
	text, found := p.doc().Get()
	if !found {
		text.Now = p.starter()
	}
	return text
}

// starter is, in a lesson, the program that the teacher put in the stop.
func (p *Pane) starter() string {
	if p.linked != nil && !p.FromLink() && Family(p.linked.language) == Family(p.language) {
		return p.linked.text
	}
	return p.options.Starter(p.language)
}

// FromLink reports whether a link's program is on show in place of the learner's own. It becomes
// their own when they edit it.
func (p *Pane) FromLink() bool { return p.linked != nil && !p.host.State().InLesson() }

// Language is that of the Text.
func (p *Pane) Language() listing.Language { return p.language }

// Text is the program in the editor.
func (p *Pane) Text() string {
	if p.FromLink() {
		return p.linked.text
	}
	return p.own().Now
}

// Written is the Text, or "" if that is only the starter.
func (p *Pane) Written() string {
	if text := p.Text(); text != p.starter() {
		return text
	}
	return ""
}

// Attachment returns the link keys that hold the learner's program, and the words that offer it in Share.
func (p *Pane) Attachment() (keys link.State, offer say.Text) {
	if text := p.Written(); text != "" {
		keys = keys.WithChoice("src", string(p.language), p.language == listing.Python).With(sourceKey, Pack(text))
	}
	return keys, say.Text{EN: "Include my program", KO: "내 코드도 링크에 넣기"}
}

// Replace makes a text the learner's own program. The one that was there goes to Earlier versions.
func (p *Pane) Replace(text string) { p.open(text, p.language) }

func (p *Pane) open(text string, language listing.Language) {
	if p.options.Language == "" && (language != p.language || p.FromLink()) {
		p.setLanguage(language)
	}
	p.write(func(t *store.Text) { t.Replace(text, p.starter()) })
	p.leaveLink()
}

func (p *Pane) write(change func(*store.Text)) {
	p.problem = say.Text{}
	p.rememberLanguage()
	p.doc().Update(change)
}

func (p *Pane) leaveLink() {
	if p.FromLink() {
		p.host.Replace(p.host.State().Without(sourceKey))
	}
}

// Pick changes the language. A program that is plainly in the new one goes along, and any other stays behind.
func (p *Pane) Pick(language listing.Language) {
	text := p.Written()
	if !p.FromLink() && Family(language) != Family(p.language) && Guess(text) == Family(language) {
		p.open(text, language)
	} else {
		p.setLanguage(language)
	}
}

func (p *Pane) setLanguage(language listing.Language) {
	if p.FromLink() {
		p.linked.language = language
	}
	p.language = language
	p.rememberLanguage()
	state := p.host.State()
	p.host.Replace(state.WithChoice("src", string(language), language == listing.Python && !state.Has("src") && p.linked == nil))
}

func (p *Pane) edited(text string) {
	old, language := p.Text(), p.language
	if text = plainSpaces.Replace(text); len(text) > sandbox.MostSourceBytes {
		p.problem = tooLong
		return
	}
	removes := Replaces(old, text)
	if pasted := Replaces(text, old); pasted {
		text = unwrap(text)
		language = cmp.Or(p.options.Language, languageOf(text, language))
	}
	switch {
	case text == old:
	case removes, p.FromLink(), language != p.language:
		p.open(text, language)
	default:
		p.write(func(t *store.Text) { t.Now = text })
	}
}

func (p *Pane) openFile(file browser.File) {
	p.Used, p.afterRead = true, func() {}
	ReadFile(file, func(text string, problem say.Text) {
		waiting := p.afterRead
		if p.afterRead, p.problem = nil, problem; problem.IsZero() {
			p.open(text, cmp.Or(languageOfFile(file.Name()), languageOf(text, p.language)))
		}
		if p.host.Refresh(); waiting != nil && problem.IsZero() {
			waiting()
			p.host.Refresh()
		}
	})
}

// WhenRead calls f now, or once the file that is being read is in the editor, since a button that is
// pressed meanwhile is meant for that file. A later call takes the place of f.
func (p *Pane) WhenRead(f func()) {
	if p.afterRead != nil {
		p.afterRead = f
	} else {
		f()
	}
}
