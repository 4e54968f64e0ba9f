package activity

import (
	"gioui.org/layout"

	"puzzlebox/ui/kit"
)

// Show opens a dialog, over any others, and returns it.
func (env *Env) Show(d *kit.Dialog) *kit.Dialog {
	env.dialogs.Push(d)
	env.Wake()
	return d
}

// Dialog returns the dialog on top, or nil.
func (env *Env) Dialog() *kit.Dialog { return env.dialogs.Top() }

// CloseScreenDialogs closes the dialogs that belong to the screen that is showing.
func (env *Env) CloseScreenDialogs() { env.dialogs.CloseScreen() }

// Paragraph is body text that follows a change of theme, for a dialog's Body.
func (env *Env) Paragraph(text string) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions { return env.Theme.Body(text).Layout(gtx) }
}

// Alert tells the user something that they must acknowledge.
func (env *Env) Alert(title, message string) *kit.Dialog {
	ok := kit.Action{Label: "OK", Emphasis: kit.Primary}
	return env.Show(&kit.Dialog{Title: title, Body: env.Paragraph(message), Actions: []kit.Action{ok}})
}

// Present shows something to read, with a Close button.
func (env *Env) Present(title string, body layout.Widget) {
	env.Show(&kit.Dialog{Title: title, Body: body, Actions: []kit.Action{kit.CloseAction()}})
}

// Confirm asks before an action, offering Cancel beside it.
func (env *Env) Confirm(title, message string, action kit.Action) {
	env.Show(&kit.Dialog{Title: title, Body: env.Paragraph(message), Actions: []kit.Action{{Label: "Cancel"}, action}})
}

// Toast shows a short message for a few seconds, or until the screen changes. An empty one shows none.
func (env *Env) Toast(message string) {
	env.toast.Show(message)
	env.Wake()
}

// CurrentToast returns the message that the shell is to show in this frame, if any.
func (env *Env) CurrentToast(gtx kit.Context) string { return env.toast.Current(gtx) }
