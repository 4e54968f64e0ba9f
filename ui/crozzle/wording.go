package crozzle

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/ui/kit"
)

// sentence words an error for the screen.
func sentence(err error) string {
	text := crozzle.Printable(err.Error())
	if last, _ := utf8.DecodeLastRuneInString(text); last != '.' {
		text += "."
	}
	return capitalised(text)
}

// shortened cuts text from a file, which may be megabytes long, to more than is ever shown.
func shortened(text string) string {
	const most = 100
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func sizeText(rows, columns int) string { return fmt.Sprintf("%d × %d", rows, columns) }

// outOf sets a score against a contest's target.
func outOf(score int, contest contests.Contest) string {
	return kit.Number(score) + " of " + kit.Number(contest.Target)
}
