package crozzle_test

import (
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/crozzletest"
)

func TestAListFindsEachWordAndNoOther(t *testing.T) {
	all := crozzletest.Full(crozzletest.Size{Rows: 5, Columns: 5, Words: 300}).Words.All()
	for length := range all {
		list := crozzle.NewWordList(all[:length]...)
		for i, word := range all {
			want := i
			if i >= length {
				want = -1
			}
			if got := list.Index(word); got != want {
				t.Fatalf("in a list of %d, %s is at %d, want %d", length, word, got, want)
			}
		}
	}
}

// The reader makes room by counting commas and lines, so with semicolons its table has to grow.
func TestAListOutgrowsItsFirstTable(t *testing.T) {
	p := crozzletest.Full(crozzletest.Size{Rows: 5, Columns: 5, Words: 300})
	text := strings.Join(p.Words.All(), ";")
	if !p.HasWordList([]byte(text)) {
		t.Error("the list was misread")
	}
	if p.HasWordList([]byte(text + ";" + p.Words.All()[0])) {
		t.Error("a repeat went unseen")
	}
}
