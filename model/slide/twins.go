package slide

import (
	"fmt"
	"math/rand/v2"

	"puzzlebox/model"
)

// TwinsRound is a game of Twins and how it came about.
type TwinsRound = model.Round[Board, Move, model.NoSetting]

// DealTwins deals a game of Twins. A size out of range is taken as the nearest one.
func DealTwins(rng *rand.Rand, size int) TwinsRound {
	return TwinsRound{Game: model.NewGame(Deal{Size: size, Rule: Lines}.Shuffle(rng))}
}

// SizeName writes a board's size, as in "4×4".
func SizeName(size int) string { return fmt.Sprintf("%d×%d", size, size) }

// TwinsRanking keeps the fewest steps for each size. Steps are the unit of par,
// and come to the same whether a line is pushed at once or a tile at a time.
func TwinsRanking() model.Ranking[Board, Move, model.NoSetting] {
	return model.Ranking[Board, Move, model.NoSetting]{
		Category: func(first Board, _ model.NoSetting) model.Category { return stepsCategory(first.Size()) },
		Categories: func() []model.Category {
			var all []model.Category
			for size := MinSize; size <= MaxSize; size++ {
				all = append(all, stepsCategory(size))
			}
			return append(all, formerCategories("counted in moves")...)
		},
		Dealable: Board.wellShuffled,
	}
}

func stepsCategory(size int) model.Category {
	return model.Category{Key: fmt.Sprint("steps-", size), Title: SizeName(size), Unit: "step"}
}

// formerCategories are the records by size that version 0.2.0 kept. They are still shown, but no longer set.
func formerCategories(note string) []model.Category {
	var all []model.Category
	for size := MinSize; size <= MaxSize; size++ {
		title := SizeName(size) + ", " + note
		all = append(all, model.Category{Key: fmt.Sprint("size-", size), Title: title, Unit: "move"})
	}
	return all
}
