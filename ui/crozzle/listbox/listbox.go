// Package listbox is where a list of words is typed, pasted or opened. It says how the
// list was read, offers the other readings, and mends what had to be left out.
package listbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const (
	// LongestText is the most characters that can be edited.
	LongestText = 100_000
	// longestQuickText is the most bytes that are read within a frame.
	longestQuickText = 1000
	pastedName       = "Pasted words"
)

// Source is a list, and what the user has chosen about reading it.
type Source struct {
	Text         string          `json:"text"`
	As           entries.Reading `json:"as,omitempty"`
	FirstLine    entries.Role    `json:"firstLine,omitempty"`
	PlainLetters bool            `json:"plainLetters,omitempty"`
	// Path is the file that it came from, or "", and Name that file's name without its extension.
	Path string `json:"path,omitempty"`
	Name string `json:"name,omitempty"`
}

// SourceOf returns a source that is read as these entries.
func SourceOf(list []entries.Entry) Source {
	source := Source{Text: entries.Text(list), PlainLetters: entries.Plain(list)}
	if entries.Clued(list) == 0 {
		source.As, source.FirstLine = entries.AsLines, entries.Content
	}
	return source
}

// Gives reports whether the source is read as just these words, which it is not if any is unfit for a worksheet.
func (s Source) Gives(list []entries.Entry) bool {
	read, err := entries.Read([]byte(s.Text), s.choices(entries.Options{Worksheet: true}))
	return err == nil && len(s.Text) <= LongestText && entries.SameWords(read.Entries, list)
}

// choices returns some options with the user's choices in them.
func (s Source) choices(o entries.Options) entries.Options {
	o.As, o.FirstLine, o.PlainLetters = s.As, s.FirstLine, s.PlainLetters
	return o
}

// Result is what a list was read as.
type Result struct {
	entries.List
	// Err is why it has no entries, unless that is because there are Choices to choose from.
	Err     error
	Choices []entries.List

	summary  string
	accented bool
	problems []problem
}

// Box is the state of the control.
type Box struct {
	env     *activity.Env
	changed func()
	options entries.Options
	clicks  kit.Clicks

	area   kit.TextArea
	source Source
	// attached is a list too long to edit, in place of the text.
	attached     *string
	attachedName string

	result  Result
	reading activity.Job[Result]
	opening activity.Job[string]
}

// New returns an empty box. It calls changed after each edit, and again when the list has been read.
func New(env *activity.Env, options entries.Options, changed func()) *Box {
	return &Box{env: env, options: options, changed: changed}
}

// Source returns the list as it now is, without any that is too long to edit.
func (b *Box) Source() Source { return b.source }

// Result returns the list as it was last read.
func (b *Box) Result() *Result { return &b.result }

// Busy reports whether the Result is behind the list.
func (b *Box) Busy() bool { return b.reading.Running() || b.opening.Running() }

// Empty reports whether there is no list.
func (b *Box) Empty() bool { return b.attached == nil && strings.TrimSpace(b.source.Text) == "" }

// Area returns the text, to give the keyboard's focus to.
func (b *Box) Area() *kit.TextArea { return &b.area }

// Show selects an entry in the text.
func (b *Box) Show(e entries.Entry) { b.area.Show(e.Line, e.Answer) }

// SetOptions says what the list is for. The choices of the Source take the place of its own.
func (b *Box) SetOptions(options entries.Options) {
	b.options = options
	b.read()
}

// Set replaces the list. One that is too long to edit is shown by a name.
func (b *Box) Set(source Source, name string) {
	text := source.Text
	b.attached = nil
	if utf8.RuneCountInString(text) > LongestText {
		b.attached, b.attachedName, source.Text = &text, name, b.source.Text
	} else {
		b.area.SetText(text)
		source.Text = b.area.Text()
	}
	b.source = source
	b.read()
}

// SetPlainLetters switches between plain letters and those typed.
func (b *Box) SetPlainLetters(plain bool) {
	b.source.PlainLetters = plain
	b.read()
}

func (b *Box) setText(text string) {
	source := b.source
	source.Text = text
	b.Set(source, pastedName)
}

func (b *Box) edited(text string) {
	// What was chosen for one list does not hold for another that is pasted over it.
	if replaced(b.source.Text, text) {
		b.source = Source{PlainLetters: b.source.PlainLetters}
	} else if replaced(firstLine(b.source.Text), firstLine(text)) {
		b.source.FirstLine = ""
	}
	b.source.Text = text
	b.read()
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}

// replaced reports whether a text has little at either end in common with an earlier one.
func replaced(old, text string) bool {
	shared, shorter := 0, min(len(old), len(text))
	for shared < shorter && old[shared] == text[shared] {
		shared++
	}
	for back := 1; shared < shorter && old[len(old)-back] == text[len(text)-back]; back++ {
		shared++
	}
	return 3*shared < len(old)
}

func (b *Box) read() {
	text, editable, options := b.source.Text, b.attached == nil, b.source.choices(b.options)
	if !editable {
		text = *b.attached
	}
	b.reading.Compute(
		b.env,
		func() Result { return read(text, editable, options) },
		func(r Result) {
			b.result = r
			b.changed()
		},
	)
	if b.Busy() {
		b.changed()
	}
}

func read(text string, editable bool, options entries.Options) Result {
	list, err := entries.Read([]byte(text), options)
	if ambiguous, ok := errors.AsType[*entries.AmbiguousError](err); ok {
		return Result{Choices: ambiguous.Choices}
	}
	r := Result{List: list, Err: err, summary: list.Summary(), accented: entries.Accented(list.Entries)}
	for _, omission := range list.LeftOut {
		r.problems = append(r.problems, newProblem(list, omission, text, editable))
	}
	return r
}

// Paste adds the clipboard's text to the list.
func (b *Box) Paste() {
	b.env.Paste(func(text string) {
		if typed := strings.TrimSpace(b.source.Text); typed != "" {
			text = typed + "\n" + text
		}
		b.setText(text)
	})
}

// Open asks for a file, and takes it in place of the list.
func (b *Box) Open() {
	b.env.PickSource(
		activity.Filter{Description: "Word lists", Extensions: []string{"txt", "csv", "tsv"}},
		func(file activity.Source) {
			b.opening.Start(
				b.env,
				func(context.Context, func(string)) (string, error) { return readText(file) },
				func(text string, err error) {
					name := prose.Printable(file.Name)
					take := func() {
						b.Set(
							Source{
								Text:         text,
								PlainLetters: b.source.PlainLetters,
								Path:         file.Path,
								Name:         strings.TrimSuffix(name, filepath.Ext(name)),
							},
							name,
						)
					}
					switch {
					case err != nil:
						b.env.Alert(
							"The list can't be opened",
							prose.Printable(fmt.Sprintf("%s: %v.", file.Name, safefile.Cause(err))),
						)
					case b.Empty():
						take()
					default:
						b.env.Confirm(
							"Replace the list?",
							name+" takes the place of the words that are here.",
							kit.Action{Label: "Replace", Emphasis: kit.Primary, Run: take},
						)
					}
				},
			)
		},
	)
}

// ReadSource reads a chosen file, within the limit for a crozzle's files.
func ReadSource(file activity.Source) ([]byte, error) {
	open := crozzle.Opener(crozzle.OpenDisk) // which refuses pipes and devices
	if file.Path == "" {
		open = func(string) (io.ReadCloser, string, error) {
			stream, err := file.Open()
			return stream, file.Name, err
		}
	}
	data, _, err := open.Read(file.Path)
	return data, err
}

func readText(file activity.Source) (string, error) {
	data, err := ReadSource(file)
	if err != nil {
		return "", err
	}
	return crozzle.ListText(data)
}
