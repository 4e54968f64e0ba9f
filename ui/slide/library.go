package slide

import (
	"context"
	"image"
	"slices"
	"sync"

	"gioui.org/op/paint"

	"puzzlebox/model/fetch"
	"puzzlebox/model/picture"
	"puzzlebox/ui/activity"
)

// library is what the two games share: the gallery, and a cache of its pictures cut into tiles.
type library struct {
	env     *activity.Env
	gallery *picture.Gallery
	images  imageSource
	sheets  recentSheets
	// timeouts limit the download of a picture.
	timeouts fetch.Timeouts
}

// imageSource decodes pictures, which is too slow for the frame's goroutine. Tests replace it with a faster one.
type imageSource interface {
	Thumbnail(picture.Picture) (image.Image, error)
	Master(picture.Picture) (image.Image, error)
}

func openLibrary(env *activity.Env) *library {
	gallery := picture.OpenGallery(env.Store)
	return &library{env: env, gallery: gallery, images: gallery, timeouts: fetch.DefaultTimeouts()}
}

// makeSheet scales and cuts a picture. If the picture can't be read, it returns the error together with plain tiles.
// Those all look alike, so they get numbers and the game can still be played.
func (l *library) makeSheet(ctx context.Context, key sheetKey) (sheet, error) {
	side := key.cut.side()
	thumbnail, err := l.images.Thumbnail(key.picture)
	source := thumbnail
	if err == nil && !key.draft && side > picture.ThumbnailSide {
		source, err = l.images.Master(key.picture)
	}
	if ctx.Err() != nil { // the picture was replaced while it was decoded
		return sheet{}, ctx.Err()
	}
	if err != nil {
		plain := image.NewRGBA(image.Rect(0, 0, 1, 1))
		plain.Set(0, 0, blankTile)
		thumbnail, source = plain, plain
	}
	var alike []bool
	if key.cut.numbers == numberAlikes {
		alike = picture.LookAlikes(thumbnail, key.cut.grid.Columns)
	}
	scaled := picture.Scale(source, side)
	key.cut.apply(scaled, alike)
	made := sheet{key.cut, paint.NewImageOp(scaled)}
	if !key.draft {
		l.sheets.keep(key, made)
	}
	return made, err
}

// maxCachedPixels limits the cache of sheets to 16 MiB, at four bytes a pixel.
const maxCachedPixels = 4 << 20

// recentSheets caches the latest sheets, so that Home, the gallery and the board
// are sharp at once when the player comes back to them.
type recentSheets struct {
	mu     sync.Mutex
	sheets []keptSheet // newest first
}

type keptSheet struct {
	key sheetKey
	sheet
}

func (r *recentSheets) find(key sheetKey) (found sheet, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := slices.IndexFunc(r.sheets, func(s keptSheet) bool { return s.key == key }); i >= 0 {
		return r.sheets[i].sheet, true
	}
	return found, false
}

func (r *recentSheets) keep(key sheetKey, newest sheet) {
	r.mu.Lock()
	defer r.mu.Unlock()
	room := maxCachedPixels
	r.sheets = slices.DeleteFunc(slices.Insert(r.sheets, 0, keptSheet{key, newest}), func(s keptSheet) bool {
		pixels := s.side() * s.side()
		if pixels > room {
			return true
		}
		room -= pixels
		return false
	})
}
