package activity_test

import (
	"os"
	"testing"
	"time"

	"puzzlebox/model/daily"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
)

func TestDailiesOfEachFormatOpen(t *testing.T) {
	for format, want := range map[string]struct {
		sunday daily.Day
		twins  string
	}{
		"v1": {daily.Date(2027, time.January, 17), "74 steps, par 74"},
		"v2": {daily.Date(2027, time.January, 10), "40 steps, par 40"},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("testdata/"+format)); err != nil {
			t.Fatal(err)
		}
		log := activity.LoadDailies(store.Open(dir, func(err error) { t.Error(err) }))
		result, _ := log.Result("twins", want.sunday)
		if streak := log.Streak(want.sunday); result.Text != want.twins || !result.AtPar || streak != 7 {
			t.Errorf("%s: the result is %+v, and the streak %d", format, result, streak)
		}
	}
}
