package kit

import (
	"image"
	"image/color"

	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/widget"
)

// Field is a box to type in.
type Field struct {
	// Label stands above the box, unless HideLabel leaves it to screen readers.
	Label     string
	HideLabel bool
	// Hint shows in the empty box, and Problem under it.
	Hint, Problem string
	// Lines is the height of the box. With more than one, Enter starts a new line.
	Lines int
	// Limit is the most characters, 4,096 if left out. An edit that would pass it is not made, and the user is told.
	Limit    int
	OnChange func(text string)
	// OnPasteList, if given, takes a paste that has several lines or a tab, or is too long, in place of the box.
	OnPasteList func(text string)
	// OnSubmit takes Enter in a one-line box. Without it Enter is left to the dialog.
	OnSubmit func()
}

// Widget returns the field, as wide as it may be.
func (f Field) Widget(th *Theme, editor *widget.Editor) layout.Widget {
	return func(gtx Context) Dimensions {
		f.update(gtx, editor)
		shown := f
		shown.Problem = f.problem(frameOf(gtx), editor)
		return Wide(Column(SpaceXS,
			If(!f.HideLabel, th.Caption(f.Label).Layout),
			func(gtx Context) Dimensions { return shown.layoutBox(gtx, th, editor) },
			If(shown.Problem != "", th.Caption(shown.Problem).In(th.Danger.Ink).Layout),
		))(gtx)
	}
}

func (f Field) update(gtx Context, editor *widget.Editor) {
	frame := frameOf(gtx)
	editor.SingleLine = f.Lines <= 1
	editor.Submit = editor.SingleLine
	editor.LineHeightScale = lineHeight
	f.handlePaste(gtx, editor)

	before := draftOf(editor)
	editor.MaxLen = max(f.limit(), editor.Len()) + mostFromKeyboard
	defer func() { editor.MaxLen = 0 }() // MaxLen would also cut the text that the program sets.
	refused := false
	for {
		event, ok := editor.Update(gtx)
		if !ok {
			break
		}
		switch event.(type) {
		case widget.ChangeEvent:
			if !editor.SingleLine {
				typeAfterBreak(gtx, editor)
			}
			if f.exceeded(before, editor.Len()) {
				f.takeBack(frame, editor, before)
				refused = true
			}
			if !refused && frame.overfull == editor {
				frame.overfull = nil
			}
			if f.OnChange != nil {
				frame.after(func() { f.OnChange(editor.Text()) })
			}
		case widget.SubmitEvent:
			frame.submitted = f.OnSubmit == nil
			if f.OnSubmit != nil {
				frame.after(f.OnSubmit)
			}
		}
	}
	if gtx.Focused(editor) {
		frame.typing = true
	} else if frame.overfull == editor && gtx.Enabled() {
		frame.overfull = nil
	}
}

// typeAfterBreak puts at the caret whatever else was typed in the frame of an
// Enter. Gio works out where a letter goes as it is typed, not knowing of that
// line break, and so would put it on the line before.
func typeAfterBreak(gtx Context, editor *widget.Editor) {
	if _, column := editor.CaretPos(); column > 0 {
		return
	}
	enter := func(name key.Name) key.Filter { return key.Filter{Focus: editor, Name: name, Optional: key.ModShift} }
	for e := range Events(gtx, key.FocusFilter{Target: editor}, enter(key.NameReturn), enter(key.NameEnter)) {
		switch e := e.(type) {
		case key.EditEvent:
			editor.Insert(e.Text)
		case key.Event:
			if e.State == key.Press {
				editor.Insert("\n")
			}
		}
	}
}

// drawBox draws the empty box, and returns it and the margin round its text.
func (f Field) drawBox(gtx Context, th *Theme, focused bool) (box image.Rectangle, margin image.Point) {
	line := Record(Loose(gtx), th.Body("A").Layout).Size.Y
	textHeight := line + int(float32((max(f.Lines, 1)-1)*gtx.Sp(bodySize))*lineHeight)
	margin = image.Pt(gtx.Dp(10), max(gtx.Dp(6), (gtx.Dp(th.ControlSize())-line+1)/2))
	box = image.Rect(0, 0, gtx.Constraints.Max.X, textHeight+2*margin.Y)

	radius := gtx.Dp(RadiusControl)
	FillRounded(gtx, box, radius, th.Surface)
	switch {
	case f.Problem != "":
		Outline(gtx, box, radius, gtx.Dp(2), th.Danger.Ink)
	case focused:
		Outline(gtx, box, radius, gtx.Dp(2), th.Accent.Ink)
	default:
		Outline(gtx, box, radius, Hairline(gtx), th.Disabled)
	}
	return box, margin
}

func (f Field) layoutBox(gtx Context, th *Theme, editor *widget.Editor) Dimensions {
	box, margin := f.drawBox(gtx, th, gtx.Focused(editor))
	defer clip.Rect(box).Push(gtx.Ops).Pop()
	semantic.Editor.Add(gtx.Ops)
	semantic.LabelOp(f.Label).Add(gtx.Ops)
	// The editor covers only the text, but a press on the margin should reach it too.
	if Pressed(gtx, marginOf{editor}) {
		gtx.Execute(key.FocusCmd{Tag: editor})
		gtx.Execute(key.SoftKeyboardCmd{Show: true})
	}
	Place(gtx, image.Rectangle{Min: margin, Max: box.Max.Sub(margin)}, func(gtx Context) Dimensions {
		if editor.Len() == 0 {
			th.Body(f.Hint).In(th.Muted).Lines(max(f.Lines, 1)).Layout(gtx)
		}
		return th.Editor(editor, th.Text)(gtx)
	})
	return Dimensions{Size: box.Max}
}

// marginOf tags the events of the margin around an editor.
type marginOf struct{ editor *widget.Editor }

func brush(gtx Context, c color.NRGBA) op.CallOp {
	macro := op.Record(gtx.Ops)
	paint.ColorOp{Color: c}.Add(gtx.Ops)
	return macro.Stop()
}
