package fetch

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	content = "ten bytes."
	limit   = int64(len(content))
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func send(w http.ResponseWriter, text string) {
	_, _ = io.WriteString(w, text)
	w.(http.Flusher).Flush()
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

// redirects sends the content after the given number of redirects.
func redirects(count int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if done, _ := strconv.Atoi(r.URL.Path[1:]); done < count {
			http.Redirect(w, r, "/"+strconv.Itoa(done+1), http.StatusFound)
			return
		}
		send(w, content)
	}
}

// hang sends a beginning, if any, and then nothing until the client leaves.
func hang(beginning string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if beginning != "" {
			send(w, beginning)
		}
		<-r.Context().Done()
	}
}

func TestGetReturnsTheFile(t *testing.T) {
	for name, address := range map[string]string{
		"directly":              serve(t, redirects(0)),
		"after ten redirects":   serve(t, redirects(maxRedirects)),
		"pasted with spaces":    " " + serve(t, redirects(0)) + "\n",
		"with a capital scheme": strings.ToUpper(serve(t, redirects(0))),
	} {
		if got, err := Get(t.Context(), address, limit); err != nil || string(got) != content {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestGetNamesEachFailure(t *testing.T) {
	tests := []struct {
		name    string
		handler http.HandlerFunc
		want    error
		mention string
	}{
		{"missing", status(404), ErrNotFound, "404"},
		{"forbidden", status(403), ErrRefused, "403 Forbidden"},
		{"part of a file", status(206), ErrRefused, "206"},
		{"eleven redirects", redirects(maxRedirects + 1), ErrRedirects, "redirected"},
		{"redirect to another scheme", func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "ftp://"+r.Host, http.StatusFound)
		}, ErrAddress, "redirected"},
		{"declared too large", func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Length", "11")
			hang("x")(w, r)
		}, ErrTooLarge, "over 10 bytes"},
		{"grows too large", hang(content + "x"), ErrTooLarge, "over 10 bytes"},
		{"unpacks too large", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			send(w, "")
			packer := gzip.NewWriter(w)
			_, _ = packer.Write(make([]byte, 1000))
			_ = packer.Close()
		}, ErrTooLarge, "too large"},
		{"shorter than declared", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "10")
			send(w, "half")
		}, ErrCutOff, "cut off"},
		{"dropped midway", func(w http.ResponseWriter, _ *http.Request) {
			send(w, "half")
			panic(http.ErrAbortHandler)
		}, ErrCutOff, "cut off"},
		{"dropped at once", func(http.ResponseWriter, *http.Request) {
			panic(http.ErrAbortHandler)
		}, ErrCutOff, "cut off"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got, err := Get(t.Context(), serve(t, test.handler), limit)
			if got != nil || !errors.Is(err, test.want) || !strings.Contains(err.Error(), test.mention) {
				t.Errorf("got %q, %v; want %v, mentioning %q", got, err, test.want, test.mention)
			}
		})
	}
}

func TestGetRefusesOtherAddresses(t *testing.T) {
	host := strings.TrimPrefix(serve(t, redirects(0)), "http://")
	addresses := []string{"", "cat.png", host, "ftp://" + host, "file://" + t.TempDir(), "http://", "http://%"}
	for _, address := range addresses {
		if _, err := Get(t.Context(), address, limit); !errors.Is(err, ErrAddress) {
			t.Errorf("%q: got %v, want %v", address, err, ErrAddress)
		}
	}
}

func TestGetKeepsPasswordsOutOfErrors(t *testing.T) {
	server := httptest.NewServer(redirects(0))
	server.Close()
	_, err := Get(t.Context(), strings.Replace(server.URL, "//", "//me:secret@", 1)+"?key=secret", limit)
	if !errors.Is(err, ErrUnreachable) || strings.Contains(err.Error(), "secret") {
		t.Errorf("got %v, want %v without the address", err, ErrUnreachable)
	}
}

func TestGetChecksCertificates(t *testing.T) {
	server := httptest.NewUnstartedServer(redirects(0))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	if _, err := Get(t.Context(), server.URL, limit); !errors.Is(err, ErrCertificate) {
		t.Errorf("got %v, want %v", err, ErrCertificate)
	}
}

func TestGetGivesUp(t *testing.T) {
	const short, long = 30 * time.Millisecond, time.Minute
	tests := []struct {
		name      string
		timeouts  Timeouts
		beginning string
		want      error
	}{
		{"no answer", Timeouts{Stall: short, Overall: long}, "", ErrStalled},
		{"stall midway", Timeouts{Stall: short, Overall: long}, "half", ErrStalled},
		{"out of time", Timeouts{Stall: long, Overall: short}, "half", ErrTooSlow},
	}
	for _, test := range tests {
		_, err := test.timeouts.Get(t.Context(), serve(t, hang(test.beginning)), limit)
		if !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

func TestEachByteCountsAsASignOfLife(t *testing.T) {
	// The server sends a byte only once the one before has been reported.
	reported := make(chan struct{}, 2*len(content))
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		send(w, "")
		for _, letter := range content {
			select {
			case <-reported:
				send(w, string(letter))
			case <-r.Context().Done():
			}
		}
	})
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	got, err := download(ctx, address, limit, func() { reported <- struct{}{} })
	if err != nil || string(got) != content {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestGetStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	address := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	if _, err := Get(ctx, address, limit); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}

func TestServersAreToldTheProgramAndItsVersion(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write([]byte(r.UserAgent()))
	}))
	defer server.Close()
	agent, err := Get(t.Context(), server.URL, 1000)
	if err != nil || !strings.HasPrefix(string(agent), "Puzzlebox/"+Version+" (") {
		t.Errorf("got %q, %v", agent, err)
	}
}
