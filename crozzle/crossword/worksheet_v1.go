package crossword

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/store"
)

// Version 0.3.0 stored one worksheet, under worksheetFile. It becomes the crossword with worksheetID.
const (
	worksheetFile = "crozzle-worksheet"
	worksheetID   = 0
)

// storedWorksheet holds its list as text, and the words that the text was read as when the grid was made.
type storedWorksheet struct {
	List struct {
		Text         string        `json:"text"`
		As           lists.Reading `json:"as"`
		PlainLetters bool          `json:"plainLetters"`
		Path         string        `json:"path"`
	} `json:"list"`
	Settings worksheet.Settings  `json:"settings"`
	Words    []string            `json:"words"`
	Grid     []crozzle.Placement `json:"grid"`
}

// importWorksheet adds the stored worksheet, if there is one. Its own file is left as it is.
func (l *Library) importWorksheet() {
	store.NewFile[storedWorksheet](l.store, worksheetFile, 1).Load(storedWorksheet{}, func(w storedWorksheet) error {
		r := record{Crossword: w.crossword()}
		if info, err := os.Stat(filepath.Join(l.store.Dir(), worksheetFile+".json")); err == nil {
			r.Edited = info.ModTime()
		}
		err := r.check()
		if err == nil {
			l.add(worksheetID, r).save()
		}
		return err
	})
}

func (w storedWorksheet) crossword() Crossword {
	c := Crossword{Settings: w.Settings}
	c.Settings.Paper = cmp.Or(c.Settings.Paper, worksheet.LocalPaper())
	c.Settings.Language, c.Settings.PlainLetters = worksheet.English, w.List.PlainLetters
	if len(w.Grid) > 0 {
		c.Arrangement = Arrangement{Words: slices.Sorted(slices.Values(w.Words)), Grids: [][]crozzle.Placement{w.Grid}}
	}
	list := w.read(c.Settings.Spelling())
	rows := slices.Concat(list.Rows, list.Headings)
	c.Settings.Title = cmp.Or(c.Settings.Title, list.Title)
	c, _ = c.WithList(lists.List{Rows: rows[:min(len(rows), entries.MaxRows)]}, w.List.Path) // There is room.
	// What the old reader left out stays in the table, but out of the grid.
	missing, extra := w.compare(list, c.Settings.Spelling())
	for i := range c.Rows {
		c.Rows[i].Unused = i >= len(list.Rows) || len(w.Grid) > 0 && missing == 0 && slices.Contains(extra, i)
	}
	return c
}

// read returns the reading of the text that comes nearest to the stored words. Today's reader asks where the old one
// guessed, and the words show what its guess was.
func (w storedWorksheet) read(spelling entries.Spelling) (best lists.List) {
	source, err := lists.Open([]byte(w.List.Text), crozzle.MaxWords)
	if err != nil {
		for line := range strings.Lines(w.List.Text) {
			best.Rows = append(best.Rows, entries.Row{Answer: strings.TrimSpace(line)})
		}
		return best
	}
	guess, _ := source.Guess(lists.Given{As: w.List.As}) // Only a column that is given can be wrong.
	best, _ = source.Read(guess.Format)                  // The text was too short to pass the limit.
	if len(w.Words) == 0 {
		return best
	}
	fewest, _ := w.compare(best, spelling)
	for format := range source.Formats() {
		if fewest == 0 {
			break
		}
		list, _ := source.Read(format)
		if missing, _ := w.compare(list, spelling); missing < fewest {
			best, fewest = list, missing
		}
	}
	return best
}

// compare returns how many of the stored words a list lacks, and the indexes of its rows that give other words.
func (w storedWorksheet) compare(list lists.List, spelling entries.Spelling) (missing int, extra []int) {
	stored := crozzle.NewWordList(w.Words...)
	missing = stored.Len()
	for i, row := range entries.Check(list.Rows, spelling) {
		if row.Reason == entries.Usable && stored.Contains(row.Word) {
			missing--
		} else if row.Reason == entries.Usable {
			extra = append(extra, i)
		}
	}
	return missing, extra
}
