package editor

import (
	"testing"
	"time"
)

func TestTheChartNamesOnlyScoresThatWereReached(t *testing.T) {
	for want, points := range map[string][]point{
		"1,000 to 2,000": {{0, 1000}, {time.Second, 2000}},
		"1,000":          {{0, 1000}, {time.Second, 1000}},
	} {
		if got := span(chart{points: points, now: time.Second}.scoreRange()); got != want {
			t.Errorf("the chart of %v spans %s, want %s", points, got, want)
		}
	}
}
