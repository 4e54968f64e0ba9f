package kit

import (
	"fmt"
	"time"

	"puzzlebox/model/prose"
)

// Number writes n with its thousands separated: "12,345".
func Number(n int) string { return prose.Number(n) }

// Count writes n of a thing: "1 move", "2 moves".
func Count(n int, thing string) string { return prose.Count(n, thing) }

// Sentence words an error for the screen, with any control characters escaped.
func Sentence(err error) string { return prose.Sentence(err) }

// Clock writes a duration as "4:05", or "1:04:05" from an hour on.
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
