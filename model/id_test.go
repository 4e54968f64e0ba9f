package model_test

import (
	"math/big"
	"strings"
	"testing"

	"puzzlebox/model"
)

var sampleID = model.ID{Kind: "slide", Rows: 4, Cols: 4, Position: big.NewInt(123456789012)}.String()

func TestAnIDSurvivesBeingPassedOn(t *testing.T) {
	for _, text := range []string{
		sampleID,
		strings.ToUpper(sampleID),
		"\ufeff  " + sampleID + "\r\n",
		sampleID[:13] + "\n\u00a0\u200b" + sampleID[13:],
		"“" + sampleID + "”.",
		"`" + sampleID + "`",
		strings.NewReplacer("-", "–", "4x4", "4×4").Replace(sampleID),
	} {
		if id, err := model.ParseID(text, "slide"); err != nil || id.String() != sampleID {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestABadIDIsRefusedWithTheReason(t *testing.T) {
	other := model.ID{Kind: "corners", Rows: 8, Cols: 8, Position: big.NewInt(1)}
	for text, want := range map[string]string{
		"":                         "empty",
		"hello":                    "not a game ID",
		sampleID[:len(sampleID)-1]: "mistyped or cut short",
		sampleID + "0":             "mistyped or cut short",
		other.String():             "another game",
		strings.Replace(sampleID, "4x4", "5x5", 1): "mistyped or cut short",
		strings.Repeat(sampleID, 1000):             "too long",
	} {
		if _, err := model.ParseID(text, "slide"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParseID(f *testing.F) {
	f.Add(sampleID)
	f.Fuzz(func(t *testing.T, text string) {
		id, err := model.ParseID(text, "slide")
		if err != nil {
			return
		}
		if again, err := model.ParseID(id.String(), "slide"); err != nil || again.String() != id.String() {
			t.Fatalf("%q is accepted, but not as %s: %v", text, id, err)
		}
	})
}
