package activity_test

import (
	"os"
	"testing"
	"time"

	"puzzlebox/model/daily"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
)

func TestDailiesOfFormat1Open(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	log := activity.LoadDailies(store.Open(dir, func(err error) { t.Error(err) }))
	sunday := daily.Date(2027, time.January, 17)
	if result, _ := log.Result("twins", sunday); result.Text != "74 steps, par 74" || log.Streak(sunday) != 7 {
		t.Errorf("the result is %+v, and the streak %d", result, log.Streak(sunday))
	}
}
