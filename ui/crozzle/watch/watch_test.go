package watch

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestChangesAreTold(t *testing.T) {
	write := func(name string) error { return os.WriteFile(name, []byte("x"), 0o600) }
	for name, test := range map[string]struct {
		watched string
		change  func() error
	}{
		"written":               {"a.txt", func() error { return write("a.txt") }},
		"replaced":              {"a.txt", func() error { return os.Rename("other/b.txt", "a.txt") }},
		"removed":               {"a.txt", func() error { return os.Remove("a.txt") }},
		"made in another case":  {"new.txt", func() error { return write("NEW.TXT") }},
		"its folder made":       {"lists/new.txt", func() error { return os.Mkdir("lists", 0o700) }},
		"named through a climb": {"other/../a.txt", func() error { return write("a.txt") }},
		"its link's target":     {"link.txt", func() error { return write("other/b.txt") }},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			t.Chdir(dir)
			for _, err := range []error{os.Mkdir("other", 0o700), write("a.txt"), write("other/b.txt")} {
				if err != nil {
					t.Fatal(err)
				}
			}
			err := os.Symlink(filepath.Join("other", "b.txt"), "link.txt")
			if err != nil && test.watched == "link.txt" {
				t.Skip(err)
			}
			told := make(chan struct{}, 10)
			stop, err := Files([]string{dir + string(filepath.Separator) + test.watched}, func() { told <- struct{}{} })
			if err != nil {
				t.Fatal(err)
			}
			defer stop()
			if err := test.change(); err != nil {
				t.Fatal(err)
			}
			select {
			case <-told:
			case <-time.After(30 * time.Second):
				t.Error("the change was not told")
			}
		})
	}
}
