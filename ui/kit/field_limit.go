package kit

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"gioui.org/io/key"
	"gioui.org/widget"

	"puzzlebox/model/prose"
)

// Gio shapes all of a field's text at every change, which takes seconds for a
// megabyte. So text that is too long must be stopped before it reaches the editor.
const (
	usualLimit = 4096
	// mostFromKeyboard is how far past its limit a field lets a soft keyboard's
	// own paste go, as that can be measured only once it is in the editor.
	mostFromKeyboard = 1
)

// draft is an editor's text and selection.
type draft struct {
	text       string
	start, end int
}

func draftOf(editor *widget.Editor) draft {
	start, end := editor.Selection()
	return draft{editor.Text(), start, end}
}

func (f Field) limit() int { return cmp.Or(f.Limit, usualLimit) }

// exceeded reports whether an edit that ends at a length goes too far. Text that was
// set by the program may be over the limit already, and can still be corrected.
func (f Field) exceeded(before draft, length int) bool {
	return length > f.limit() && length > utf8.RuneCountInString(before.text)
}

// handlePaste takes over the editor's key for pasting, so that the text can be measured before it is inserted.
func (f Field) handlePaste(gtx Context, editor *widget.Editor) {
	frame := frameOf(gtx)
	for range KeysDown(gtx, key.Filter{Focus: editor, Name: "V", Required: key.ModShortcut}) {
		frame.paste = func(text string) { f.insert(frame, editor, text) }
		Redraw(gtx)
	}
}

func (f Field) insert(frame *Frame, editor *widget.Editor, text string) {
	before := draftOf(editor)
	selected := max(before.start-before.end, before.end-before.start)
	tooLong := f.exceeded(before, editor.Len()-selected+utf8.RuneCountInString(text))
	switch {
	case f.OnPasteList != nil && (tooLong || strings.ContainsAny(strings.TrimSpace(text), "\r\n\t")):
		f.OnPasteList(text)
	case tooLong:
		frame.overfull = editor
	default:
		editor.Insert(text)
	}
}

// takeBack undoes an edit that has made the text too long.
func (f Field) takeBack(frame *Frame, editor *widget.Editor, before draft) {
	frame.overfull = editor
	editor.SetText(before.text)
	editor.SetCaret(before.start, before.end)
}

// problem returns the message to show under the box.
func (f Field) problem(frame *Frame, editor *widget.Editor) string {
	if frame.overfull == editor {
		return "Too long: up to " + prose.Count(f.limit(), "character")
	}
	return f.Problem
}
