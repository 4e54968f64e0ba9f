package corners

import (
	"fmt"
	"maps"

	"puzzlebox/model"
)

// Round is a game of Corners and how it came about.
type Round = model.Round[Board, Move, model.NoSetting]

// Ranking keeps the fewest moves for each grid and level.
func Ranking() model.Ranking[Board, Move, model.NoSetting] {
	return model.Ranking[Board, Move, model.NoSetting]{
		Category:   func(first Board, _ model.NoSetting) model.Category { return category(first.grid, first.level) },
		Categories: categories,
		Dealable:   Board.needsItsLevel,
		Update:     setAsideEasyDeals,
	}
}

func category(grid Grid, level int) model.Category {
	return model.Category{
		Key:   fmt.Sprintf("%dx%d-level-%d", grid.Rows, grid.Cols, level),
		Title: fmt.Sprintf("Level %d, %v", level, grid),
		Unit:  "move",
	}
}

// easyDeal is for a record of fewer moves than its level, which version 0.2.0 allowed.
func easyDeal(c model.Category) model.Category {
	c.Key += "-easy"
	c.Title += ", an easier deal"
	return c
}

func categories() []model.Category {
	var current, easy []model.Category
	for _, grid := range Grids {
		for level := MinLevel; level <= MaxLevel; level++ {
			current = append(current, category(grid, level))
			easy = append(easy, easyDeal(category(grid, level)))
		}
	}
	return append(current, easy...)
}

// setAsideEasyDeals keeps records that no deal can equal from standing in the way of new ones.
func setAsideEasyDeals(records model.Records) model.Records {
	records = maps.Clone(records)
	for _, grid := range Grids {
		for level := MinLevel; level <= MaxLevel; level++ {
			c := category(grid, level)
			if best, ok := records[c.Key]; ok && best.Moves < level {
				delete(records, c.Key)
				records.Add(easyDeal(c).Key, best)
			}
		}
	}
	return records
}
