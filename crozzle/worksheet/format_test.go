package worksheet

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle/crozzletest"
)

func TestASheetAlwaysGivesTheSameBytes(t *testing.T) {
	for _, kind := range Kinds {
		settings := Settings{Kind: kind, Given: SomeLetters, Versions: 2, WordBank: true, Key: WithKey}
		first, second := arranged(t, sample("spanish"), settings), arranged(t, sample("spanish"), settings)
		for _, format := range Formats {
			if !bytes.Equal(must(format.Encode(first)), must(format.Encode(second))) {
				t.Errorf("a %s differs as %s", kind, format.Name)
			}
		}
	}
	if file := encode(pets("cat, cow", Settings{}), "a.pdf"); strings.Count(file, "Date (D:1970") != 2 {
		t.Error("a PDF has the time at which it was saved")
	}
}

func TestIpuz(t *testing.T) {
	const common = `"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "title": "Pets &lt;3",
		"dimensions": {"width": 3, "height": 3}, "solution": [["C","A","T"], ["O","#","#"], ["W","#","#"]],`
	for text, want := range map[string]string{
		"cat: It purrs & <b>naps\nc-ow: It moos": `"intro": "Go", "showenumerations": true,
			"puzzle": [[1,0,0], [0,"#","#"], [0,"#","#"]],
			"clues": {"Across": [{"number": 1, "clue": "It purrs &amp; &lt;b&gt;naps", "enumeration": "3"}],
				"Down": [{"number": 1, "clue": "It moos", "enumeration": "1-2"}]}`,
		"cow, cat": `"intro": "Go <br/> 3 letters: cat, cow <br/> Given letters: A (row 1, column 2)",
			"puzzle": [[0, {"cell": 0, "value": "A"}, 0], [0,"#","#"], [0,"#","#"]]`,
	} {
		var got, wanted map[string]json.RawMessage
		var compact bytes.Buffer
		file := encode(pets(text, Settings{Title: "Pets <3", Instruction: "Go"}), "a.ipuz")
		err := errors.Join(
			json.Unmarshal([]byte(file), &got),
			json.Compact(&compact, []byte("{"+common+want+"}")),
			json.Unmarshal(compact.Bytes(), &wanted),
		)
		if err != nil || !cmp.Equal(got, wanted) {
			t.Errorf("%v\ngot  %s\nwant %s", err, file, &compact)
		}
	}
}

func TestPDF(t *testing.T) {
	for paper, box := range map[Paper]string{A4: "595.28 841.89", Letter: "612.00 792.00"} {
		file := encode(pets("cat: Кошка, mèo, H₂O\ncow: It moos", Settings{Paper: paper}), "a.pdf")
		for _, want := range []string{"%PDF-", "/MediaBox [0 0 " + box, "/Count 2", "/ToUnicode"} {
			if !strings.Contains(file, want) {
				t.Errorf("%s: no %q", paper, want)
			}
		}
	}
	_, err := PDF.Encode(pets("cat: 猫\ncow: It moos", Settings{}))
	if err == nil || !strings.Contains(err.Error(), "the clue for “cat”") {
		t.Errorf("a character that the font lacks gave %v", err)
	}
}

func TestPNGIsTheGridAt300DotsAnInch(t *testing.T) {
	for key, lettered := range map[Key]bool{UsualKey: false, WithKey: true} {
		file := encode(pets("cat: It purrs\ncow: It moos", Settings{Key: key}), "a.png")
		picture := must(png.Decode(strings.NewReader(file))).(*image.Gray)
		if !strings.Contains(file, "pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01") || picture.Rect.Dx() != 394 {
			t.Errorf("a picture %d pixels wide begins %q", picture.Rect.Dx(), file[:60])
		}
		inked := func(area image.Rectangle) bool {
			for y := area.Min.Y; y < area.Max.Y; y++ {
				if slices.Min(picture.Pix[picture.PixOffset(area.Min.X, y):][:area.Dx()]) < 0xff {
					return true
				}
			}
			return false
		}
		lastOfCat, gap := image.Rect(256, 24, 370, 138), image.Rect(142, 142, 394, 394)
		if !inked(lastOfCat) || inked(lastOfCat.Inset(20)) != lettered || inked(gap) {
			t.Errorf("key %q: a square %t, its letter %t, the gap %t",
				key, inked(lastOfCat), inked(lastOfCat.Inset(20)), inked(gap))
		}
	}
}

func TestSVGIsTheGridOrItsKey(t *testing.T) {
	for key, want := range map[Key]string{UsualKey: "1", WithKey: "1CATOW"} {
		var picture struct {
			Squares []struct{} `xml:"use"`
			Texts   []string   `xml:"g>text"`
		}
		err := xml.Unmarshal(must(SVG.Encode(pets("cat: It purrs\ncow: It moos", Settings{Key: key}))), &picture)
		if err != nil || len(picture.Squares) != 5 || strings.Join(picture.Texts, "") != want {
			t.Errorf("key %q: %+v, %v", key, picture, err)
		}
	}
}

func TestTextStaysTextInAWebPage(t *testing.T) {
	sheet := pets("cat: </script><b>alert(1)\ncow: a & b <!--", Settings{Title: "</title><img src=x>\x1b"})
	page := encode(sheet, "a.HTML")
	for _, markup := range []string{"<b>", "<img", "<!--", "\x1b"} {
		if strings.Contains(page, markup) {
			t.Errorf("the page has %q", markup)
		}
	}
}

func TestAWebPageOfThirtyEntriesIsSmall(t *testing.T) {
	settings := Settings{WordBank: true, Given: SomeLetters, Language: "ru"}
	if size := len(encode(arranged(t, sample("thirty"), settings), "a.html")); size >= 50_000 {
		t.Errorf("%d bytes", size)
	}
}

func TestAGridTooLargeToSolveOnAScreenStillPrints(t *testing.T) {
	grid := crozzletest.Full(crozzletest.Size{Rows: 60, Columns: 90})
	sheet := sheetOf(nil, Settings{}, grid)
	for _, format := range Formats {
		if _, err := format.Encode(sheet); err != nil {
			t.Errorf("%s: %v", format.Name, err)
		}
	}
	last := strings.ToUpper(grid.Placements[len(grid.Placements)-1].Word)
	if page := encode(sheet, "a.html"); strings.Contains(page, "<script") || !strings.Contains(page, last) {
		t.Errorf("the web page has a script, or lacks %s", last)
	}
}
