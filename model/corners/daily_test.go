package corners

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puzzlebox/model/daily"
)

var monday = daily.Date(2027, time.January, 4)

func dealDay(day daily.Day) Board {
	return Daily(rand.New(rand.NewPCG(day.Seed("corners"), 0)), day.Weekday()).First()
}

func TestTheWeekIsPinnedAndGetsHarder(t *testing.T) {
	var got []string
	before := 0
	for day := monday; day < monday+7; day++ {
		first := dealDay(day)
		difficulty := 10*first.Level() + first.hiddenCorners()
		if first.Level() < 3 || difficulty <= before {
			t.Errorf("%v is level %d, with %d corners hidden", day, first.Level(), first.hiddenCorners())
		}
		got, before = append(got, first.ID()), difficulty
	}
	want := []string{
		"corners-8x8-bog6ey5nrxg0ms60", "corners-8x8-c1n3hk5fxv6rcbnb",
		"corners-12x12-2d5lb6maq5a5fdosx0ia473zrq4fy364", "corners-8x8-jccntcbhrw6m0g3i",
		"corners-12x12-33ln6b6zdl221cuyg35a5xzpnv0n42nr", "corners-8x8-nb70opv30nq4g2lg",
		"corners-12x12-2yfzmysmuo6a6ykp05iau8nlj4gzkzbg",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}

func BenchmarkDaily(b *testing.B) {
	for weekday := range daily.Day(7) {
		b.Run((monday + weekday).Weekday().String(), func(b *testing.B) {
			for day := monday + weekday; b.Loop(); day += 7 {
				dealDay(day)
			}
		})
	}
}
