package slide

import (
	"slices"

	"puzzlebox/model/store"
)

// solvedPictures holds the keys of the pictures that have been solved in Picture Puzzle. The records alone would
// miss a daily puzzle, a stage of Challenge and a game with a hint.
type solvedPictures struct {
	keys []string
	file store.File[[]string]
}

func loadSolvedPictures(from *store.Store) *solvedPictures {
	file := store.NewFile[[]string](from, pictureID+"-solved", 1)
	return &solvedPictures{keys: file.Read(nil), file: file}
}

func (s *solvedPictures) has(key string) bool { return slices.Contains(s.keys, key) }

func (s *solvedPictures) add(key string) {
	if !s.has(key) {
		s.keys = append(slices.Clip(s.keys), key) // a new slice, since the store may be writing the last
		s.file.Save(s.keys)
	}
}
