package crozzle

import (
	"strings"
	"testing"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// manyWords returns n different words of four letters, one on each line.
func manyWords(n int) string {
	var list strings.Builder
	for i := range n {
		for range 4 {
			list.WriteByte(byte('a' + i%26))
			i /= 26
		}
		list.WriteByte('\n')
	}
	return list.String()
}

func (p *player) pasteInto(label, text string) {
	p.tb.Helper()
	p.Click(label)
	p.Clipboard = text
	p.Shortcut(activity.Ctrl("V"))
	p.Settle()
}

func TestALongPasteIsSetAsideAndLosesNoTypedWord(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.Menu(activity.FileMenu, "New Crozzle…")
	p.Fill("Words", "horse, sheep\n")
	p.pasteInto("Words", manyWords(100_000))
	p.Expect("Pasted words", "100,002 words")
	p.Audit("long paste")
	p.Click("Remove List")
	p.Settle()
	p.Expect("2 words: HORSE, SHEEP")
}

func TestOtherFieldsRefuseALongPaste(t *testing.T) {
	p, list := begin(t, uitest.Desktop), manyWords(100_000)
	p.Menu(activity.FileMenu, "New Crozzle…")
	p.pasteInto("Title", list)
	p.Expect("Too long: up to 80 characters")
	p.pasteInto("Rows", list)
	p.Expect("Too long: up to 8 characters")
	p.Click("Change Rules")
	p.pasteInto("Points for a word", list)
	p.Expect("Too long: up to 4,096 characters")
	p.Click("Use Rules")
	p.Expect("Classic rules")
	p.Click("Cancel")
	p.pasteInto("Search the words", list)
	p.Expect("Too long: up to 200 characters", "BUZZ")
}
