package slide

import (
	"cmp"
	"context"
	"image"
	"slices"
	"sync"

	"gioui.org/io/semantic"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/model/picture"
	"puzzlebox/ui/kit"
)

// canvas is an artwork scaled to the very pixels that it covers, which keeps it
// sharp. The scaling is a job; meanwhile the GPU stretches the last result.
type canvas struct {
	job    kit.Job[paint.ImageOp]
	wanted edition
	image  paint.ImageOp
}

type edition struct {
	art  *artwork
	side int
}

// at returns the best image there is so far, if any. While the window is being
// resized, sizes that come up during a job are skipped.
func (c *canvas) at(env *kit.Env, art *artwork, side int) (img paint.ImageOp, ok bool) {
	if wanted := (edition{art, side}); wanted != c.wanted && (!c.job.Running() || art != c.wanted.art) {
		c.wanted = wanted
		if kept, ok := art.scaled.find(side); ok {
			c.job.Cancel()
			c.image = kept
			return kept, true
		}
		c.job.Start(env, wanted.scale, func(scaled paint.ImageOp, err error) {
			if c.image = scaled; err != nil {
				env.Toast("The picture can't be shown: " + err.Error())
			}
		})
	}
	return c.image, c.image.Size() != image.Point{}
}

func (e edition) scale(ctx context.Context, _ func(paint.ImageOp)) (paint.ImageOp, error) {
	source, err := e.art.source(e.side)
	if err = cmp.Or(err, ctx.Err()); err != nil { // the picture may have been replaced while it was decoded
		return paint.ImageOp{}, err
	}
	scaled := paint.NewImageOp(picture.Scale(source, e.side))
	e.art.scaled.keep(scaled)
	return scaled, nil
}

// drawWhole draws the picture with round corners.
func (c *canvas) drawWhole(gtx kit.Context, env *kit.Env, art *artwork, r image.Rectangle) {
	defer kit.Rounded(r, gtx.Dp(kit.RadiusControl)).Push(gtx.Ops).Pop()
	if img, ok := c.at(env, art, r.Dx()); ok {
		kit.DrawImage(gtx, img, r)
	} else {
		kit.Fill(gtx, r, env.Theme.Sunken)
	}
}

// drawLabelled is drawWhole for a picture that no control names for a screen reader.
func (c *canvas) drawLabelled(gtx kit.Context, env *kit.Env, art *artwork, r image.Rectangle, label string) {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	semantic.LabelOp(label).Add(gtx.Ops)
	c.drawWhole(gtx, env, art, r)
}

// keptPixels bounds the scaled copies of one artwork, at four bytes a pixel.
const keptPixels = 1 << 20

// scaledCopies keeps an artwork at its latest sizes, so that Home, the gallery
// and the board are sharp at once when the player comes back to them.
type scaledCopies struct {
	mu     sync.Mutex
	copies []paint.ImageOp // newest first
}

func (s *scaledCopies) find(side int) (img paint.ImageOp, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.copies, func(img paint.ImageOp) bool { return img.Size().X == side }); i >= 0 {
		return s.copies[i], true
	}
	return img, false
}

func (s *scaledCopies) keep(img paint.ImageOp) {
	s.mu.Lock()
	defer s.mu.Unlock()
	room := keptPixels
	s.copies = slices.DeleteFunc(slices.Insert(s.copies, 0, img), func(img paint.ImageOp) bool {
		pixels := img.Size().X * img.Size().Y
		if pixels > room {
			return true
		}
		room -= pixels
		return false
	})
}
