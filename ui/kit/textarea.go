package kit

import (
	"image"
	"strings"
	"time"
	"unicode"

	"gioui.org/gesture"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/widget"
	"gioui.org/widget/material"

	"puzzlebox/model/prose"
	"puzzlebox/ui/kit/internal/textbuf"
)

// TextArea is the state of a field of many lines. Gio's editor shapes all of its
// text at each keystroke; this shapes only the rows in view. The zero value is empty.
type TextArea struct {
	buffer textbuf.Buffer
	view   textView
	keys   textKeys

	click     gesture.Click
	drag      gesture.Drag
	scroll    gesture.Scroll
	scrollbar widget.Scrollbar
	selecting bool
	pressed   image.Point
	// used is when the caret last moved, which it blinks from.
	used time.Time
	// reported is the version of the text that OnChange knows of.
	reported int
	refused  bool
}

// Text returns the text.
func (a *TextArea) Text() string { return string(a.buffer.Runes()) }

// Len returns the number of characters.
func (a *TextArea) Len() int { return len(a.buffer.Runes()) }

// SetText replaces the text, as an edit that can be undone. It does not call OnChange.
func (a *TextArea) SetText(text string) {
	a.buffer.Replace(0, a.Len(), []rune(lineBreaks.Replace(text)))
	a.buffer.Select(0, 0)
	a.reported, a.refused = a.buffer.Version, false
}

var lineBreaks = strings.NewReplacer(
	"\r\n",
	"\n",
	"\r",
	"\n",
	"\v",
	"\n",
	"\f",
	"\n",
	"\u0085",
	"\n",
	"\u2028",
	"\n",
	"\u2029",
	"\n",
)

// Show selects some text in a line, counted from 1, or else the whole line, and takes the keyboard's focus.
func (a *TextArea) Show(line int, text string) {
	start, end := a.buffer.LineAt(0)
	for ; line > 1 && end < a.Len(); line-- {
		start, end = a.buffer.LineAt(end + 1)
	}
	if before, _, found := strings.Cut(string(a.buffer.Runes()[start:end]), text); found {
		start += len([]rune(before))
		end = start + len([]rune(text))
	}
	a.buffer.Select(end, start)
	a.view.reveal = true
	a.Focus()
}

// Focus gives the area the keyboard's focus when it is next laid out.
func (a *TextArea) Focus() { a.keys.wantsFocus = true }

// Area returns the field for a TextArea, as wide as it may be.
func (f Field) Area(th *Theme, a *TextArea) layout.Widget {
	return func(gtx Context) Dimensions {
		shown := f
		if a.refused {
			shown.Problem = "Too long: up to " + prose.Count(f.limit(), "character")
		}
		return Wide(Column(SpaceXS,
			If(!f.HideLabel, th.Caption(f.Label).Layout),
			func(gtx Context) Dimensions { return a.layout(gtx, th, shown) },
			If(shown.Problem != "", th.Caption(shown.Problem).In(th.Danger.Ink).Layout),
		))(gtx)
	}
}

// replace makes an edit of the user's, unless it would pass the limit.
func (a *TextArea) replace(f Field, frame *Frame, from, to int, text string) {
	start, end := a.buffer.Clamp(min(from, to)), a.buffer.Clamp(max(from, to))
	runes := a.buffer.Runes()
	inserted := []rune(lineBreaks.Replace(text))
	fits := len(inserted) <= end-start || len(runes)+len(inserted)-(end-start) <= f.limit()
	a.refused = !fits && f.OnOverflow == nil
	switch {
	case fits:
		a.buffer.Replace(start, end, inserted)
		a.view.reveal = true
	case f.OnOverflow != nil:
		whole := string(runes[:start]) + text + string(runes[end:])
		frame.after(func() { f.OnOverflow(whole) })
	}
}

func (a *TextArea) layout(gtx Context, th *Theme, f Field) Dimensions {
	box, margin := f.drawBox(gtx, th, gtx.Focused(a))
	a.view.fit(gtx, th, &a.buffer, image.Rectangle{Min: margin, Max: box.Max.Sub(margin)})
	a.followPointer(gtx, th)
	a.keys.follow(gtx, f, a)
	a.view.update()
	if a.reported != a.buffer.Version && f.OnChange != nil {
		a.reported = a.buffer.Version
		AfterLayout(gtx, func() { f.OnChange(a.Text()) })
	}

	whole := clip.Rect(box).Push(gtx.Ops)
	semantic.Editor.Add(gtx.Ops)
	semantic.LabelOp(f.Label).Add(gtx.Ops)
	pointer.CursorText.Add(gtx.Ops)
	event.Op(gtx.Ops, a)
	key.InputHintOp{Tag: a, Hint: key.HintAny}.Add(gtx.Ops)
	a.click.Add(gtx.Ops)
	a.drag.Add(gtx.Ops)
	if a.view.hidden() > 0 { // or it would keep a finger from scrolling the page round it
		a.scroll.Add(gtx.Ops)
	}
	if a.Len() == 0 {
		Place(gtx, a.view.area, th.Body(f.Hint).In(th.Muted).Lines(f.Lines).Layout)
	}
	inside := clip.Rect(box.Inset(gtx.Dp(2))).Push(gtx.Ops)
	a.view.draw(gtx, a.caretShows(gtx))
	inside.Pop()
	whole.Pop()
	a.layoutScrollbar(gtx, th, box)
	if gtx.Focused(a) {
		ClaimTyping(gtx)
		a.keys.report(gtx, a)
	}
	return Dimensions{Size: box.Max}
}

// caretShows blinks for a while after each use, and then lets the window go idle.
func (a *TextArea) caretShows(gtx Context) bool {
	const half, blinking = time.Second / 2, 10 * time.Second
	since := gtx.Now.Sub(a.used)
	switch {
	case !gtx.Focused(a):
		return false
	case since >= blinking:
		return true
	}
	gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(half - since%half)})
	return since/half%2 == 0
}

func (a *TextArea) followPointer(gtx Context, th *Theme) {
	v := &a.view
	v.top += int(float32(a.scroll.Update(gtx.Metric, gtx.Source, gtx.Now, gesture.Vertical,
		pointer.ScrollRange{}, pointer.ScrollRange{Min: -v.top, Max: v.hidden() - v.top})) * th.WheelScale)
	if v.top <= 0 || v.top >= v.hidden() {
		a.scroll.Stop()
	}
	for e, ok := a.click.Update(gtx.Source); ok; e, ok = a.click.Update(gtx.Source) {
		// A finger chooses as it lifts, since it may be about to scroll.
		if e.Kind == gesture.KindPress && e.Source == pointer.Mouse ||
			e.Kind == gesture.KindClick && e.Source != pointer.Mouse {
			a.press(gtx, e)
		}
	}
	for e, ok := a.drag.Update(gtx.Metric, gtx.Source, gesture.Both); ok; e, ok = a.drag.Update(gtx.Metric, gtx.Source, gesture.Both) {
		if a.selecting && e.Kind == pointer.Drag {
			_, anchor := a.buffer.Caret()
			a.buffer.Select(v.positionAt(e.Position.Round()), anchor)
			v.reveal = true
		}
		a.selecting = a.selecting && e.Kind != pointer.Release
	}
}

func (a *TextArea) press(gtx Context, e gesture.ClickEvent) {
	caret := a.view.positionAt(e.Position)
	anchor := caret
	// Gio counts quick clicks as one gesture, however far apart they are.
	if moved := e.Position.Sub(a.pressed); max(moved.X, -moved.X, moved.Y, -moved.Y) > gtx.Dp(SpaceS) {
		e.NumClicks = 1
	}
	a.pressed = e.Position
	switch {
	case e.NumClicks == 2:
		anchor, caret = a.buffer.WordAt(caret)
	case e.NumClicks > 2:
		anchor, caret = a.buffer.LineAt(caret)
	case e.Modifiers.Contain(key.ModShift):
		_, anchor = a.buffer.Caret()
	}
	a.buffer.Select(caret, anchor)
	a.used, a.selecting, a.keys.goal = gtx.Now, e.Source == pointer.Mouse && e.NumClicks < 2, 0
	gtx.Execute(key.FocusCmd{Tag: a})
	gtx.Execute(key.SoftKeyboardCmd{Show: true})
}

func (a *TextArea) layoutScrollbar(gtx Context, th *Theme, box image.Rectangle) {
	v := &a.view
	if v.hidden() == 0 {
		return
	}
	height := float32(v.hidden() + v.area.Dy())
	style := material.Scrollbar(&material.Theme{Palette: material.Palette{Fg: th.Muted}, FingerSize: 32}, &a.scrollbar)
	style.Track.MajorPadding = SpaceXS
	box.Min.X = box.Max.X - gtx.Dp(style.Width())
	Place(gtx, box, func(gtx Context) Dimensions {
		return style.Layout(gtx, layout.Vertical, float32(v.top)/height, float32(v.top+v.area.Dy())/height)
	})
	if moved := a.scrollbar.ScrollDistance(); moved != 0 {
		v.top += int(moved * height)
		Redraw(gtx)
	}
}

// shownAs returns what is drawn for a character: one for one, so that positions hold.
func shownAs(r rune) rune {
	switch {
	case r == '\t':
		return '\u2003' // an em space
	case unicode.IsControl(r):
		return unicode.ReplacementChar
	default:
		return r
	}
}
