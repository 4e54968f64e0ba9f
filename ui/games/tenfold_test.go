package games_test

import (
	"fmt"
	"image"
	"testing"

	"puzzlebox/model/daily"
	"puzzlebox/model/picture"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/uitest"
)

// BenchmarkCalendar shows Home to someone who has solved every puzzle for years.
func BenchmarkCalendar(b *testing.B) {
	for _, years := range []int{1, 10, 100} {
		b.Run(fmt.Sprint(years, "-years"), func(b *testing.B) {
			app := uitest.Start(b, uitest.Desktop, games.All()...)
			solved := map[string]daily.Entry{}
			for _, game := range games.All() {
				solved[game.ID] = daily.Entry{Best: &daily.Result{Text: "12 moves"}, OnTime: true}
			}
			log := daily.Log{}
			for ago := range daily.Day(365 * years) {
				log[daily.On(app.Now)-ago] = solved
			}
			store.NewFile[daily.Log](app.Shell.Env().Store, "daily", 2).Save(log)
			b.Run("launch", func(b *testing.B) {
				for b.Loop() {
					app.Restart()
					app.Settle()
				}
			})
			b.Run("frame", func(b *testing.B) {
				app.Restart()
				app.Settle()
				app.Expect("-day streak")
				for b.Loop() {
					app.Layout()
				}
			})
		})
	}
}

// BenchmarkGallery is the time from launch until the gallery shows its pictures.
func BenchmarkGallery(b *testing.B) {
	for _, count := range []int{picture.MaxOwn / 10, picture.MaxOwn} {
		b.Run(fmt.Sprint(count, "-pictures"), func(b *testing.B) {
			app := uitest.Start(b, uitest.Desktop, games.All()...)
			gallery := picture.OpenGallery(app.Shell.Env().Store)
			for i := range count {
				imported, err := picture.NewImport(image.NewGray(image.Rect(0, 0, 600+i, 600)), "Grey")
				if err == nil {
					_, err = gallery.Add(imported)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			for b.Loop() {
				app.Restart()
				app.Shell.ShowGame("picture")
				app.Frames(2)
				app.Shortcut(activity.Ctrl("O"))
				app.Settle()
			}
			app.Expect("Grey")
		})
	}
}
