package slide

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/picture"
)

// The sizes that Picture Puzzle deals.
const (
	MinPictureSize     = 3
	DefaultPictureSize = 5
	MaxPictureSize     = 8
)

// Setting is what Picture Puzzle deals with a board.
type Setting struct {
	// Picture is the key of a picture in the gallery.
	Picture string `json:"picture"`
	// Stage is the stage of Challenge, or 0 in an ordinary game.
	Stage int `json:"stage,omitempty"`
}

// PictureRound is a game of Picture Puzzle and how it came about.
type PictureRound = model.Round[Board, Move, Setting]

// DealPicture deals an ordinary game of Picture Puzzle. A size out of range is taken as the nearest one.
func DealPicture(rng *rand.Rand, size int, pictureKey string) PictureRound {
	deal := Deal{Size: min(max(size, MinPictureSize), MaxPictureSize), Rule: Adjacent, GapLast: true}
	return PictureRound{Game: model.NewGame(deal.Shuffle(rng)), Setting: Setting{Picture: pictureKey}}
}

// Score returns Picture Puzzle's score for solving a board: 200·d² ÷ (moves +
// seconds), and at least 1, where d is the sum of the tiles' distances from
// home at the start. A harder shuffle is thus worth more, and a second costs
// as much as a move.
func Score(first Board, moves int, elapsed time.Duration) int {
	distance := float64(first.position().Distance())
	effort := max(1, float64(moves)+elapsed.Seconds())
	return max(1, int(math.Round(200*distance*distance/effort)))
}

// PictureRanking keeps the best score for each picture at each size, and for each stage of Challenge.
func PictureRanking(gallery *picture.Gallery) model.Ranking[Board, Move, Setting] {
	return model.Ranking[Board, Move, Setting]{
		Category: func(first Board, setting Setting) model.Category {
			if setting.Stage > 0 {
				return stageCategory(setting.Stage)
			}
			return PictureCategory(gallery.Get(setting.Picture), first.Size())
		},
		Categories: func() []model.Category {
			var all []model.Category
			for size := MinPictureSize; size <= MaxPictureSize; size++ {
				for _, p := range gallery.All() {
					all = append(all, PictureCategory(p, size))
				}
			}
			for stage := 1; stage <= Stages; stage++ {
				all = append(all, stageCategory(stage))
			}
			return append(all, formerCategories("from a game ID")...)
		},
		Score: Score,
	}
}

// PictureCategory names the record of a picture at a size.
func PictureCategory(p picture.Picture, size int) model.Category {
	category := model.Category{Key: p.Key, Title: p.Title + ", " + SizeName(size), Unit: "move"}
	if size != DefaultPictureSize { // the only size of version 0.2.0, whose records carry on
		category.Key = fmt.Sprintf("%s-%dx%d", p.Key, size, size)
	}
	return category
}
