package picture

import (
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"puzzlebox/model/store"
)

// MaxOwn is the most pictures of the player's own that the gallery keeps.
const MaxOwn = 50

// ErrFull refuses a picture that the gallery has no room for. None is ever dropped to make room.
var ErrFull = fmt.Errorf("the gallery keeps %d pictures of your own: remove one to make room", MaxOwn)

// untitled is the title of a picture whose file or address has no name.
const untitled = "Your Picture"

// The files in which version 0.2.0 kept the pictures of Twins. They join the gallery under these keys.
const (
	FormerFirstTwin  = "twins-image-1"
	FormerSecondTwin = "twins-image-2"
)

// ownFile matches the stored files that hold a picture, those of version 0.2.0 included.
var ownFile = regexp.MustCompile(`^(own-[0-9a-f]{8}|picture-image|twins-image-[12])\.json$`)

// Gallery is the built-in pictures and the player's own, which it keeps in a
// store: a list, and for each picture the whole of it and a thumbnail of its crop.
type Gallery struct {
	store *store.Store
	list  store.File[[]Picture]

	mu  sync.Mutex
	own []Picture
	// added holds the JPEG of each picture added since the app started, because the store writes in the background.
	added map[string][]byte
	// loaded holds a new picture's pixels until they are first used, to avoid decoding what was just encoded.
	loaded map[string]image.Image

	// decoding lets one large picture be decoded at a time, and guards recent.
	decoding sync.Mutex
	recent   []decodedMaster
}

// storedImage is the file of a whole picture, or of a thumbnail and the crop that it shows.
type storedImage struct {
	JPEG []byte `json:"jpeg,omitempty"`
	Crop Crop   `json:"crop,omitzero"`
}

// OpenGallery reads the list of the player's pictures, and adds any stored picture that the list lacks. So a damaged
// list loses only titles and crops.
func OpenGallery(s *store.Store) *Gallery {
	g := &Gallery{
		store:  s,
		list:   store.NewFile[[]Picture](s, "gallery", 1),
		added:  map[string][]byte{},
		loaded: map[string]image.Image{},
	}
	unlisted := ownFiles(s.Dir())
	g.list.Load(nil, func(listed []Picture) error {
		if slices.ContainsFunc(listed, func(p Picture) bool { return p.Key == "" }) {
			return errors.New("a picture has no key")
		}
		for _, p := range listed {
			if unlisted[p.File] {
				g.own = append(g.own, p)
				delete(unlisted, p.File)
			}
		}
		return nil
	})
	for _, file := range slices.Sorted(maps.Keys(unlisted)) {
		g.adopt(file)
	}
	return g
}

func ownFiles(dir string) map[string]bool {
	entries, _ := os.ReadDir(dir) // a folder that can't be listed has no pictures
	files := map[string]bool{}
	for _, entry := range entries {
		if match := ownFile.FindStringSubmatch(entry.Name()); match != nil {
			files[match[1]] = true
		}
	}
	return files
}

// adopt adds to the list a picture file that is in the store but not in the list.
func (g *Gallery) adopt(file string) {
	key := file
	if !strings.HasPrefix(file, "own-") {
		stored, ok := g.read(file)
		if !ok { // version 0.2.0 emptied the file when the player went back to a built-in picture
			return
		}
		if file != FormerFirstTwin && file != FormerSecondTwin {
			key = keyOf(stored.JPEG) // Picture Puzzle's saves and records name it by this key
		}
	}
	g.setOwn(append(g.own, Picture{Key: key, Title: g.unusedTitle(untitled), File: file}))
}

func keyOf(jpeg []byte) string { return fmt.Sprintf("own-%08x", crc32.ChecksumIEEE(jpeg)) }

func (g *Gallery) unusedTitle(wanted string) string {
	title := wanted
	for n := 2; slices.ContainsFunc(g.own, func(p Picture) bool { return p.Title == title }); n++ {
		title = fmt.Sprint(wanted, " ", n)
	}
	return title
}

func (g *Gallery) setOwn(own []Picture) {
	g.own = own
	g.list.Save(slices.Clone(own))
}

func (g *Gallery) file(name string) store.File[storedImage] {
	return store.NewFile[storedImage](g.store, name, 1)
}

func thumbnailFile(p Picture) string { return p.File + "-small" }

func (g *Gallery) read(name string) (stored storedImage, ok bool) {
	stored = g.file(name).Read(storedImage{})
	return stored, stored.JPEG != nil
}

// Own lists the player's pictures, oldest first.
func (g *Gallery) Own() []Picture {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.own)
}

// All lists the built-in pictures, and then the player's.
func (g *Gallery) All() []Picture { return append(Builtins(), g.Own()...) }

func index(pictures []Picture, key string) int {
	return slices.IndexFunc(pictures, func(p Picture) bool { return p.Key == key })
}

// Find returns the picture with a key.
func (g *Gallery) Find(key string) (found Picture, ok bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, pictures := range [][]Picture{builtins, g.own} {
		if i := index(pictures, key); i >= 0 {
			return pictures[i], true
		}
	}
	return builtins[0], false
}

// Get returns the picture with a key or, if it has been removed, the first built-in picture, so that a game can go on.
func (g *Gallery) Get(key string) Picture {
	found, _ := g.Find(key)
	return found
}

// Next returns the picture for the game after one with the given picture. The player's own pictures follow one
// another, and any other picture is followed by one of the [Rotation].
func (g *Gallery) Next(key string) Picture {
	circle := g.Own()
	if index(circle, key) < 0 {
		circle = Rotation()
	}
	return circle[(index(circle, key)+1)%len(circle)]
}

// Import is a picture that has been loaded, and is ready to join the gallery.
type Import struct {
	// Whole is the picture, as [Decode] gives it.
	Whole image.Image
	Title string
	Crop  Crop

	key  string
	jpeg []byte
}

// NewImport encodes a picture for the store. That is slow, so call it in the background.
func NewImport(whole image.Image, title string) (Import, error) {
	jpeg, err := encode(whole)
	if title == "" {
		title = untitled
	}
	return Import{Whole: whole, Title: title, key: keyOf(jpeg), jpeg: jpeg}, err
}

// Add keeps all of the pictures, or none if there is no room, and returns them.
// One that is there already is not kept twice: it only takes the new crop, if any.
func (g *Gallery) Add(imports ...Import) ([]Picture, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	fresh := map[string]bool{}
	for _, imported := range imports {
		if index(g.own, imported.key) < 0 {
			fresh[imported.key] = true
		}
	}
	if len(fresh) > 0 && len(g.own)+len(fresh) > MaxOwn {
		return nil, ErrFull
	}
	pictures := make([]Picture, len(imports))
	for i, imported := range imports {
		pictures[i] = g.add(imported)
	}
	g.setOwn(g.own)
	return pictures, nil
}

func (g *Gallery) add(imported Import) Picture {
	key := imported.key
	if index(g.own, key) < 0 {
		g.own = append(g.own, Picture{Key: key, Title: g.unusedTitle(imported.Title), File: key})
		g.added[key], g.loaded[key] = imported.jpeg, imported.Whole
		g.file(key).Save(storedImage{JPEG: imported.jpeg})
	}
	kept := &g.own[index(g.own, key)]
	if imported.Crop != (Crop{}) {
		kept.Crop = imported.Crop
	}
	return *kept
}

// SetCrop chooses the part of a player's picture that is used.
func (g *Gallery) SetCrop(key string, crop Crop) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if i := index(g.own, key); i >= 0 {
		g.own[i].Crop = crop
		g.setOwn(g.own)
	}
}

// Remove deletes the gallery's copy of a player's picture.
func (g *Gallery) Remove(key string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if i := index(g.own, key); i >= 0 {
		removed := g.own[i]
		g.file(removed.File).Remove()
		g.file(thumbnailFile(removed)).Remove()
		delete(g.added, removed.File)
		delete(g.loaded, removed.File)
		g.setOwn(slices.Delete(g.own, i, i+1))
	}
}
