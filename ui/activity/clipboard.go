package activity

import (
	"io"
	"strings"
	"time"

	"puzzlebox/ui/kit"

	"gioui.org/io/clipboard"
	"gioui.org/io/event"
	"gioui.org/io/transfer"
	"gioui.org/op"
	"gioui.org/op/clip"
)

const clipboardText = "application/text"

// NothingPasted is the toast for a clipboard that gives no answer, as an empty one does on Linux.
const NothingPasted = "Nothing was pasted. The clipboard has no text."

// paste is one request for the clipboard's text. Each request is a new event tag, because Gio never reads the clipboard
// again for a tag that got no answer.
type paste struct {
	use func(text string)
	// due is when an answer is late, and zero until the request is made.
	due  time.Time
	late bool
}

// Copy puts text on the clipboard.
func (env *Env) Copy(text string) {
	env.copied = &text
	env.Wake()
}

// Paste passes the clipboard's text to use, in a later frame. If the clipboard
// gives none, the user is told and use is not called.
func (env *Env) Paste(use func(text string)) {
	env.paste = &paste{use: use}
	env.Wake()
}

func (env *Env) serveClipboard(gtx kit.Context) {
	if env.copied != nil {
		gtx.Execute(clipboard.WriteCmd{Type: clipboardText, Data: io.NopCloser(strings.NewReader(*env.copied))})
		env.copied = nil
	}
	if env.paste != nil {
		env.awaitPaste(gtx, env.paste)
	}
}

func (env *Env) awaitPaste(gtx kit.Context, p *paste) {
	const patience = time.Second
	if p.due.IsZero() {
		p.due = gtx.Now.Add(patience)
		gtx.Execute(clipboard.ReadCmd{Tag: p})
	}
	// The tag needs an area of its own, because a tag on the root area hides the whole window from screen readers.
	area := clip.Rect{}.Push(gtx.Ops)
	event.Op(gtx.Ops, p)
	area.Pop()
	for e := range kit.Events(gtx, transfer.TargetFilter{Target: p, Type: clipboardText}) {
		if data, ok := e.(transfer.DataEvent); ok {
			content := data.Open()
			text, _ := io.ReadAll(content) // Gio holds the text in memory
			content.Close()
			env.paste = nil
			if env.toast.Message() == NothingPasted {
				env.Toast("")
			}
			p.use(string(text))
			return
		}
	}
	switch {
	case gtx.Now.Before(p.due):
		gtx.Execute(op.InvalidateCmd{At: p.due})
	case !p.late: // an answer that comes later still counts
		p.late = true
		env.Toast(NothingPasted)
	}
}
