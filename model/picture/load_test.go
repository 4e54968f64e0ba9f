package picture

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"puzzlebox/model/fetch"
)

// pictureServer has one good picture and one of each way to fail.
func pictureServer(t *testing.T) string {
	t.Helper()
	file := asPNG(t, card(64, 64, upright))
	mux := http.NewServeMux()
	serve := func(path string, body []byte, declaredLength int) {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/plain") // the bytes decide, not the label
			w.Header().Set("Content-Length", strconv.Itoa(declaredLength))
			_, _ = w.Write(body)
		})
	}
	page, vast := []byte("<html><img src=card>"), claimingSize(t, 20000, 20000)
	serve("/card", file, len(file))
	serve("/page", page, len(page))
	serve("/dropped", file[:80], len(file))
	serve("/half", file[:80], 80)
	serve("/heavy", file, MaxBytes+1)
	serve("/vast", vast, len(vast))
	mux.Handle("/moved", http.RedirectHandler("/card", http.StatusMovedPermanently))
	mux.HandleFunc("/stall", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

func writeFile(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestLoadTakesLocationsAsPeoplePasteThem(t *testing.T) {
	server := pictureServer(t)
	path := writeFile(t, "my cat #1.jpg", asPNG(t, card(64, 64, upright)))
	t.Setenv("HOME", filepath.Dir(path))
	t.Setenv("USERPROFILE", filepath.Dir(path))
	fileURL := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	for _, location := range []string{
		server + "/card", strings.TrimPrefix(server, "http://") + "/card", server + "/moved", " " + server + "/card\n",
		path, `"` + path + `"`, "'" + path + "' ", "~/my cat #1.jpg", fileURL.String(),
	} {
		master, err := Load(t.Context(), location, fetch.DefaultTimeouts())
		if err != nil || readCard(master) != upright {
			t.Errorf("%q did not give the card: %v", location, err)
		}
	}
}

func TestLoadNamesEachFailure(t *testing.T) {
	server := pictureServer(t)
	heavy := writeFile(t, "heavy.png", nil)
	if err := os.Truncate(heavy, MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	for location, want := range map[string]error{
		server + "/missing":                   fetch.ErrNotFound,
		server + "/page":                      ErrNotAPicture,
		server + "/dropped":                   fetch.ErrCutOff,
		server + "/half":                      ErrDamaged,
		server + "/heavy":                     ErrTooLarge,
		server + "/vast":                      ErrTooManyPixels,
		filepath.Join(t.TempDir(), "cat.png"): ErrNoFile,
		t.TempDir():                           ErrNotAFile,
		heavy:                                 ErrTooLarge,
	} {
		if master, err := Load(t.Context(), location, fetch.DefaultTimeouts()); master != nil || !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", location, err, want)
		}
	}
}

// Package fetch tests its own, longer, limit on a stall.
func TestLoadLeavesAStalledServerWhenTold(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	_, err := Load(ctx, pictureServer(t)+"/stall", fetch.DefaultTimeouts())
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want %v", err, context.DeadlineExceeded)
	}
}

func TestReadStopsAtTheLimit(t *testing.T) {
	beyond := iotest.ErrReader(errors.New("read past the limit"))
	if _, err := Read(io.MultiReader(bytes.NewReader(make([]byte, MaxBytes+1)), beyond)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v, want %v", err, ErrTooLarge)
	}
	if _, err := Read(beyond); !errors.Is(err, ErrUnreadable) {
		t.Errorf("got %v, want %v", err, ErrUnreadable)
	}
}

func TestALocationIsAnAddressOrAPath(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("my.photos", 0o700); err != nil {
		t.Fatal(err)
	}
	for location, want := range map[string]string{
		"example.com/cat.jpg":       "https://example.com/cat.jpg",
		"'Img.Example.org:8443/c'":  "https://Img.Example.org:8443/c",
		"www.example.com":           "https://www.example.com",
		"bücher.example/cat.png":    "https://bücher.example/cat.png",
		"localhost:8000/cat.png":    "http://localhost:8000/cat.png",
		"127.0.0.1/cat.png":         "http://127.0.0.1/cat.png",
		"ftp://example.com/cat.png": "ftp://example.com/cat.png", // to be refused as an address
		"cat.jpg":                   "",
		"www.jpg":                   "",
		"photos/cat.jpg":            "",
		"./example.com/cat.jpg":     "",
		"2026.12/cat.jpg":           "",
		"my.photos/missing.jpg":     "",
		`C://Photos/cat.jpg`:        "",
	} {
		if address, path := locate(location); address != want || (path == "") == (want == "") {
			t.Errorf("%q is the address %q or the path %q, want the address %q", location, address, path, want)
		}
	}
}

func TestAPictureIsNamedAfterItsFile(t *testing.T) {
	for location, want := range map[string]string{
		`"C:\Photos\my_cat 2.JPG"`:                    "My cat 2",
		"https://me:secret@example.com/a%20b.png?x=1": "A b",
		"https://example.com/":                        "",
		"/tmp/\x1b[2J.png":                            `\x1b[2J`,
		strings.Repeat("é", 99) + ".png":              "É" + strings.Repeat("é", 38) + "…",
	} {
		if got := TitleOf(location); got != want {
			t.Errorf("%q is called %q, want %q", location, got, want)
		}
	}
}
