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
	want := []string{
		"slide-4x4-2tenoazqbpbq cakes", "slide-3x3-277xzwe harbour giraffes",
		"slide-4x4-12bda2ieneff reef", "slide-3x3-365r8a8 train jazz",
		"slide-4x4-j3rqe6gf51e aurora", "slide-3x3-6k35m8k beach fox",
		"slide-5x5-43khy67gr9pyl61xlcl pagoda", "slide-4x4-hzi8yy1xy3i rocket bees",
		"slide-5x5-1fhb9dpdeypu47exn61p balloons", "slide-4x4-31a3o80px8eb koi robot",
		"slide-5x5-1dct844zyrpupuz6f1ul dragon", "slide-4x4-6jcmxfeubjbp dinosaur canal",
		"slide-5x5-ngmntefbor09qzzl5zw burrow", "slide-4x4-5e0864h0h2am toucan peacock",
	}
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
