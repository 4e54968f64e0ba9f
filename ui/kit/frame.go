package kit

import (
	"image"

	"gioui.org/widget"
)

// Frame collects what controls ask for while they are laid out, such as their callbacks, so that the shell can act
// on it once the frame is drawn. Controls find it in their Context. If there is none, their requests are dropped.
type Frame struct {
	window image.Point
	typing bool
	// submitted carries Enter from a field, which has taken the key, to its dialog.
	submitted bool
	callbacks []func()
	paste     func(text string)
	// overfull is the field that has just refused text, if any. It lasts from frame to frame.
	overfull *widget.Editor
}

const frameKey = "puzzlebox/ui/kit.Frame"

// Begin returns the context for a frame's controls.
func (f *Frame) Begin(gtx Context) Context {
	f.window = gtx.Constraints.Max
	gtx.Values = map[string]any{frameKey: f}
	return gtx
}

// End runs the frame's callbacks. It reports whether a field has the keyboard's
// focus, and what is to get the clipboard's text, if a field has asked for that.
func (f *Frame) End(gtx Context) (typing bool, paste func(text string)) {
	ended := *f
	*f = Frame{overfull: f.overfull}
	for _, callback := range ended.callbacks {
		callback()
		Redraw(gtx)
	}
	return ended.typing, ended.paste
}

func frameOf(gtx Context) *Frame {
	if f, ok := gtx.Values[frameKey].(*Frame); ok {
		return f
	}
	return new(Frame)
}

// WindowSize returns the size of the window in pixels, which the constraints within a list or a dialog do not tell.
func WindowSize(gtx Context) image.Point { return frameOf(gtx).window }

// ClaimTyping is called in every frame by a focused control that takes text, so
// that letters and editing keys reach it and do not run commands.
func ClaimTyping(gtx Context) { frameOf(gtx).typing = true }

// AfterLayout runs callback when the frame has been laid out, and draws another.
// Controls call back this way, so a callback may change anything, even the list
// that its control is in.
func AfterLayout(gtx Context, callback func()) { frameOf(gtx).after(callback) }

func (f *Frame) after(callback func()) { f.callbacks = append(f.callbacks, callback) }
