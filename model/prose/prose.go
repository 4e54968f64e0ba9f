// Package prose words numbers, times, errors and other people's text in the same way
// for a screen, a terminal, a log and a page.
package prose

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Number writes n with its thousands separated: "12,345".
func Number(n int) string { return humanize.Comma(int64(n)) }

// Count writes n of a thing: "1 move", "1,200 moves".
func Count(n int, thing string) string { return english.Plural(n, thing, "") }

// Clock writes a duration as "4:05", or "1:04:05" from an hour on.
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Stopwatch is Clock with tenths of a second: "0:04.3".
func Stopwatch(d time.Duration) string {
	return fmt.Sprintf("%s.%d", Clock(d), d.Milliseconds()/100%10)
}

// Clip returns s or, if it has more than n characters, the first n and an ellipsis.
func Clip(s string, n int) string {
	for i := range s {
		if n == 0 {
			return s[:i] + "…"
		}
		n--
	}
	return s
}

// Printable returns s with its control and invisible characters escaped, so
// that text from a file cannot steer a terminal or forge a line of a log.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}

// Capitalised returns s with its first letter in upper case.
func Capitalised(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// Sentence words an error as a [Printable] sentence, with a capital and a full stop.
func Sentence(err error) string {
	return Capitalised(strings.TrimSuffix(Printable(err.Error()), ".")) + "."
}
