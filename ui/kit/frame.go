package kit

// frame is what controls leave for the shell while a frame is laid out.
type frame struct {
	typing bool
	// submitted carries Enter from a field, which has taken the key, to its dialog.
	submitted bool
	callbacks []func()
}

// ClaimTyping is called in every frame by a focused control that takes text, so
// that letters and editing keys reach it and do not run commands.
func (f *frame) ClaimTyping() { f.typing = true }

// AfterLayout runs callback when the frame has been laid out, and draws another.
// Controls call back this way, so a callback may change anything, even the list
// that its control is in.
func (f *frame) AfterLayout(callback func()) { f.callbacks = append(f.callbacks, callback) }

// EndFrame runs the frame's callbacks, and reports whether typing was claimed.
// The shell calls it.
func (f *frame) EndFrame(gtx Context) (typing bool) {
	ended := *f
	*f = frame{}
	for _, callback := range ended.callbacks {
		callback()
		Redraw(gtx)
	}
	return ended.typing
}
