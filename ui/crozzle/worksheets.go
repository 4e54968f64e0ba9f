package crozzle

import (
	"cmp"
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/document"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/setup"
	"puzzlebox/ui/crozzle/sheet"
	"puzzlebox/ui/kit"
)

const worksheetLabel = "Make a Worksheet"

// worksheets holds the two worksheets that can be on show: the one made from a list, and that of the crozzle in the
// editor.
type worksheets struct {
	env    *activity.Env
	prefs  *preferences
	opener *opener

	// shown is one of the two, or nil.
	shown, fromList, ofCrozzle *sheet.Screen
	// session is the crozzle that ofCrozzle is of, and own whether it is no contest.
	session *document.Session
	own     bool
}

// update follows the preferences, and the crozzle in the editor, which may be nil.
func (w *worksheets) update(session *document.Session) {
	switch {
	case session != w.session:
		w.closePrint()
	case w.ofCrozzle != nil && w.ofCrozzle.Outdated():
		w.open(session, w.own)
	}
	next := w.ofCrozzle
	if w.prefs.Showing == showingWorksheet {
		if w.fromList == nil {
			w.fromList = sheet.New(w.env)
		}
		next = w.fromList
	}
	if next != nil && next != w.shown {
		next.Enter()
	}
	w.shown = next
}

func (w *worksheets) open(session *document.Session, own bool) {
	w.closePrint()
	w.ofCrozzle, w.session, w.own = sheet.Of(w.env, session, heading(session.Document()), own), session, own
}

// print shows the worksheet of a crozzle.
func (w *worksheets) print(session *document.Session, own bool) {
	result := session.Document().Result()
	if result.Valid() {
		w.open(session, own)
		return
	}
	w.env.Confirm(
		"This crozzle is not valid",
		fmt.Sprintf(
			"It has %s, so the puzzle may hold words that are not in your list.",
			prose.Count(result.Faults(), "fault"),
		),
		kit.Action{Label: "Go On", Run: func() { w.open(session, own) }},
	)
}

// closePrint goes back to the editor from its worksheet, if that is open.
func (w *worksheets) closePrint() {
	if w.ofCrozzle != nil {
		w.ofCrozzle.Close()
	}
	w.ofCrozzle, w.session = nil, nil
}

// gridCommand leads from the worksheet on show to its grid in the editor.
func (w *worksheets) gridCommand() activity.Command {
	if w.ofCrozzle != nil {
		return activity.Command{
			Label:    "Back to the Grid",
			Menu:     activity.FileMenu,
			NewGroup: true,
			Icon:     icons.NavigationArrowBack,
			Run:      w.closePrint,
		}
	}
	from := w.fromList
	return activity.Command{
		Label:    "Open as Crozzle",
		Menu:     activity.FileMenu,
		NewGroup: true,
		Icon:     icons.ImageGridOn,
		Disabled: !from.Placed(),
		Run: func() {
			request := setup.Request{
				Title:    cmp.Or(from.Title(), "Worksheet"),
				Puzzle:   from.Crozzle(),
				ListPath: from.ListPath(),
			}
			w.opener.begin(func() { w.opener.create(request) })
		},
	}
}

func (w *worksheets) title() string {
	return prose.Printable(cmp.Or(w.shown.Title(), "Worksheet")) + " – " + gameName
}
