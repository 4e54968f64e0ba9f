package slide

import (
	"cmp"
	"context"
	"image"
	"slices"
	"sync"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/model/picture"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// settleTime is how long a size that keeps changing must last to be worth a sheet of its own.
const settleTime = 150 * time.Millisecond

// sheet is an artwork scaled to the very pixels that it covers, which keeps it sharp, and then cut.
type sheet struct {
	cut
	image paint.ImageOp
}

func (s sheet) ready() bool { return s.image.Size() != image.Point{} }

// drawTile stretches one tile over r.
func (s sheet) drawTile(gtx kit.Context, tile int, r image.Rectangle) {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	all := s.grid.Bounds().Sub(s.place(tile).Min)
	stretched := func(p image.Point) image.Point { return p.Mul(r.Dx()).Div(s.grid.Cell).Add(r.Min) }
	kit.DrawImage(gtx, s.image, image.Rectangle{Min: stretched(all.Min), Max: stretched(all.Max)})
}

// sheetKey is all that decides how a sheet looks.
type sheetKey struct {
	art *artwork
	cut cut
}

func (e sheetKey) make(ctx context.Context, _ func(sheet)) (sheet, error) {
	source, err := e.art.source(e.cut.side())
	if err = cmp.Or(err, ctx.Err()); err != nil { // the picture may have been replaced while it was decoded
		return sheet{}, err
	}
	scaled := picture.Scale(source, e.cut.side())
	if err := e.cut.apply(scaled); err != nil {
		return sheet{}, err
	}
	made := sheet{e.cut, paint.NewImageOp(scaled)}
	e.art.recent.keep(made)
	return made, nil
}

// canvas is a place that shows a sheet. Making one is a job; meanwhile the GPU stretches the last.
type canvas struct {
	job   activity.Job[sheet]
	shown sheet
	// ordered is the key of the sheet that is shown or being made, and wanted the one last asked for.
	ordered, wanted sheetKey
	// settled is when wanted will have lasted for settleTime.
	settled  time.Time
	resizing bool
}

// get returns the best sheet there is so far, which may not be ready.
func (c *canvas) get(gtx kit.Context, env *activity.Env, wanted sheetKey) sheet {
	if wanted != c.wanted {
		c.resizing = wanted.art == c.wanted.art && gtx.Now.Before(c.settled)
		c.wanted, c.settled = wanted, gtx.Now.Add(settleTime)
	}
	if wanted == c.ordered {
		return c.shown
	}
	switch kept, ok := wanted.art.recent.find(wanted.cut); {
	case ok:
		c.job.Cancel()
		c.ordered, c.shown = wanted, kept
	case c.job.Running() && wanted.art == c.ordered.art: // its result brings another frame
	case c.resizing && gtx.Now.Before(c.settled) && gtx.Enabled(): // what is covered can't ask for a frame
		gtx.Execute(op.InvalidateCmd{At: c.settled})
	default:
		c.ordered = wanted
		c.job.Start(env, wanted.make, func(made sheet, err error) {
			if c.shown = made; err != nil {
				env.Toast("The picture can't be shown: " + err.Error())
			}
		})
	}
	return c.shown
}

// widget shows a whole picture with round corners, as wide as it may be.
func (c *canvas) widget(env *activity.Env, art *artwork) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		square, radius := image.Rect(0, 0, gtx.Constraints.Max.X, gtx.Constraints.Max.X), gtx.Dp(kit.RadiusControl)
		if whole := c.get(gtx, env, sheetKey{art, wholeCut(square.Dx(), radius)}); whole.ready() {
			kit.DrawImage(gtx, whole.image, square)
		} else {
			kit.FillRounded(gtx, square, radius, env.Theme.Sunken)
		}
		return kit.Dimensions{Size: square.Max}
	}
}

// keptPixels bounds the recent sheets of one artwork, at four bytes a pixel.
const keptPixels = 1 << 20

// recentSheets keeps an artwork's latest sheets, so that Home, the gallery and
// the board are sharp at once when the player comes back to them.
type recentSheets struct {
	mu     sync.Mutex
	sheets []sheet // newest first
}

func (r *recentSheets) find(c cut) (found sheet, ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := slices.IndexFunc(r.sheets, func(s sheet) bool { return s.cut == c }); i >= 0 {
		return r.sheets[i], true
	}
	return found, false
}

func (r *recentSheets) keep(newest sheet) {
	r.mu.Lock()
	defer r.mu.Unlock()
	room := keptPixels
	r.sheets = slices.DeleteFunc(slices.Insert(r.sheets, 0, newest), func(s sheet) bool {
		pixels := s.side() * s.side()
		if pixels > room {
			return true
		}
		room -= pixels
		return false
	})
}
