package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// A test card is a square of four colours, named by their initials in reading
// order. The files in testdata all show the upright card.
const upright = "RGBY"

var inks = map[rune]color.RGBA{
	'R': {255, 0, 0, 255},
	'G': {0, 255, 0, 255},
	'B': {0, 0, 255, 255},
	'Y': {255, 255, 0, 255},
}

// card draws a test card as large as fits in the middle of a black picture.
func card(width, height int, colours string) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.Black, image.Point{}, draw.Src)
	half := min(width, height) / 2
	corner := image.Pt(width/2-half, height/2-half)
	for i, ink := range colours {
		quarter := image.Rect(0, 0, half, half).Add(corner).Add(image.Pt(i%2, i/2).Mul(half))
		draw.Draw(img, quarter, image.NewUniform(inks[ink]), image.Point{}, draw.Src)
	}
	return img
}

// readCard names the colours near a picture's corners, with ? for any other.
func readCard(img image.Image) string {
	const inset, tolerance = 3, 70
	names := []rune("????")
	span := img.Bounds().Dx() - 1 - 2*inset
	for i := range names {
		got := img.At(inset+i%2*span, inset+i/2*span)
		for name, ink := range inks {
			if distance(got, ink) < tolerance {
				names[i] = name
			}
		}
	}
	return string(names)
}

// distance sums the differences in red, green and blue, each from 0 to 255.
func distance(a, b color.Color) int {
	gap := func(x, y uint32) int { return int(max(x, y)-min(x, y)) >> 8 }
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return gap(ar, br) + gap(ag, bg) + gap(ab, bb)
}

func encodeWith(tb testing.TB, encode func(io.Writer, image.Image) error, img image.Image) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func asPNG(tb testing.TB, img image.Image) []byte {
	tb.Helper()
	return encodeWith(tb, png.Encode, img)
}

func asJPEG(tb testing.TB, img image.Image) []byte {
	tb.Helper()
	return encodeWith(tb, func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, nil) }, img)
}

// exifOrientation is an EXIF block with that one tag.
func exifOrientation(orientation byte) []byte {
	return []byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" + // big-endian, tags at offset 8
		"\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01" + // one tag: Orientation, one short
		string([]byte{0, orientation, 0, 0}) + "\x00\x00\x00\x00")
}

// withAPP1 puts a block of metadata at the front of a JPEG file.
func withAPP1(jpegFile, block []byte) []byte {
	segment := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(block)+2))
	return slices.Concat(jpegFile[:2], segment, block, jpegFile[2:])
}

func withEXIFChunk(pngFile, exif []byte) []byte {
	const endOfHeader = 33
	tags := bytes.TrimPrefix(exif, []byte("Exif\x00\x00"))
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(tags))), []byte("eXIf"), tags)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Concat(pngFile[:endOfHeader], chunk, pngFile[endOfHeader:])
}

// claimingSize is a small PNG file whose header gives another size.
func claimingSize(tb testing.TB, width, height uint32) []byte {
	tb.Helper()
	file := asPNG(tb, card(8, 8, upright))
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// mustDecode returns the square in the middle of a picture.
func mustDecode(tb testing.TB, data []byte) image.Image {
	tb.Helper()
	whole, err := Decode(data)
	if err != nil {
		tb.Fatal(err)
	}
	return centredSquare(whole, masterSide)
}

func centredSquare(img image.Image, maxSide int) *image.RGBA {
	crop := Crop{}.Within(img.Bounds().Size())
	side := min(crop.Side, maxSide)
	return reduce(img, crop.Rect(), image.Pt(side, side))
}
