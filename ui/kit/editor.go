package kit

import (
	"image/color"

	"gioui.org/layout"
	"gioui.org/widget"
)

// ShowText gives an editor a text, with the caret at its end. If it has that text already, it is left alone.
func ShowText(editor *widget.Editor, text string) {
	if editor.Text() != text {
		editor.SetText(text)
		editor.SetCaret(editor.Len(), editor.Len())
	}
}

// Editor draws the text, selection and caret of one of Gio's editors in the theme's body type, with no box.
func (th *Theme) Editor(editor *widget.Editor, ink color.NRGBA) layout.Widget {
	return func(gtx Context) Dimensions {
		editor.LineHeightScale = lineHeight
		selection := Mix(th.Accent.Soft, th.Accent.Ink, 0.2)
		return editor.Layout(gtx, th.shaper(), inter(false), bodySize, brush(gtx, ink), brush(gtx, selection))
	}
}
