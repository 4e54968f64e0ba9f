package lists_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// outcome describes what a list is read as: "? [title] answer=clue|answer -unusable ~heading". The question mark means
// that the user is asked, and the rest is then the best guess.
func outcome(data []byte, given lists.Given) string {
	source, err := lists.Open(data, entries.MaxRows)
	if err != nil {
		return "error: " + err.Error()
	}
	guess, err := source.Guess(given)
	if err != nil {
		return "error: " + err.Error()
	}
	list, err := source.Read(guess.Format)
	if err != nil {
		return "error: " + err.Error()
	}
	var before, usable, after string
	if guess.Doubt != "" {
		before = "? "
	}
	if list.Title != "" {
		before += "[" + list.Title + "] "
	}
	for _, c := range entries.Check(list.Rows, entries.Spelling{}) {
		if c.Reason == entries.Usable {
			usable += "|" + strings.TrimSuffix(c.Answer+"="+c.Prompt(), "=")
		} else {
			after += " -" + c.Answer
		}
	}
	for _, heading := range list.Headings {
		after += " ~" + heading.Answer
	}
	return strings.TrimSpace(before + strings.TrimPrefix(usable, "|") + after)
}

// sampleList is a list from testdata, with its right outcome.
type sampleList struct{ text, want string }

// samples returns the lists in testdata. Each takes one line, with ⏎ for a line break and ⇥ for a tab, and is
// followed by a line with its outcome.
func samples() []sampleList {
	var found []sampleList
	for _, path := range must(filepath.Glob("testdata/*.txt")) {
		lines := strings.Split(string(must(os.ReadFile(path))), "\n")
		for i, line := range lines {
			if want, ok := strings.CutPrefix(line, "  → "); ok {
				found = append(found, sampleList{strings.NewReplacer("⏎", "\n", "⇥", "\t").Replace(lines[i-1]), want})
			}
		}
	}
	return found
}

func TestSamples(t *testing.T) {
	if len(samples()) < 200 {
		t.Fatal("the samples are missing")
	}
	for _, sample := range samples() {
		if got := outcome([]byte(sample.text), lists.Given{}); got != strings.TrimSpace(sample.want) {
			t.Errorf("%q\n got %s\nwant %s", sample.text, got, sample.want)
		}
	}
}
