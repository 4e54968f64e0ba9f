package crozzle

import (
	"fmt"
	"strings"

	"gioui.org/layout"

	"puzzlebox/crozzle"
	"puzzlebox/ui/kit"
)

// pointsKey says what a word and each letter score under some rules, a line for each kind.
func pointsKey(config crozzle.Config) string {
	return fmt.Sprintf("A word: %s\nA crossing: %s\nAny other letter: %s", kit.Number(config.PointsPerWord),
		letterValues(config, func(p crozzle.LetterPoints) int { return p.Crossing }),
		letterValues(config, func(p crozzle.LetterPoints) int { return p.Plain }))
}

// letterValues lists the alphabet with its points, and neighbours of the same value as a range.
func letterValues(config crozzle.Config, points func(crozzle.LetterPoints) int) string {
	const mostRanges = 60
	alphabet, values := config.Alphabet(), map[int]bool{}
	var ranges []string
	for first, last := 0, 0; first < len(alphabet); first = last + 1 {
		value := points(config.Letters[alphabet[first]])
		for last = first; last+1 < len(alphabet); last++ {
			if next := alphabet[last+1]; next != alphabet[last]+1 || points(config.Letters[next]) != value {
				break
			}
		}
		letters := string(alphabet[first])
		if last > first {
			letters += "–" + string(alphabet[last])
		}
		ranges, values[value] = append(ranges, fmt.Sprintf("%s\u00a0%d", letters, value)), true
	}
	switch {
	case len(values) == 1:
		return kit.Number(points(config.Letters['A']))
	case len(ranges) > mostRanges:
		ranges = append(ranges[:mostRanges], "…")
	}
	return strings.Join(ranges, ", ")
}

// pointsSection is for building a grid, and would only stand between a file and its faults.
func (b *bench) pointsSection() layout.Widget {
	if b.doc.asRead() && !b.result.Valid() {
		return nil
	}
	return kit.Column(2, b.th.Strong("Points").Layout, b.th.Caption(b.points).Layout)
}
