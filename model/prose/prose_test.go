package prose

import (
	"errors"
	"fmt"
	"testing"
	"time"
)

func TestWording(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{Number(-1234567), "-1,234,567"},
		{Clip("école", 5), "école"},
		{Clip("école", 2), "éc…"},
		{Count(1, "move"), "1 move"},
		{Clock(65 * time.Second), "1:05"},
		{Clock(3665 * time.Second), "1:01:05"},
		{Count(0, "more word"), "0 more words"},
		{Count(1200, "move"), "1,200 moves"},
		{Printable("Zoë's\n\x1b[2J\u202e"), `Zoë's\n\x1b[2J\u202e`},
		{Capitalised(""), ""},
		{Capitalised("élan vital"), "Élan vital"},
		{Sentence(errors.New("no such\nfile")), `No such\nfile.`},
		{Sentence(fmt.Errorf("no file %s", "a.")), "No file a."},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
