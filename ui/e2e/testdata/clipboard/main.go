// Clipboard is a window with Puzzlebox's remedies for Gio, which can pass on more text than the app's fields hold.
// Like gtk.c, it copies its standard input at C, prints the clipboard's text at V, and logs each key.
package main

import (
	"bytes"
	"io"
	"log"
	"os"

	"gioui.org/app"
	"gioui.org/io/clipboard"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/transfer"
	"gioui.org/op"

	"puzzlebox/ui/host/giofix"
)

const text = "application/text"

func main() {
	copies, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	var window giofix.Window
	tag := new(int) // a new one for each paste, as in Env.Paste
	for {
		switch e := window.Event().(type) {
		case app.DestroyEvent, *app.ClosingEvent:
			return
		case app.FrameEvent:
			gtx := app.NewContext(new(op.Ops), e)
			var pressed key.Name
			for {
				input, ok := gtx.Event(key.Filter{}, transfer.TargetFilter{Target: tag, Type: text})
				if !ok {
					break
				}
				if data, ok := input.(transfer.DataEvent); ok {
					io.Copy(os.Stdout, data.Open())
				}
				switch input, _ := input.(key.Event); input {
				case key.Event{Name: "V"}:
					tag, pressed = new(int), "V"
					gtx.Execute(clipboard.ReadCmd{Tag: tag})
				case key.Event{Name: "C"}:
					pressed = "C"
					gtx.Execute(clipboard.WriteCmd{Type: text, Data: io.NopCloser(bytes.NewReader(copies))})
				}
			}
			event.Op(gtx.Ops, tag)
			e.Frame(gtx.Ops)
			log.Print("handled ", pressed)
		}
	}
}
