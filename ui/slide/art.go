package slide

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"sync"

	"gioui.org/op/paint"

	"puzzlebox/model/picture"
	"puzzlebox/model/store"
	"puzzlebox/ui/kit"
)

// artwork is a picture at full size. Only jobs call master, which may decode it.
type artwork struct{ master func() (image.Image, error) }

// builtins holds the gallery by name. Each picture is decoded once, when first shown.
var builtins = func() map[string]*artwork {
	all := map[string]*artwork{}
	for _, builtin := range picture.Gallery() {
		all[builtin.Name] = &artwork{sync.OnceValues(builtin.Image)}
	}
	return all
}()

// ownPicture is a player's picture that has just been loaded.
type ownPicture struct {
	master image.Image
	JPEG   []byte `json:"jpeg,omitempty"`
}

// newOwnPicture encodes the master for the store, so it too is work for a job.
func newOwnPicture(master image.Image) (ownPicture, error) {
	var encoded bytes.Buffer
	err := jpeg.Encode(&encoded, master, &jpeg.Options{Quality: 95})
	return ownPicture{master: master, JPEG: encoded.Bytes()}, err
}

// key tells one picture from another in the records.
func (p ownPicture) key() string { return fmt.Sprintf("own-%08x", crc32.ChecksumIEEE(p.JPEG)) }

// frame is a place for a player's picture, which shows a built-in one while it is empty.
type frame struct {
	art     *artwork
	builtin *artwork
	file    store.File[ownPicture]
}

// openFrame leaves the file unread until the picture is needed.
func openFrame(env *kit.Env, name string, builtin picture.Builtin) *frame {
	f := &frame{builtin: builtins[builtin.Name], file: store.NewFile[ownPicture](env.Store, name, 1)}
	f.art = &artwork{sync.OnceValues(func() (image.Image, error) {
		var master image.Image
		f.file.Load(ownPicture{}, func(kept ownPicture) (err error) {
			if kept.JPEG != nil {
				master, err = picture.Decode(kept.JPEG)
			}
			return err
		})
		if master == nil {
			return f.builtin.master()
		}
		return master, nil
	})}
	return f
}

func (f *frame) fill(own ownPicture) {
	f.art = &artwork{func() (image.Image, error) { return own.master, nil }}
	f.file.Save(own)
}

func (f *frame) empty() {
	f.art = f.builtin
	f.file.Save(ownPicture{})
}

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
		c.job.Start(env, wanted.scale, func(scaled paint.ImageOp, err error) {
			if c.image = scaled; err != nil {
				env.Toast("The picture can't be shown: " + err.Error())
			}
		})
	}
	return c.image, c.image.Size() != image.Point{}
}

func (e edition) scale(context.Context, func(paint.ImageOp)) (paint.ImageOp, error) {
	master, err := e.art.master()
	if err != nil {
		return paint.ImageOp{}, err
	}
	return paint.NewImageOp(picture.Scale(master, e.side)), nil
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
