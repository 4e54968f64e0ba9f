// Emptywindow is the yardstick for start-up time and memory: a Gio window of the
// app's size that links the same libraries and draws nothing.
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
				e.Frame(app.NewContext(&ops, e).Ops)
				fmt.Fprintf(os.Stderr, "frame at %d µs\n", time.Now().UnixMicro())
			}
		}
	}()
	app.Main()
}
