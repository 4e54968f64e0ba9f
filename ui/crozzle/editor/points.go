package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
)

// pointsKey says what a word and each letter score under some rules, a line for each kind.
func pointsKey(config crozzle.Config) string {
	return fmt.Sprintf("A word: %s\nA crossing: %s\nAny other letter: %s", prose.Number(config.PointsPerWord),
		letterValues(config, func(p crozzle.LetterPoints) int { return p.Crossing }),
		letterValues(config, func(p crozzle.LetterPoints) int { return p.Plain }))
}

// letterValues lists the letters of each value together, the lowest first.
func letterValues(config crozzle.Config, points func(crozzle.LetterPoints) int) string {
	const mostValues = 40
	letters := map[int][]rune{}
	for _, letter := range config.Alphabet() {
		value := points(config.Letters[letter])
		letters[value] = append(letters[value], letter)
	}
	var groups []string
	for _, value := range slices.Sorted(maps.Keys(letters)) {
		if len(letters) == 1 {
			return prose.Number(value)
		}
		groups = append(groups, shortened(string(letters[value]))+"\u00a0"+prose.Number(value))
	}
	if len(groups) > mostValues {
		groups = append(groups[:mostValues], "…")
	}
	return strings.Join(groups, ", ")
}
