package slide_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puzzlebox/model/daily"
	"puzzlebox/model/picture"
	"puzzlebox/model/slide"
)

var monday = daily.Date(2027, time.January, 4)

func dealDay(day daily.Day) (slide.PictureRound, slide.TwinsRound) {
	rng := func(game string) *rand.Rand { return rand.New(rand.NewPCG(day.Seed(game), 0)) }
	return slide.PictureOfDay(rng("picture"), day), slide.TwinsOfDay(rng("twins"), day)
}

func TestTheWeekIsPinnedAndGetsHarder(t *testing.T) {
	var got []string
	var pictureBefore, twinsBefore int
	for day := monday; day < monday+7; day++ {
		single, twins := dealDay(day)
		picturePar, twinsPar := provenPar(t, single.Game), provenPar(t, twins.Game)
		if picturePar <= pictureBefore || twinsPar <= twinsBefore {
			t.Errorf("%v has pars of %d and %d, after %d and %d", day, picturePar, twinsPar, pictureBefore, twinsBefore)
		}
		pictureBefore, twinsBefore = picturePar, twinsPar
		if single.Game.First().Size() == twins.Game.First().Size() {
			t.Errorf("%v has two boards of one size", day)
		}
		pair := slide.TwinsPicturesOfDay(day)
		got = append(got, single.Game.ID()+" "+single.Setting.Picture, twins.Game.ID()+" "+pair[0]+" "+pair[1])
	}
	want := []string{}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestNoPictureReturnsWithinAWeek(t *testing.T) {
	lastShown, inPicturePuzzle := map[string]daily.Day{}, map[string]bool{}
	for day := daily.Day(-21); day < 21; day++ {
		single, _ := dealDay(day)
		pair := slide.TwinsPicturesOfDay(day)
		inPicturePuzzle[single.Setting.Picture] = true
		for _, key := range []string{single.Setting.Picture, pair[0], pair[1]} {
			if last, shown := lastShown[key]; shown && day-last < 7 {
				t.Errorf("%s is shown on %v and %v", key, last, day)
			}
			lastShown[key] = day
		}
	}
	for _, builtin := range picture.Builtins() {
		if !inPicturePuzzle[builtin.Key] {
			t.Errorf("Picture Puzzle never shows %s", builtin.Key)
		}
	}
}

func BenchmarkDealAWeek(b *testing.B) {
	for day := monday; b.Loop(); day += 7 {
		for weekday := range daily.Day(7) {
			dealDay(day + weekday)
		}
	}
}
