package document_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
)

// unfiled is the pets as a new document.
func unfiled(t *testing.T, title string) document.Document {
	t.Helper()
	puzzle := open(t, filepath.Join(pets(t).write(t), mainFile)).Result().Puzzle
	d, err := document.Create(title, puzzle, document.Companions{})
	must(t, err)
	return d
}

func TestSavingWritesNewCompanionsAndReplacesNone(t *testing.T) {
	folder := files{"out-words.txt": "MY,OWN"}.write(t)
	for range 2 {
		saveAs(t, unfiled(t, ""), filepath.Join(folder, "out.txt"))
		expect(t, "files", readFolder(t, folder).names(), "out-rules.txt out-words-2.txt out-words.txt out.txt")
	}
	expect(t, "the other list", readFolder(t, folder)["out-words.txt"], "MY,OWN")

	moved := filepath.Join(t.TempDir(), "moved")
	must(t, os.Rename(folder, moved))
	expect(t, "score after a move", score(t, filepath.Join(moved, "out.txt")), "84")
}

func TestAnotherGridNamesTheCompanionsWhileTheyHold(t *testing.T) {
	source, target := pets(t).write(t), t.TempDir()
	t.Chdir(source)
	in := open(t, mainFile)
	t.Chdir(t.TempDir())

	out := filepath.Join(target, "out.txt")
	must(t, in.SaveGrid(t.Context(), in.Result(), out))
	expect(t, "files", readFolder(t, target).names(), "out.txt")
	expect(t, "score", score(t, out), "84")

	put(t, filepath.Join(source, listFile), "SOMETHING,ELSE")
	must(t, in.SaveGrid(t.Context(), in.Result(), out))
	expect(t, "files", readFolder(t, target).names(), "out-words.txt out.txt")
	expect(t, "score", score(t, out), "84")
}

func TestSavingThroughLinks(t *testing.T) {
	folder := files{"deep/er/real.txt": ""}.write(t)
	err := errors.Join(
		os.Symlink(filepath.Join(folder, "deep", "er"), filepath.Join(folder, "short")),
		os.Symlink(filepath.Join(folder, "deep", "er", "real.txt"), filepath.Join(folder, "link.txt")))
	if _, missing := os.Lstat(filepath.Join(folder, "short")); err != nil || missing != nil {
		t.Skip("this system makes no links")
	}
	d := saveAs(t, unfiled(t, ""), filepath.Join(folder, "link.txt"))
	saveAs(t, d, filepath.Join(folder, "short", "b.txt"))
	for _, name := range []string{"link.txt", "deep/er/real.txt", "short/b.txt", "deep/er/b.txt"} {
		expect(t, name, score(t, filepath.Join(folder, name)), "84")
	}
}

func TestRefusedSaves(t *testing.T) {
	original := pets(t)
	t.Chdir(original.write(t))
	in := open(t, mainFile)
	for out, says := range map[string]string{
		listFile: "one of the input files", "./" + mainFile: "one of the input files",
		"none/a.txt": "folder does not exist", ".": "is a folder", "a/": "no file name",
	} {
		if err := in.SaveGrid(t.Context(), in.Result(), out); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %q", out, err, says)
		}
	}
	expectFiles(t, readFolder(t, "."), original)
}

func TestAnyChangeToTheFileCountsAndNoOtherDoes(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	rewrite(t, path, "ROW=3,NEWT,1\n", "ROW=3,NEWT,1\r\nROW=3,NEWT,1\r\n")
	before := get(t, path)
	for name, c := range map[string]struct {
		change document.Operation
		want   document.State
	}{
		"a repeat removed": {move(edit.Remove(crozzle.Placement{Word: "NEWT", Row: 2})), document.Edited},
		"a title":          {document.SetTitle("Pets"), document.Edited},
		"a pin":            {move(edit.Pin(hen)), document.Edited},
		"a lone letter":    {move(edit.Type(crozzle.Cell{Row: 5}, 'Q')), document.Saved},
		"the look":         {document.SetThemed(true), document.Saved},
	} {
		put(t, path, before)
		d := apply(t, open(t, path), c.change)
		expect(t, name, d.State(), c.want)
		expect(t, name+", once saved", save(t, d).State(), document.Saved)
		expect(t, name+" changes the file", get(t, path) != before, c.want == document.Edited)
	}
}

func TestOtherEntriesOfAZipStay(t *testing.T) {
	inner := files{"notes.txt": "mine"}
	for name, text := range pets(t) {
		inner["class/"+name] = text
	}
	path := filepath.Join(files{"mine.zip": inner.zip(t)}.write(t), "mine.zip")
	d := withoutHen(t, path)
	inner["later.txt"] = "added meanwhile"
	put(t, path, inner.zip(t))
	save(t, d)
	inner["class/"+mainFile] = strings.Replace(inner["class/"+mainFile], "COLUMN=1,HEN,1\n", "", 1)
	expectFiles(t, unzip(t, get(t, path)), inner)
}

func TestAChangedFileIsReplacedOnlyAsAgreed(t *testing.T) {
	for name, change := range map[string][2]string{
		"a word, and an address": {`"pets-words.txt"`, "\"http://127.0.0.1:1/words.txt\"\nROW=6,RAT,4"},
		"a line with a fault":    {"ROWS=6", "ROWS=6\nROW=oops"},
		"a title":                {"// A small", "// Title: Theirs\n// A small"},
		"past reading":           {"// A small", "PK\x03\x04"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(pets(t).write(t), mainFile)
			d := withoutHen(t, path)
			rewrite(t, path, change[0], change[1])
			var agreed document.Version
			for range 2 { // the second time, the file has changed since the user was asked
				put(t, path, get(t, path)+"// more\n")
				theirs := get(t, path)
				_, err := d.Save(t.Context(), agreed)
				conflict, asked := errors.AsType[*document.ConflictError](err)
				if !asked || get(t, path) != theirs {
					t.Fatalf("saving gave %v, and the file is\n%s", err, get(t, path))
				}
				agreed = conflict.Version
			}
			d, err := d.Save(t.Context(), agreed)
			must(t, err)
			expect(t, "state", reload(t, d).State(), document.Saved)
			expect(t, "words", len(open(t, path).Result().Puzzle.Placements), 3)
		})
	}
}

func TestSavedWorkOutlivesAnEditorThatHadOlderText(t *testing.T) {
	older := pets(t)[mainFile] + "// a note\n"
	for name, saves := range map[string][]string{
		"at once":         {older},
		"emptied first":   {"", older},
		"with two faults": {older + "oops\n", older + "ROW=\n", older},
	} {
		path := filepath.Join(pets(t).write(t), mainFile)
		d := reload(t, save(t, withoutHen(t, path)))
		for _, text := range saves {
			put(t, path, text)
			d = reload(t, d)
		}
		expect(t, name+": state", d.State(), document.Saved)
		expect(t, name+": score", d.Result().ScoreText(), "84")
		save(t, apply(t, d, undo))
		expect(t, name+": file, once undone", get(t, path), strings.Replace(older, "COLUMN=1,HEN,1\n", "", 1))
	}
}

func TestReloadingKeepsTheHistoryUnlessEditsAreDiscarded(t *testing.T) {
	edited := withoutHen(t, filepath.Join(pets(t).write(t), mainFile))
	d, err := edited.Reopen(t.Context())
	must(t, err)
	expect(t, "undo, with the edits discarded", d.Editor().CanUndo(), false)
	d, err = save(t, edited).Reopen(t.Context())
	must(t, err)
	expect(t, "score, once undone", apply(t, d, undo).Result().ScoreText(), "84")
}

func TestAZipThatGainsACrozzleIsNotSavedTo(t *testing.T) {
	inner := pets(t)
	path := filepath.Join(files{"mine.zip": inner.zip(t)}.write(t), "mine.zip")
	d := withoutHen(t, path)
	inner["mine.txt"] = inner[mainFile]
	put(t, path, inner.zip(t))
	d, err := d.SaveAs(t.Context(), document.Target{Name: "mine.zip", Path: path})
	expect(t, "refused", err != nil && strings.Contains(err.Error(), "another name"), true)
	expect(t, "unsaved", d.Unsaved(), true)
	expectFiles(t, unzip(t, get(t, path)), inner)
}

func TestACancelledSaveWritesNothing(t *testing.T) {
	folder := pets(t).write(t)
	d := withoutHen(t, filepath.Join(folder, mainFile))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := d.Save(ctx, "")
	expect(t, "cancelled", errors.Is(err, context.Canceled), true)
	_, err = unfiled(t, "").SaveAs(ctx, document.Target{Path: filepath.Join(folder, "new.txt")})
	expect(t, "cancelled", errors.Is(err, context.Canceled), true)
	expectFiles(t, readFolder(t, folder), pets(t))
}

func TestTheListIsReloadedWhateverBecomesOfTheCrozzleFile(t *testing.T) {
	for name, meanwhile := range map[string]func(path string){
		"nothing":      func(string) {},
		"another grid": func(path string) { rewrite(t, path, "ROWS=6", "ROWS=7") },
		"deleted":      func(path string) { must(t, os.Remove(path)) },
	} {
		folder := pets(t).write(t)
		path := filepath.Join(folder, mainFile)
		d := withoutHen(t, path)
		rewrite(t, filepath.Join(folder, listFile), "HEN,", "HEN,MOUSE,")
		meanwhile(path)
		d = saveAs(t, d, path)
		expect(t, name+": files", readFolder(t, folder).names(), pets(t).names())
		expect(t, name+": score", score(t, path), "62")
		expect(t, name+": the new word", d.Result().Puzzle.Words.Contains("MOUSE"), true)
		expect(t, name+": score once undone", apply(t, d, undo).Result().ScoreText(), "84")
	}
}

func TestSavingLeavesAFaultyListToBeMendedAndCopiesAMissingOne(t *testing.T) {
	folder := pets(t).write(t)
	path, list := filepath.Join(folder, mainFile), filepath.Join(folder, listFile)
	d := withoutHen(t, path)
	rewrite(t, list, "HEN,", "HEN,M0USE,")
	d = apply(t, reload(t, save(t, d)), undo)
	expect(t, "files", readFolder(t, folder).names(), pets(t).names())
	expect(t, "their list", strings.Contains(get(t, list), "M0USE"), true)

	must(t, os.Remove(list))
	save(t, d)
	expect(t, "score", score(t, path), "84")
}

func TestAFileNamedInAnotherCaseIsSavedUnderItsOwnName(t *testing.T) {
	folder := pets(t).write(t)
	save(t, withoutHen(t, filepath.Join(folder, "PETS.txt")))
	expect(t, "files", strings.ToLower(readFolder(t, folder).names()), pets(t).names())
	expect(t, "score", score(t, filepath.Join(folder, mainFile)), "62")
}

func TestTitlesComeBackAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"Year 4: Week 3": "Year 4: Week 3", ` "Ö" // a/b `: `"Ö" // a/b`, "two\nROWS=9\u2028lines": "two ROWS=9 lines",
		strings.Repeat("é", 100): strings.Repeat("é", document.MaxTitle),
	} {
		for _, name := range []string{"a.txt", "a.zip"} {
			path := filepath.Join(t.TempDir(), name)
			saveAs(t, unfiled(t, typed), path)
			d := open(t, path)
			expect(t, "title", d.Title(), want)
			expect(t, "themed", d.Themed(), true)
			expect(t, "score", d.Result().ScoreText(), "84")
			save(t, apply(t, d, document.SetTitle("")))
			expect(t, "name without a title", open(t, path).Name(), name)
		}
	}
}

func TestACopyInAnotherFolderStandsAlone(t *testing.T) {
	folder := pets(t).write(t)
	other := filepath.Join(folder, "to hand in")
	must(t, os.Mkdir(other, 0o700))
	d := saveAs(t, open(t, filepath.Join(folder, mainFile)), filepath.Join(folder, "beside.txt"))
	expect(t, "beside its companions", readFolder(t, folder).names(), "beside.txt "+pets(t).names())

	saveAs(t, d, filepath.Join(other, "mine.txt"))
	moved := filepath.Join(t.TempDir(), "moved")
	must(t, os.Rename(other, moved))
	must(t, os.RemoveAll(folder))
	expect(t, "score", score(t, filepath.Join(moved, "mine.txt")), "84")
	expect(t, "list", readFolder(t, moved)["mine-words.txt"], pets(t)[listFile])
}

func TestUndoBringsBackASavedGridOfAnotherSize(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	d := save(t, apply(t, withoutHen(t, path), move(edit.Pin(crozzle.Placement{Word: "HORSE"}))))
	mine := get(t, path)
	put(t, path, strings.Replace(pets(t)[mainFile], "ROWS=6", "ROWS=9", 1))
	d = reload(t, d)
	expect(t, "rows", d.Result().Grid.Rows, 9)
	save(t, apply(t, d, undo))
	expect(t, "file, once undone", get(t, path), mine)
}

func TestPinsAreSavedInAComment(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	save(t, apply(t, open(t, path), move(edit.Pin(hen))))
	expect(t, "file", get(t, path), "// Pinned: COLUMN=1,HEN,1\n"+pets(t)[mainFile])
	d := open(t, path)
	expect(t, "pinned", slices.Equal(d.Editor().Pinned(), []crozzle.Placement{hen}), true)
	expect(t, "state", d.State(), document.Saved)
	save(t, apply(t, d, move(edit.Unpin(hen))))
	expect(t, "file, once unpinned", get(t, path), pets(t)[mainFile])
}

func TestATitleChangesNothingElse(t *testing.T) {
	for _, madeHere := range []bool{false, true} {
		path := filepath.Join(pets(t).write(t), mainFile)
		if madeHere {
			saveAs(t, unfiled(t, "Spellings"), path)
		}
		for _, title := range []string{"Pets", ""} {
			save(t, apply(t, open(t, path), document.SetTitle(title)))
			expect(t, "prefers words", open(t, path).PrefersWords(), madeHere)
			expect(t, "themed", open(t, path).Themed(), madeHere)
		}
	}
}

func TestEditsThatWereUndoneDuringAConflictCanBeRedone(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	d := withoutHen(t, path)
	rewrite(t, path, "ROWS=6", "ROWS=7")
	d = apply(t, reload(t, d), undo)
	rewrite(t, path, "ROWS=7", "ROWS=8")
	d = reload(t, d)
	expect(t, "state", d.State(), document.Conflicting)
	expect(t, "score once redone", apply(t, d, redo).Result().ScoreText(), "62")
}

func TestAFileThatWasUnreadableForAWhileIsTakenUp(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	d, text := open(t, path), get(t, path)
	must(t, errors.Join(os.Remove(path), os.Mkdir(path, 0o700)))
	d = reload(t, d)
	must(t, os.Remove(path))
	put(t, path, strings.Replace(text, "COLUMN=1,HEN,1\n", "", 1))
	d = reload(t, d)
	expect(t, "the state", d.State(), document.Saved)
	expect(t, "the score", d.Result().Score.Total(), 62)
}

func TestAGridThatWasSaidToBeKeptOutlastsFurtherChanges(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	d := open(t, path)
	rewrite(t, path, "COLUMN=1,HEN,1\n", "")
	d, _ = d.Save(t.Context(), "") // the state shows that it was refused
	expect(t, "the state", d.State(), document.Conflicting)
	put(t, path, get(t, path)+"// a note\n")
	d = reload(t, d)
	expect(t, "the state after another change", d.State(), document.Conflicting)
	expect(t, "the score", d.Result().Score.Total(), 84)
}

func TestAnUnreadableFileIsNotReplacedUnasked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pets.zip")
	put(t, path, pets(t).zip(t))
	d := open(t, path)
	put(t, path, pets(t).zip(t)[:100])
	d, err := d.Save(t.Context(), "")
	_, asks := errors.AsType[*document.ConflictError](err)
	expect(t, "whether it asks", asks, true)
	expect(t, "the state", d.State(), document.Unreadable)
}
