package picture

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"slices"
)

const (
	// masterSide is the greatest side, in pixels, of a picture's square at full size.
	masterSide = 2048
	// ThumbnailSide is the greatest side, in pixels, of a thumbnail.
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

// Master returns a picture's square at full size. The last two are cached, because Twins shows two at once.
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
	return p.Crop.apply(whole, masterSide), nil
}

// Thumbnail returns a small copy of a picture's square, in a few milliseconds. The thumbnail of a player's picture
// takes longer the first time, when it is made and stored.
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
	// Decoding the JPEG gives the very pixels that later calls will get, so LookAlikes gives the same answer each time.
	return decodeStored(data)
}

func encode(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 90})
	return file.Bytes(), err
}
