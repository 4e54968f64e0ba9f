package slide

import (
	"context"
	"image"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/model/picture"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// settleTime is how long a size must stay the same before a sheet is made for it.
const settleTime = 150 * time.Millisecond

// sheet is a picture scaled to the very pixels that it covers, which keeps it sharp, and then cut.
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
	picture picture.Picture
	cut     cut
	// draft makes the sheet from the picture's thumbnail, which is quick but may be soft.
	draft bool
}

// canvas is a cache of the sheet that one place on the screen shows. Only Layout knows the size that is wanted, so
// that is where a new sheet is ordered. A job makes it, and meanwhile the GPU stretches the last.
type canvas struct {
	job   activity.Job[sheet]
	shown sheet
	// ordered is the key of the sheet that is shown or being made, and wanted the one last asked for.
	ordered, wanted sheetKey
	// settled is when wanted will have lasted for settleTime.
	settled time.Time
	// resizing is set while the size keeps changing, when a sheet made for each would be wasted.
	resizing bool
	// draftSeen is set once a draft has had a frame to itself.
	draftSeen bool
}

// get returns the best sheet there is so far, which may not be ready.
func (c *canvas) get(gtx kit.Context, lib *library, p picture.Picture, shape cut) sheet {
	wanted := sheetKey{picture: p, cut: shape}
	if wanted != c.wanted {
		c.resizing = p == c.wanted.picture && gtx.Now.Before(c.settled)
		c.wanted, c.settled = wanted, gtx.Now.Add(settleTime)
	}
	if wanted == c.ordered {
		return c.shown
	}
	switch kept, ok := lib.sheets.find(wanted); {
	case ok:
		c.job.Cancel()
		c.ordered, c.shown = wanted, kept
	case c.job.Running() && p == c.ordered.picture: // its result brings another frame
	case c.resizing && gtx.Now.Before(c.settled) && gtx.Enabled(): // what is covered can't ask for a frame
		gtx.Execute(op.InvalidateCmd{At: c.settled})
	case c.ordered.draft && !c.draftSeen && gtx.Enabled(): // decoding the whole picture would hold this frame up
		c.draftSeen = true
		kit.Redraw(gtx)
	default:
		wanted.draft = shape.side() > picture.ThumbnailSide &&
			(p != c.ordered.picture || c.shown.side() < shape.side()/2)
		c.order(lib, wanted)
	}
	return c.shown
}

func (c *canvas) order(lib *library, key sheetKey) {
	c.ordered, c.draftSeen = key, false
	c.job.Start(lib.env, func(ctx context.Context, _ func(sheet)) (sheet, error) {
		return lib.makeSheet(ctx, key)
	}, func(made sheet, err error) {
		c.shown = made
		if err != nil {
			lib.env.Toast(prose.Sentence(err))
		}
	})
}

// widget shows a whole picture with round corners, as wide as it may be.
func (c *canvas) widget(lib *library, p picture.Picture) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		square, radius := image.Rect(0, 0, gtx.Constraints.Max.X, gtx.Constraints.Max.X), gtx.Dp(kit.RadiusControl)
		whole := c.get(gtx, lib, p, wholeCut(square.Dx(), radius))
		if whole.ready() {
			kit.DrawImage(gtx, whole.image, square)
		} else {
			kit.FillRounded(gtx, square, radius, lib.env.Theme.Sunken)
		}
		return kit.Dimensions{Size: square.Max}
	}
}
