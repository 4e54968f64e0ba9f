package kit

import (
	"image"
	"io"
	"strings"

	"gioui.org/io/clipboard"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
)

// textKeys is a TextArea's side of the keyboard and the input method.
type textKeys struct {
	wantsFocus bool
	// goal is how far across the caret keeps as it moves up and down, or 0.
	goal int
	// snippet is the part of the text that the input method has asked for.
	snippet key.Range
	// What the input method was last told.
	toldSelection key.SelectionCmd
	toldSnippet   key.Snippet
}

func textFilters(a *TextArea) []event.Filter {
	filters := []event.Filter{key.FocusFilter{Target: a}}
	add := func(required, optional key.Modifiers, names ...key.Name) {
		for _, name := range names {
			filters = append(filters, key.Filter{Focus: a, Name: name, Required: required, Optional: optional})
		}
	}
	add(
		0,
		key.ModShift,
		key.NameReturn,
		key.NameEnter,
		key.NameUpArrow,
		key.NameDownArrow,
		key.NamePageUp,
		key.NamePageDown,
	)
	add(
		0,
		key.ModShift|key.ModShortcutAlt,
		key.NameLeftArrow,
		key.NameRightArrow,
		key.NameDeleteBackward,
		key.NameDeleteForward,
	)
	add(0, key.ModShift|key.ModShortcut, key.NameHome, key.NameEnd)
	add(key.ModShortcut, 0, "A", "C", "V", "X", "Y")
	add(key.ModShortcut, key.ModShift, "Z")
	return filters
}

func (k *textKeys) follow(gtx Context, f Field, a *TextArea) {
	// Gio works out where a letter goes as it is typed. After a key such as Enter in the same frame, it is wrong.
	outdated := false
	for e := range Events(gtx, textFilters(a)...) {
		switch e := e.(type) {
		case key.FocusEvent:
			k.toldSelection, k.toldSnippet, k.snippet = key.SelectionCmd{}, key.Snippet{}, key.Range{}
			a.refused = false
		case key.SnippetEvent:
			k.snippet = key.Range(e)
			continue
		case key.EditEvent:
			if outdated {
				e.Range.Start, e.Range.End = a.buffer.Selection()
			}
			a.replace(f, frameOf(gtx), e.Range.Start, e.Range.End, e.Text)
			// An edit that was refused or shortened leaves the input method wrong too.
			caret, _ := a.buffer.Caret()
			outdated = outdated || caret != min(e.Range.Start, e.Range.End)+len([]rune(e.Text))
			k.goal, k.toldSelection, k.toldSnippet = 0, key.SelectionCmd{}, key.Snippet{}
		case key.SelectionEvent:
			if !outdated {
				a.buffer.Select(e.Start, e.End)
			}
		case key.Event:
			if e.State != key.Press {
				continue
			}
			k.press(gtx, f, a, e)
			outdated, a.view.reveal = true, true
		}
		a.used = gtx.Now
	}
	if k.wantsFocus && gtx.Enabled() {
		k.wantsFocus = false
		gtx.Execute(key.FocusCmd{Tag: a})
	}
}

func (k *textKeys) press(gtx Context, f Field, a *TextArea, e key.Event) {
	b, frame := &a.buffer, frameOf(gtx)
	start, end := b.Selection()
	switch e.Name {
	case key.NameReturn, key.NameEnter:
		a.replace(f, frame, start, end, "\n")
	case key.NameDeleteBackward, key.NameDeleteForward:
		if start == end {
			end = k.destination(a, e)
		}
		a.replace(f, frame, start, end, "")
	case "A":
		b.Select(a.Len(), 0)
	case "C", "X":
		if start < end {
			gtx.Execute(
				clipboard.WriteCmd{
					Type: "application/text",
					Data: io.NopCloser(strings.NewReader(string(b.Runes()[start:end]))),
				},
			)
		}
		if e.Name == "X" {
			a.replace(f, frame, start, end, "")
		}
	case "V":
		frame.paste = func(text string) {
			start, end := b.Selection()
			a.replace(f, frame, start, end, text)
		}
		Redraw(gtx)
	case "Z", "Y":
		if e.Name == "Y" || e.Modifiers.Contain(key.ModShift) {
			b.Redo()
		} else {
			b.Undo()
		}
	default:
		caret := k.destination(a, e)
		anchor := caret
		if e.Modifiers.Contain(key.ModShift) {
			_, anchor = b.Caret()
		}
		b.Select(caret, anchor)
		return
	}
	k.goal = 0
}

// destination returns where a key moves the caret, or deletes up to.
func (k *textKeys) destination(a *TextArea, e key.Event) int {
	b, v := &a.buffer, &a.view
	caret, _ := b.Caret()
	page := v.area.Dy() / v.rowHeight
	if rows := (map[key.Name]int{key.NameUpArrow: -1, key.NameDownArrow: 1, key.NamePageUp: -page, key.NamePageDown: page})[e.Name]; rows != 0 {
		point := v.pointOf(caret)
		if k.goal == 0 {
			k.goal = point.X
		}
		return v.positionAt(image.Pt(k.goal, point.Y+rows*v.rowHeight))
	}
	k.goal = 0
	v.wrap()
	// Each pair is for a key that goes back, and one that goes on.
	side := 1
	if e.Name == key.NameLeftArrow || e.Name == key.NameDeleteBackward || e.Name == key.NameHome {
		side = 0
	}
	start, end := b.Selection()
	rowStart, _, rowEnd := b.Row(v.rows, v.rows.At(caret))
	switch toEnd := e.Name == key.NameHome || e.Name == key.NameEnd; {
	case toEnd && e.Modifiers.Contain(key.ModShortcut):
		return [2]int{0, a.Len()}[side]
	case toEnd:
		return [2]int{rowStart, rowEnd}[side]
	case e.Modifiers.Contain(key.ModShortcutAlt):
		return b.StepWord(caret, 2*side-1)
	case start < end && !e.Modifiers.Contain(key.ModShift):
		return [2]int{start, end}[side]
	default:
		return b.Step(caret, 2*side-1)
	}
}

// report tells the input method of the selection, and of the text that it has asked for.
func (k *textKeys) report(gtx Context, a *TextArea) {
	b, v := &a.buffer, &a.view
	caret, anchor := b.Caret()
	selection := key.SelectionCmd{Tag: a, Range: key.Range{Start: caret, End: anchor}, Caret: key.Caret{
		Pos: layout.FPt(
			v.pointOf(caret).Add(image.Pt(0, v.ascent)),
		),
		Ascent:  float32(v.ascent),
		Descent: float32(v.rowHeight - v.ascent),
	}}
	if selection != k.toldSelection {
		k.toldSelection = selection
		gtx.Execute(selection)
	}
	start, end := b.Clamp(min(k.snippet.Start, k.snippet.End)), b.Clamp(max(k.snippet.Start, k.snippet.End))
	if snippet := (key.Snippet{Range: key.Range{Start: start, End: end}, Text: string(b.Runes()[start:end])}); snippet != k.toldSnippet {
		k.toldSnippet = snippet
		gtx.Execute(key.SnippetCmd{Tag: a, Snippet: snippet})
	}
}
