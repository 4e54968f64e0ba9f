// Package fetch downloads one file over HTTP or HTTPS, within limits on time
// and size, and says why it failed in words that a player can act on.
package fetch

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// The causes of a failed download. Every error of Get wraps one of them, or
// the error of the caller's context. None repeats the address, which the
// caller knows and which may hold a password.
var (
	ErrAddress     = errors.New("not a valid http or https address")
	ErrUnreachable = errors.New("the server could not be reached")
	ErrCertificate = errors.New("the server's certificate is not trusted")
	ErrRedirects   = errors.New("the server redirected too many times")
	ErrNotFound    = errors.New("the file was not found on the server")
	ErrRefused     = errors.New("the server would not send the file")
	ErrStalled     = errors.New("the download stalled")
	ErrTooSlow     = errors.New("the download took too long")
	ErrCutOff      = errors.New("the download was cut off")
	ErrTooLarge    = errors.New("the file is too large")
)

const maxRedirects = 10

// Timeouts says how long a download may go without receiving a byte, and how long it may take in all.
type Timeouts struct{ Stall, Overall time.Duration }

// DefaultTimeouts returns the timeouts that suit a player who is waiting.
func DefaultTimeouts() Timeouts { return Timeouts{Stall: 15 * time.Second, Overall: 3 * time.Minute} }

var client = &http.Client{
	CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if len(earlier) > maxRedirects {
			return ErrRedirects
		}
		if !IsURL(next.URL.String()) {
			return fmt.Errorf("the server redirected to something that is %w", ErrAddress)
		}
		return nil
	},
}

// IsURL reports whether location starts as an http or https address does, and
// so should go to Get and not to the file system.
func IsURL(location string) bool {
	scheme, _, found := strings.Cut(strings.TrimSpace(location), "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// Version is the program's version, for the User-Agent header. Set it before any download starts.
var Version = "0"

// Get downloads a file with the default timeouts.
func Get(ctx context.Context, address string, maxBytes int64) ([]byte, error) {
	return DefaultTimeouts().Get(ctx, address, maxBytes)
}

// Get returns the file at an http or https address. It follows up to ten
// redirects, and gives up when a timeout passes, or as soon as the file is
// known to be longer than maxBytes.
func (t Timeouts) Get(ctx context.Context, address string, maxBytes int64) ([]byte, error) {
	ctx, stop := context.WithTimeoutCause(ctx, t.Overall, ErrTooSlow)
	defer stop()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(t.Stall, func() { cancel(ErrStalled) })
	defer watchdog.Stop()

	data, err := download(ctx, address, maxBytes, func() { watchdog.Reset(t.Stall) })
	if err != nil && ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return data, err
}

// download does the request, and calls alive whenever data arrives so that the caller can detect a stall.
func download(ctx context.Context, address string, maxBytes int64, alive func()) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, strings.TrimSpace(address), nil)
	if err != nil || !IsURL(address) || request.URL.Hostname() == "" {
		return nil, ErrAddress
	}
	// Some picture hosts, such as Wikimedia, turn away an agent that does not say what it is.
	request.Header.Set("User-Agent", "Puzzlebox/"+Version+" (puzzle game; fetches one file that its user named)")
	response, err := client.Do(request)
	if err != nil {
		return nil, requestFailure(err)
	}
	defer response.Body.Close()
	alive()

	if err := statusFailure(response.StatusCode); err != nil {
		return nil, err
	}
	if response.ContentLength > maxBytes {
		return nil, tooLarge(maxBytes)
	}
	data, err := io.ReadAll(io.LimitReader(watchedReader{response.Body, alive}, maxBytes+1))
	if int64(len(data)) > maxBytes {
		return nil, tooLarge(maxBytes)
	}
	if err != nil {
		return nil, ErrCutOff
	}
	return data, nil
}

type watchedReader struct {
	io.Reader
	alive func()
}

func (r watchedReader) Read(p []byte) (int, error) {
	defer r.alive()
	return r.Reader.Read(p)
}

// requestFailure names the reason why no response arrived.
func requestFailure(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err // the wrapper repeats the address
	}
	if errors.Is(err, ErrRedirects) || errors.Is(err, ErrAddress) {
		return err
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrCutOff
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return ErrCertificate
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Errorf("%w (check its name and your connection)", ErrUnreachable)
	}
	if operation, ok := errors.AsType[*net.OpError](err); ok {
		err = operation.Err
	}
	return fmt.Errorf("%w (%w)", ErrUnreachable, err)
}

// statusFailure returns the error for a status, or nil. It uses the standard wording, as a server could send any text.
func statusFailure(code int) error {
	switch code {
	case http.StatusOK, http.StatusNonAuthoritativeInfo:
		return nil
	case http.StatusNotFound, http.StatusGone:
		return fmt.Errorf("%w (%d)", ErrNotFound, code)
	}
	return fmt.Errorf("%w (%s)", ErrRefused, strings.TrimSpace(fmt.Sprint(code, " ", http.StatusText(code))))
}

func tooLarge(maxBytes int64) error {
	const mebibyte = 1 << 20
	if maxBytes%mebibyte == 0 {
		return fmt.Errorf("%w (over %d MiB)", ErrTooLarge, maxBytes/mebibyte)
	}
	return fmt.Errorf("%w (over %d bytes)", ErrTooLarge, maxBytes)
}
