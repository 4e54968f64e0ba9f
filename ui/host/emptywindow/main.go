// Emptywindow is the baseline for start-up time and memory: a Gio window of the
// app's size that links the same libraries and draws nothing or, given an
// argument, only that word.
package main

import (
	"fmt"
	"os"
	"time"

	"gioui.org/app"
	"gioui.org/op"

	_ "puzzlebox/ui/cli"
	_ "puzzlebox/ui/games"
	_ "puzzlebox/ui/host"
	"puzzlebox/ui/kit"
)

func main() {
	go func() {
		var (
			window app.Window
			ops    op.Ops
		)
		window.Option(app.Size(1040, 740))
		for {
			switch e := window.Event().(type) {
			case app.DestroyEvent:
				os.Exit(0)
			case app.FrameEvent:
				gtx := app.NewContext(&ops, e)
				for _, word := range os.Args[1:] {
					kit.NewTheme().Body(word).Layout(gtx)
				}
				e.Frame(gtx.Ops)
				fmt.Fprintf(os.Stderr, "frame at %d µs\n", time.Now().UnixMicro())
			}
		}
	}()
	app.Main()
}
