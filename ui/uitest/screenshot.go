package uitest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"gioui.org/gpu/headless"
)

// Render draws the last frame. It needs OpenGL or Vulkan, if only in software.
func (a *App) Render() *image.RGBA {
	a.tb.Helper()
	size := a.Size()
	window, err := headless.NewWindow(size.X, size.Y)
	a.check(err)
	defer window.Release()
	a.check(window.Frame(&a.ops))
	img := image.NewRGBA(image.Rectangle{Max: size})
	a.check(window.Screenshot(img))
	return img
}

// Screenshot saves the last frame as name.png, if PUZZLEBOX_SHOTS names a folder.
func (a *App) Screenshot(name string) {
	a.tb.Helper()
	dir := os.Getenv("PUZZLEBOX_SHOTS")
	if dir == "" {
		return
	}
	var file bytes.Buffer
	a.check(png.Encode(&file, a.Render()))
	a.check(os.MkdirAll(dir, 0o755))
	a.check(os.WriteFile(filepath.Join(dir, name+".png"), file.Bytes(), 0o644))
}

func (a *App) check(err error) {
	a.tb.Helper()
	if err != nil {
		a.tb.Fatal(err)
	}
}
