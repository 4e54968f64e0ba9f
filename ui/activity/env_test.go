package activity_test

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"testing"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

func TestJobDeliversOnlyItsLatestWork(t *testing.T) {
	app, env := uitest.Show(t, uitest.Desktop, uitest.Blank)
	var job activity.Job[int]
	var results []int
	for n := 1; n <= 3; n++ {
		job.Start(env, func(ctx context.Context, report func(int)) (int, error) {
			report(-n)
			<-ctx.Done()
			return n, nil
		}, func(result int, _ error) { results = append(results, result) })
	}
	app.Await("progress", func() bool { progress, _ := job.Progress(); return progress == -3 })
	job.Stop()
	app.Settle()
	if len(results) != 1 || results[0] != 3 || job.Running() {
		t.Errorf("results %v, running %v", results, job.Running())
	}
}

func TestFilesArePickedWithAndWithoutPaths(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		app, env := uitest.Show(t, display, uitest.Blank)
		path := filepath.Join(t.TempDir(), "note.txt")
		app.Files.Choose(path, path)
		var failure error
		write := func(target activity.Target) { failure = target.Write([]byte("kept")) }
		env.PickTarget("new.txt", activity.Filter{}, write)
		app.Settle()
		var got string
		env.PickSource(activity.Filter{}, func(source activity.Source) {
			file, err := source.Open()
			if err != nil {
				t.Fatal(err)
			}
			content, err := io.ReadAll(file)
			got, failure = source.Name+": "+string(content), errors.Join(failure, err, file.Close())
		})
		app.Settle()
		env.PickSource(activity.Filter{}, func(activity.Source) { t.Error("a cancelled dialog gave a file") })
		app.Settle()
		if got != "note.txt: kept" || failure != nil || env.Dialog() != nil {
			t.Errorf("%s: read %q, %v, with %q showing", display.Name, got, failure, app.Labels())
		}
	}
}

func TestClipboardGoesBothWays(t *testing.T) {
	app, env := uitest.Show(t, uitest.Desktop, uitest.Blank)
	env.Copy("an ID")
	app.Frame()
	var pasted string
	env.Paste(func(text string) { pasted = text })
	app.Frames(3)
	if pasted != "an ID" {
		t.Errorf("pasted %q", pasted)
	}
}
