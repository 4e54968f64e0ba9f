package slide

import (
	"math/rand/v2"
	"time"

	"puzzlebox/model/daily"
)

// dailyRecipes get harder from Monday to Sunday. Twins has the smaller board, as its tiles have no numbers.
//
// A day needs three pictures and there are 21, so the only way for none to return within a week is that each weekday
// keeps its own three.
var dailyRecipes = [...]struct {
	twins, picture grade
	pictures       [3]string
}{
	time.Monday:    {grade{3, 14}, grade{4, 16}, [3]string{"harbour", "giraffes", "cakes"}},
	time.Tuesday:   {grade{3, 18}, grade{4, 22}, [3]string{"reef", "train", "jazz"}},
	time.Wednesday: {grade{3, 22}, grade{4, 30}, [3]string{"fox", "aurora", "beach"}},
	time.Thursday:  {grade{4, 24}, grade{5, 36}, [3]string{"rocket", "bees", "pagoda"}},
	time.Friday:    {grade{4, 30}, grade{5, 48}, [3]string{"balloons", "koi", "robot"}},
	time.Saturday:  {grade{4, 36}, grade{5, 62}, [3]string{"canal", "dragon", "dinosaur"}},
	time.Sunday:    {grade{4, 40}, grade{5, 74}, [3]string{"toucan", "peacock", "burrow"}},
}

// dailyPictures returns the keys of a day's pictures: Picture Puzzle's, then the two of Twins. A weekday's three
// change places each week, so that Picture Puzzle shows all 21 in three weeks.
func dailyPictures(day daily.Day) [3]string {
	keys := dailyRecipes[day.Weekday()].pictures
	turn := int(day%3 + 3) // A week of 7 days moves this on by 1. Days before 1970 are negative.
	return [3]string{keys[turn%3], keys[(turn+1)%3], keys[(turn+2)%3]}
}

// PictureOfDay deals Picture Puzzle's daily puzzle.
func PictureOfDay(rng *rand.Rand, day daily.Day) PictureRound {
	game := dailyRecipes[day.Weekday()].picture.deal(rng, Adjacent)
	return PictureRound{Game: game, Setting: Setting{Picture: dailyPictures(day)[0]}}
}

// TwinsOfDay deals the daily puzzle of Twins.
func TwinsOfDay(rng *rand.Rand, day daily.Day) TwinsRound {
	return TwinsRound{Game: dailyRecipes[day.Weekday()].twins.deal(rng, Lines)}
}

// TwinsPicturesOfDay returns the keys of the pictures for the daily puzzle of Twins.
func TwinsPicturesOfDay(day daily.Day) [2]string {
	keys := dailyPictures(day)
	return [2]string(keys[1:])
}
