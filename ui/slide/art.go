package slide

import (
	"fmt"
	"hash/crc32"
	"image"
	"sync"

	"puzzlebox/model/picture"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
)

// artwork is a picture that can be shown at any size.
type artwork struct {
	// source returns the image to scale to the given side. Only jobs call it, as it may decode one.
	source func(side int) (image.Image, error)
	recent recentSheets
}

// builtins holds the gallery by name. Each picture is decoded once, when first shown.
var builtins = func() map[string]*artwork {
	all := map[string]*artwork{}
	for _, builtin := range picture.Gallery() {
		thumbnail, master := sync.OnceValues(builtin.Thumbnail), sync.OnceValues(builtin.Image)
		all[builtin.Name] = &artwork{source: func(side int) (image.Image, error) {
			if side <= picture.ThumbnailSide {
				return thumbnail()
			}
			return master()
		}}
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
	encoded, err := picture.Encode(master)
	return ownPicture{master: master, JPEG: encoded}, err
}

// key tells one picture from another in the records.
func (p ownPicture) key() string { return fmt.Sprintf("own-%08x", crc32.ChecksumIEEE(p.JPEG)) }

// slot is a place for a player's picture, which shows a built-in one while it is empty.
type slot struct {
	art     *artwork
	builtin *artwork
	file    store.File[ownPicture]
}

// openSlot leaves the file unread until the picture is needed.
func openSlot(env *activity.Env, name string, builtin picture.Builtin) *slot {
	s := &slot{builtin: builtins[builtin.Name], file: store.NewFile[ownPicture](env.Store, name, 1)}
	own := sync.OnceValue(func() (master image.Image) {
		s.file.Load(ownPicture{}, func(kept ownPicture) (err error) {
			if kept.JPEG != nil {
				master, err = picture.Decode(kept.JPEG)
			}
			return err
		})
		return master
	})
	s.art = &artwork{source: func(side int) (image.Image, error) {
		if master := own(); master != nil {
			return master, nil
		}
		return s.builtin.source(side)
	}}
	return s
}

func (s *slot) fill(own ownPicture) {
	s.art = &artwork{source: func(int) (image.Image, error) { return own.master, nil }}
	s.file.Save(own)
}

func (s *slot) empty() {
	s.art = s.builtin
	s.file.Save(ownPicture{})
}
