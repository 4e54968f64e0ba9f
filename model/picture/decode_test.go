package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"pgregory.net/rapid"
)

// everyFormat holds the upright card, 64 pixels square, in each kind of file.
func everyFormat(tb testing.TB) map[string][]byte {
	tb.Helper()
	wide := card(102, 64, upright)
	deep := image.NewRGBA64(wide.Rect)
	draw.Draw(deep, deep.Rect, wide, image.Point{}, draw.Src)
	encodeGIF := func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }
	return map[string][]byte{
		"JPEG":             asJPEG(tb, wide),
		"progressive JPEG": sample(tb, "progressive.jpg"),
		"CMYK JPEG":        sample(tb, "cmyk.jpg"),
		"PNG":              asPNG(tb, wide),
		"16-bit PNG":       asPNG(tb, deep),
		"GIF":              encodeWith(tb, encodeGIF, wide),
		"BMP":              encodeWith(tb, bmp.Encode, wide),
		"lossless WebP":    sample(tb, "lossless.webp"),
		"lossy WebP":       sample(tb, "lossy.webp"),
		"kept master":      sample(tb, "master.jpg"),
	}
}

func TestDecodeReadsEveryFormat(t *testing.T) {
	for name, file := range everyFormat(t) {
		t.Run(name, func(t *testing.T) {
			master := mustDecode(t, file)
			if master.Bounds() != image.Rect(0, 0, 64, 64) || readCard(master) != upright {
				t.Errorf("got %s in %v", readCard(master), master.Bounds())
			}
			if _, err := Decode(file[:len(file)*3/4]); !errors.Is(err, ErrDamaged) {
				t.Errorf("cut short: got %v, want %v", err, ErrDamaged)
			}
		})
	}
}

func TestLossyWebPKeepsItsContrast(t *testing.T) {
	// The second file has transparent margins, which the crop removes.
	for _, name := range []string{"lossy.webp", "lossy-alpha.webp"} {
		if got := mustDecode(t, sample(t, name)).At(48, 48); distance(got, inks['Y']) > 8 {
			t.Errorf("%s: yellow came out as %v", name, got)
		}
	}
}

func TestDecodeKeepsAPicturesShape(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		width, height := rapid.IntRange(32, 120).Draw(r, "width"), rapid.IntRange(32, 120).Draw(r, "height")
		whole, err := Decode(asPNG(t, card(width, height, upright)))
		if err != nil || whole.Bounds() != image.Rect(0, 0, width, height) ||
			readCard(centredSquare(whole, 32)) != upright {
			r.Errorf("got %v, %v", whole.Bounds(), err)
		}
	})
}

func TestLargePicturesAreReducedToWhatCanBeStored(t *testing.T) {
	for size, want := range map[image.Point]image.Point{{4400, 2200}: {2000, 4000}, {120_000, 1}: {1, 60_000}} {
		kept := normalise(image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio420), 6)
		if kept.Rect.Size() != want {
			t.Errorf("%v on its side is kept as %v, want %v", size, kept.Rect.Size(), want)
		}
	}
}

func TestDecodeTurnsPhotosUpright(t *testing.T) {
	// How a camera stores the upright card under each orientation. 0 and 9 are undefined.
	stored := []string{upright, upright, "GRYB", "YBGR", "BYRG", "RBGY", "GYRB", "YGBR", "BRYG", upright}
	for orientation, colours := range stored {
		file := withAPP1(asJPEG(t, card(64, 96, colours)), exifOrientation(byte(orientation)))
		if got := readCard(mustDecode(t, file)); got != upright {
			t.Errorf("orientation %d: got %s", orientation, got)
		}
	}
}

func TestDecodeFindsTheOrientationWhereverItIsKept(t *testing.T) {
	const littleEndian = "Exif\x00\x00II\x2a\x00\x08\x00\x00\x00" +
		"\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00\x00\x00\x00\x00"
	const xmp = "http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta xmlns:x='adobe:ns:meta/'/>"
	sideways := card(64, 64, "GYRB")
	photo := asJPEG(t, sideways)
	for name, file := range map[string][]byte{
		"little-endian":     withAPP1(photo, []byte(littleEndian)),
		"after other notes": withAPP1(withAPP1(photo, exifOrientation(6)), []byte(xmp)),
		"in a PNG":          withEXIFChunk(asPNG(t, sideways), exifOrientation(6)),
	} {
		if got := readCard(mustDecode(t, file)); got != upright {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestDecodeIgnoresDamagedEXIF(t *testing.T) {
	file := withAPP1(asJPEG(t, card(64, 64, upright)), exifOrientation(6)[:17])
	if got := readCard(mustDecode(t, file)); got != upright {
		t.Errorf("got %s", got)
	}
}

func TestTransparentPicturesStandOutFromTheirBackdrop(t *testing.T) {
	for _, ink := range []color.Color{color.Black, color.White} {
		logo := image.NewNRGBA(image.Rect(0, 0, 40, 40))
		draw.Draw(logo, image.Rect(15, 15, 25, 25), image.NewUniform(ink), image.Point{}, draw.Src)
		master := mustDecode(t, asPNG(t, logo))
		if distance(master.At(20, 20), ink) != 0 || distance(master.At(10, 20), ink) < 450 {
			t.Errorf("%v came out as %v on %v", ink, master.At(20, 20), master.At(10, 20))
		}
		if distance(master.At(0, 0), master.At(8, 0)) < 10 || distance(master.At(0, 0), master.At(0, 8)) < 10 {
			t.Errorf("neighbouring empty tiles behind %v look alike", ink)
		}
	}
}

func TestDecodeNamesEachFailure(t *testing.T) {
	encodeTIFF := func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }
	tiffFile := encodeWith(t, encodeTIFF, card(8, 8, upright))
	tests := []struct {
		name    string
		file    []byte
		want    error
		mention string
	}{
		{"empty", nil, ErrNotAPicture, "empty"},
		{"text", []byte("Dear diary"), ErrNotAPicture, "JPEG, PNG"},
		{"web page", []byte("\n<!DOCTYPE html><title>Cats</title>"), ErrNotAPicture, "web page"},
		{"another format", tiffFile, ErrNotAPicture, "JPEG, PNG"},
		{"animated WebP", sample(t, "animated.webp"), ErrAnimatedWebP, "animated"},
		{"only a signature", []byte("\x89PNG\r\n\x1a\n"), ErrDamaged, "cut off"},
		{"no pixels", claimingSize(t, 0, 5), ErrDamaged, "damaged"},
		{"one row too many", claimingSize(t, 12000, 10001), ErrTooManyPixels, "12000×10001"},
		{"one byte too many", make([]byte, MaxBytes+1), ErrTooLarge, "64 MiB"},
	}
	for _, test := range tests {
		master, err := Decode(test.file)
		if master != nil || !errors.Is(err, test.want) || !strings.Contains(err.Error(), test.mention) {
			t.Errorf("%s: got %v; want %v, mentioning %q", test.name, err, test.want, test.mention)
		}
	}
}

func TestDecodingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, file := range everyFormat(t) {
		if master, err := decode(ctx, file); master != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want %v", name, err, context.Canceled)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range everyFormat(f) {
		f.Add(file)
	}
	f.Add(sample(f, "animated.webp"))
	f.Add(asPNG(f, image.NewNRGBA(image.Rect(0, 0, 1, 9))))
	f.Add(withAPP1(asJPEG(f, card(8, 16, upright)), exifOrientation(6)))
	f.Fuzz(func(t *testing.T, file []byte) {
		whole, err := Decode(file)
		if err != nil {
			return
		}
		if size := whole.Bounds().Size(); size.X*size.Y < 1 || size.X*size.Y > keptPixels || !Scale(whole, 5).Opaque() {
			t.Errorf("a picture of %v is not opaque and within the limit", size)
		}
	})
}

// BenchmarkDecodePhoto times the way from the file of a photo that lies on its side to an upright picture.
func BenchmarkDecodePhoto(b *testing.B) {
	scene := mustShow(b, Builtins()[0])
	for _, size := range []image.Point{{2530, 1897}, {8000, 6000}} {
		photo := image.NewRGBA(image.Rectangle{Max: size})
		for y := 0; y < size.Y; y += scene.Bounds().Dy() {
			for x := 0; x < size.X; x += scene.Bounds().Dx() {
				draw.Draw(photo, scene.Bounds().Add(image.Pt(x, y)), scene, image.Point{}, draw.Src)
			}
		}
		run := func(format string, file []byte) {
			b.Run(fmt.Sprintf("%s/%.1fMP", format, float64(size.X*size.Y)/1e6), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Decode(file); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		run("JPEG", withAPP1(asJPEG(b, photo), exifOrientation(6)))
		quick := png.Encoder{CompressionLevel: png.BestSpeed}
		run("PNG", withEXIFChunk(encodeWith(b, quick.Encode, photo), exifOrientation(6)))
	}
}
