package host

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"
)

// ReportFailure tells the user why Run failed: on standard error and, unless
// that is a terminal, in a message box too.
func ReportFailure(err error) {
	sentence := fmt.Sprintf("Puzzlebox can't open its window, because %v.", err)
	sentence = strings.ReplaceAll(sentence, ".)", ")") // Windows ends its errors with a full stop
	fmt.Fprintln(os.Stderr, sentence)
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		showError(sentence)
	}
}

// explainFailure turns Gio's reason for destroying a window into words for the user. A window that was closed has none.
func explainFailure(err error, drawn bool) error {
	switch {
	case err == nil:
		return nil
	case drawn:
		return fmt.Errorf("the graphics driver or the display failed (%w)", err)
	default:
		return fmt.Errorf("no display would take it (%w)", err)
	}
}
