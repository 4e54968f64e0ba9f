package crozzle_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
)

func dataPath(t *testing.T, parts ...string) string {
	t.Helper()
	folder := os.Getenv("PUZZLEBOX_DATA")
	if folder == "" {
		t.Skip("PUZZLEBOX_DATA is not set")
	}
	return filepath.Join(folder, filepath.Join(parts...))
}

func loadDisk(t *testing.T, path string) *crozzle.Result {
	t.Helper()
	result, err := crozzle.Loader{}.Load(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func codes(result *crozzle.Result) []crozzle.Code {
	var all []crozzle.Code
	for _, p := range result.Problems {
		all = append(all, p.Code)
	}
	return all
}

func TestCourseValid(t *testing.T) {
	expect(t, "score", loadDisk(t, dataPath(t, "course", "Test 1 Crozzle.txt")).ScoreText(), "303")
}

func TestCourseInvalidFiles(t *testing.T) {
	result := loadDisk(t, dataPath(t, "course", "Test 2 Crozzle.txt"))
	places := map[crozzle.Source][]int{}
	for _, p := range result.Problems {
		place := p.Line
		if p.Source == crozzle.SourceWordList {
			place = p.Column
		}
		places[p.Source] = append(places[p.Source], place)
	}
	expect(t, "faults", places, map[crozzle.Source][]int{
		crozzle.SourceCrozzle:       {15, 16, 17, 18, 19, 20, 21, 25, 30},
		crozzle.SourceConfiguration: {10, 15, 18, 19, 24, 26, 30, 44, 53},
		crozzle.SourceWordList:      {1, 5, 15, 21, 22, 30, 41, 47, 56},
	})
	expect(t, "words shown", len(result.Puzzle.Placements), 5)
}

func TestCourseInvalidCrozzle(t *testing.T) {
	result := loadDisk(t, dataPath(t, "course", "Test 3 Crozzle.txt"))
	expect(t, "faults", codes(result), []crozzle.Code{
		crozzle.CodeCrossings, crozzle.CodeOverEdge, crozzle.CodeNotInList,
		crozzle.CodeSameWord, crozzle.CodeWordCount, crozzle.CodeGroups,
	})
	expect(t, "groups", result.Grid.Groups, 3)
}

func TestMagazineWinners(t *testing.T) {
	index, err := os.ReadFile(dataPath(t, "magazine", "index.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	contests := strings.Split(strings.TrimSpace(string(index)), "\n")[1:]
	expect(t, "contests", len(contests), 69)
	for _, contest := range contests {
		fields := strings.Fields(contest)
		result := loadDisk(t, dataPath(t, "magazine", fields[0]+"-winner.txt"))
		expect(t, fields[0]+" score", result.ScoreText(), fields[4])
		expect(t, fields[0]+" words", strconv.Itoa(result.Puzzle.Words.Len()), fields[3])
		expect(t, fields[0]+" rules", result.Puzzle.Config, crozzle.Classic())
	}
}
