package slide

import (
	"math/rand/v2"
	"time"

	"puzzlebox/model/picture"
)

// week gets harder from Monday to Sunday.
var week = [...]grade{
	time.Monday: {3, 18}, time.Tuesday: {4, 24}, time.Wednesday: {4, 30}, time.Thursday: {4, 38},
	time.Friday: {5, 50}, time.Saturday: {5, 62}, time.Sunday: {5, 74},
}

// DailyPicture deals Picture Puzzle's daily puzzle, with a built-in picture.
func DailyPicture(rng *rand.Rand, weekday time.Weekday) PictureRound {
	game, builtins := week[weekday].deal(rng, Adjacent), picture.Builtins()
	return PictureRound{Game: game, Setting: Setting{Picture: builtins[rng.IntN(len(builtins))].Key}}
}

// DailyTwins deals Twins's daily puzzle, with two different built-in pictures.
func DailyTwins(rng *rand.Rand, weekday time.Weekday) (TwinsRound, []picture.Picture) {
	game, builtins := week[weekday].deal(rng, Lines), picture.Builtins()
	order := rng.Perm(len(builtins))
	return TwinsRound{Game: game}, []picture.Picture{builtins[order[0]], builtins[order[1]]}
}
