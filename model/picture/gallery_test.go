package picture

import (
	"errors"
	"image"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"puzzlebox/model/store"
)

// openIn opens the gallery in a folder. Closing its store stands for an exit.
func openIn(t *testing.T, dir string) *Gallery {
	t.Helper()
	s := store.Open(dir, func(err error) { t.Log(err) })
	t.Cleanup(s.Close)
	return OpenGallery(s)
}

func reopen(t *testing.T, g *Gallery) *Gallery {
	t.Helper()
	g.store.Close()
	return openIn(t, g.store.Dir())
}

// importCard gives a different picture for each width.
func importCard(t *testing.T, width int) Import {
	t.Helper()
	imported, err := NewImport(card(width, 64, upright), "Card")
	if err != nil {
		t.Fatal(err)
	}
	return imported
}

func mustAdd(t *testing.T, g *Gallery, imports ...Import) []Picture {
	t.Helper()
	pictures, err := g.Add(imports...)
	if err != nil {
		t.Fatal(err)
	}
	return pictures
}

func expectCard(t *testing.T, g *Gallery, key, want string) {
	t.Helper()
	for _, decode := range []func(Picture) (image.Image, error){g.Thumbnail, g.Master} {
		if img, err := decode(g.Get(key)); err != nil || readCard(img) != want {
			t.Fatalf("%s does not show %s: %v", key, want, err)
		}
	}
}

func TestAPictureKeepsItsCropAndCanBeCroppedAgain(t *testing.T) {
	g := openIn(t, t.TempDir())
	imported := importCard(t, 96)
	imported.Crop = Crop{Left: 16, Top: 0, Side: 32}
	key := mustAdd(t, g, imported)[0].Key
	expectCard(t, g, key, "RRRR") // before the store has written anything
	g = reopen(t, g)
	expectCard(t, g, key, "RRRR")
	g.SetCrop(key, Crop{Left: 48, Top: 0, Side: 32})
	expectCard(t, g, key, "GGGG")
	g.SetCrop(key, Crop{})
	expectCard(t, reopen(t, g), key, upright)
}

func TestATurnedCropKeepsItsPixelsAndTurnsThemClockwise(t *testing.T) {
	g := openIn(t, t.TempDir())
	size := image.Pt(160, 100)
	whole := image.NewRGBA(image.Rectangle{Max: size})
	crop := Crop{Left: 16, Top: 32, Side: 64} // off centre, so that a wrong corner would show black
	draw.Draw(whole, crop.Rect(), card(64, 64, upright), image.Point{}, draw.Src)
	imported, err := NewImport(whole, "Card")
	if err != nil {
		t.Fatal(err)
	}
	key := mustAdd(t, g, imported)[0].Key
	for _, want := range []string{"BRYG", "YBGR", "GYRB", upright} {
		crop = crop.Turned(crop.TurnedSize(size))
		g.SetCrop(key, crop)
		g = reopen(t, g)
		expectCard(t, g, key, want)
	}
}

func TestAFullGalleryDropsNothing(t *testing.T) {
	g := openIn(t, t.TempDir())
	for i := range MaxOwn - 1 {
		mustAdd(t, g, importCard(t, 64+i))
	}
	if _, err := g.Add(importCard(t, 200), importCard(t, 201)); !errors.Is(err, ErrFull) || len(g.Own()) != MaxOwn-1 {
		t.Fatalf("two pictures for one place: %v, and %d are kept", err, len(g.Own()))
	}
	mustAdd(t, g, importCard(t, 200), importCard(t, 200))
	again := mustAdd(t, g, importCard(t, 65))[0]
	if own := g.Own(); len(own) != MaxOwn || again != own[1] || again.Title != "Card 2" {
		t.Errorf("%d pictures are kept, and one loaded again is %+v", len(own), again)
	}
}

func TestARemovedPictureLeavesNoFile(t *testing.T) {
	g := openIn(t, t.TempDir())
	key := mustAdd(t, g, importCard(t, 64))[0].Key
	expectCard(t, g, key, upright)
	g = reopen(t, g)
	g.Remove(key)
	g = reopen(t, g)
	if files, _ := filepath.Glob(filepath.Join(g.store.Dir(), "own-*")); len(files) > 0 || g.Get(key) != Builtins()[0] {
		t.Errorf("%q are left, and the key gives %+v", files, g.Get(key))
	}
}

func TestADamagedListLosesNoPicture(t *testing.T) {
	g := openIn(t, t.TempDir())
	pictures := mustAdd(t, g, importCard(t, 64), importCard(t, 70))
	g.store.Close()
	if err := os.WriteFile(filepath.Join(g.store.Dir(), "gallery.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	g = reopen(t, g)
	for _, p := range pictures {
		expectCard(t, g, p.Key, upright)
	}
}

func TestEachKindOfPictureGoesRoundAmongItself(t *testing.T) {
	g := openIn(t, t.TempDir())
	own, builtins := mustAdd(t, g, importCard(t, 64), importCard(t, 70)), Builtins()
	var got []Picture
	for _, key := range []string{"", builtins[0].Key, builtins[6].Key, builtins[7].Key, own[0].Key, own[1].Key} {
		got = append(got, g.Next(key))
	}
	if want := []Picture{builtins[0], builtins[1], builtins[0], builtins[0], own[1], own[0]}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheFirstFormatOfGalleryStillOpens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/gallery-v1")); err != nil {
		t.Fatal(err)
	}
	g := openIn(t, dir)
	if own := g.Own(); len(own) != 1 || own[0].Title != "Card" {
		t.Fatalf("it holds %+v", own)
	}
	expectCard(t, g, g.Own()[0].Key, "RRRR")
}
