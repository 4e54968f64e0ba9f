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
	s := &solvedPictures{file: store.NewFile[[]string](from, pictureID+"-solved", 1)}
	s.file.Load(nil, func(keys []string) error {
		s.keys = keys
		return nil
	})
	return s
}

func (s *solvedPictures) has(key string) bool { return slices.Contains(s.keys, key) }

func (s *solvedPictures) add(key string) {
	if !s.has(key) {
		s.keys = append(slices.Clip(s.keys), key) // a new slice, since the store may be writing the last
		s.file.Save(s.keys)
	}
}
