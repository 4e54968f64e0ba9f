package picture

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"slices"
)

// The most pixels along the side of a picture's square: at full size, and in its small copy.
const (
	MasterSide    = 2048
	ThumbnailSide = 400
)

// ErrLost means that the stored copy of a player's picture can't be read.
var ErrLost = errors.New("the gallery's copy of the picture is missing or damaged")

type decodedMaster struct {
	Picture
	image image.Image
}

// Whole returns all of a player's picture, before it is cropped.
func (g *Gallery) Whole(p Picture) (image.Image, error) {
	g.mu.Lock()
	data, ok := g.added[p.File]
	loaded := g.loaded[p.File]
	delete(g.loaded, p.File)
	g.mu.Unlock()
	if loaded != nil {
		return loaded, nil
	}
	if !ok {
		stored, _ := g.read(p.File)
		data = stored.JPEG
	}
	return decodeStored(data)
}

func decodeStored(data []byte) (image.Image, error) {
	size, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width*size.Height > keptPixels {
		return nil, ErrLost
	}
	img, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil || img.Bounds().Empty() {
		return nil, ErrLost
	}
	return img, nil
}

// Master returns a picture's square at its best. The last two stay decoded, as Twins shows two.
func (g *Gallery) Master(p Picture) (image.Image, error) {
	g.decoding.Lock()
	defer g.decoding.Unlock()
	if i := slices.IndexFunc(g.recent, func(m decodedMaster) bool { return m.Picture == p }); i >= 0 {
		return g.recent[i].image, nil
	}
	master, err := g.decodeMaster(p)
	if err == nil {
		g.recent = append([]decodedMaster{{p, master}}, g.recent[:min(len(g.recent), 1)]...)
	}
	return master, err
}

func (g *Gallery) decodeMaster(p Picture) (image.Image, error) {
	if !p.Own() {
		return builtinMaster(p)
	}
	whole, err := g.Whole(p)
	if err != nil {
		return nil, err
	}
	crop := p.Crop.Within(whole.Bounds().Size())
	side := min(crop.Side, MasterSide)
	return reduce(whole, crop.Rect(), image.Pt(side, side)), nil
}

// Thumbnail returns a small copy of a picture's square, in a few milliseconds.
// That of a player's picture is made when it is first needed, and stored.
func (g *Gallery) Thumbnail(p Picture) (image.Image, error) {
	if !p.Own() {
		return builtinThumbnail(p)
	}
	if stored, ok := g.read(thumbnailFile(p)); ok && stored.Crop == p.Crop {
		if thumbnail, err := decodeStored(stored.JPEG); err == nil {
			return thumbnail, nil
		}
	}
	master, err := g.Master(p)
	if err != nil {
		return nil, err
	}
	data, err := encode(Fit(master, ThumbnailSide))
	if err != nil {
		return nil, err
	}
	g.mu.Lock()
	if slices.Contains(g.own, p) { // it may have been removed, or cropped again, meanwhile
		g.file(thumbnailFile(p)).Save(storedImage{JPEG: data, Crop: p.Crop})
	}
	g.mu.Unlock()
	return decodeStored(data) // decoded as it will be next time, so that the same tiles are found to look alike
}

func encode(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 90})
	return file.Bytes(), err
}
