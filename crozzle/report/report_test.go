package report_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// loadPets copies the small crozzle to a new working folder, with replacements given in pairs.
func loadPets(t *testing.T, pairs ...string) *crozzle.Result {
	t.Helper()
	folder := t.TempDir()
	for _, name := range []string{"pets.txt", "pets-words.txt", "rules.txt"} {
		text := strings.NewReplacer(pairs...).Replace(read(t, filepath.Join("../../testdata/crozzle", name)))
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666))
	}
	t.Chdir(folder)
	result, err := crozzle.Loader{}.Load(t.Context(), "pets.txt")
	must(t, err)
	return result
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func TestTextFromFilesStaysText(t *testing.T) {
	result := loadPets(t, "CAT", "<script>\x1b[2J", "INVALID CROZZLE", "<img src=x>\u009b\a",
		"</style>", "td{background:url(x.png);color:teal}</style><script>")
	var text, json, html bytes.Buffer
	must(t, errors.Join(report.Text(&text, result), report.JSON(&json, result), report.HTML(&html, result)))
	log := read(t, report.Log(result, time.Time{}, nil).Path)
	for _, output := range []string{text.String(), json.String(), html.String(), log} {
		if strings.ContainsAny(output, "\x1b\u009b\a") || !strings.Contains(output, "[2J") {
			t.Errorf("control characters are not escaped:\n%q", output)
		}
	}
	if found := regexp.MustCompile(`<script|<img|url\(`).FindString(html.String()); found != "" {
		t.Errorf("the page holds %q", found)
	}
	if !strings.Contains(html.String(), "#grid1 td { color: teal; }") {
		t.Error("the harmless style is lost")
	}
}

func TestLogAppends(t *testing.T) {
	result := loadPets(t, "CAT", "C4T")
	for range 2 {
		if logged := report.Log(result, time.Unix(0, 0).UTC(), nil); logged != (report.Logged{Path: "log.txt"}) {
			t.Errorf("got %+v", logged)
		}
	}
	const entry = "== Puzzlebox 1970-01-01T00:00:00Z pets.txt\n" +
		"pets-words.txt:1:1: “C4T” is not a word: “4” is not a letter.\n\n"
	if got := read(t, "log.txt"); got != entry+entry {
		t.Errorf("got %q", got)
	}
}

func TestLogDamagesNothing(t *testing.T) {
	for name, prepare := range map[string]func(name string) error{
		"notes.txt":      func(name string) error { return os.WriteFile(name, []byte("my notes"), 0o666) },
		"empty.sh":       func(name string) error { return os.WriteFile(name, nil, 0o666) },
		"pets-words.txt": func(name string) error { return os.Truncate(name, 0) },
		"soft.log":       func(name string) error { return os.Symlink("target", name) },
		"folder.log":     func(name string) error { return os.Mkdir(name, 0o777) },
		"new.sh":         func(string) error { return nil },
		"none/log.txt":   func(string) error { return nil },
	} {
		t.Run(name, func(t *testing.T) {
			result := loadPets(t, "CAT", "C4T", "log.txt", name)
			if err := errors.Join(os.WriteFile("target", nil, 0o666), prepare(name)); err != nil {
				t.Skip(err)
			}
			before, errBefore := os.ReadFile(name)
			logged := report.Log(result, time.Time{}, func() (string, error) { return "data", nil })
			if after, err := os.ReadFile(name); !bytes.Equal(before, after) || (err == nil) != (errBefore == nil) {
				t.Errorf("the file became %q", after)
			}
			fallback := filepath.Join("data", "crozzle.log")
			if !strings.Contains(logged.Notice, fallback) || !strings.Contains(read(t, fallback), "C4T") {
				t.Errorf("got %+v", logged)
			}
		})
	}
}

func TestPNG(t *testing.T) {
	result := loadPets(t, "#777777", "#102030")
	draw := func(r *crozzle.Result) image.Image {
		var b bytes.Buffer
		must(t, report.PNG(&b, r))
		picture, err := png.Decode(&b)
		must(t, err)
		return picture
	}
	picture := draw(result)
	size := picture.Bounds().Dx() / 6
	if r, g, b, _ := picture.At(size*11/2, size/2).RGBA(); r>>8 != 0x10 || g>>8 != 0x20 || b>>8 != 0x30 {
		t.Errorf("an empty cell is %x %x %x", r, g, b)
	}
	if r, _, _, _ := picture.At(size/2+1, size/2+1).RGBA(); r>>8 > 0x80 {
		t.Error("the bar of the first H is not drawn")
	}
	wide := result.Puzzle
	wide.Rows, wide.Columns = 6, 5000
	if width := draw(crozzle.Check(wide)).Bounds().Dx(); width > 16_000 {
		t.Errorf("a wide grid has %d pixels a row", width)
	}
}

func TestTheAppsOwnLogStaysSmall(t *testing.T) {
	result := loadPets(t, "HEN,1", "HEX,1", "log.txt", "nowhere/log.txt")
	log := func() string {
		return read(t, report.Log(result, time.Time{}, func() (string, error) { return "data", nil }).Path)
	}
	entry := log()
	long := strings.Repeat(entry, 1<<20/len(entry)+1)
	must(t, os.WriteFile("data/crozzle.log", []byte(long), 0o600))
	if got := log(); got != entry || read(t, "data/crozzle-earlier.log") != long {
		t.Errorf("the log has %d bytes, and an entry %d", len(got), len(entry))
	}
}
