// Package crossword is the Crosswords activity: the list of the user's crosswords, and the editor of one.
package crossword

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/listimport"
)

const name = "Crosswords"

// Game describes Crosswords to the shell.
func Game() activity.Game {
	return activity.Game{
		ID: activity.CrosswordsID, Name: name, Blurb: "Make a crossword from your own list, to print or share.",
		Tint: kit.RGB(0x3FA9A0), Icon: icons.ImageGridOn, HelpTitle: "How to Make a Crossword", Help: help,
		New: func(env *activity.Env) activity.Activity {
			return &screen{env: env, importer: listimport.New(env, entries.MaxRows)}
		},
	}
}

// request is what a page asks of the screen.
type request interface{ isRequest() }

type (
	// showLibrary asks for the list of crosswords.
	showLibrary struct{}
	// newCrossword asks for a blank crossword, and pasteList for one with the clipboard's list in it.
	newCrossword struct{}
	pasteList    struct{}
	// openFile asks for a crossword made from a file that the user is to choose.
	openFile struct{}
	// openItem asks for the editor of a crossword.
	openItem struct{ item *crossword.Item }
	// leave passes an event on to the shell.
	leave struct{ event activity.Event }
)

func (showLibrary) isRequest()  {}
func (newCrossword) isRequest() {}
func (pasteList) isRequest()    {}
func (openFile) isRequest()     {}
func (openItem) isRequest()     {}
func (leave) isRequest()        {}

// screen shows the editor if there is one, and otherwise the library's page.
type screen struct {
	env      *activity.Env
	importer *listimport.Importer
	requests activity.Queue[request]

	// library and page are nil until the first visit has read the stored crosswords.
	library *crossword.Library
	page    *libraryPage
	loading activity.Job[*crossword.Library]
	editor  *editor

	// received is a crozzle's grid that is waiting to be copied.
	received *activity.SendGrid
	copying  activity.Job[crossword.Crossword]
}

// Enter implements activity.Visitor.
func (s *screen) Enter() {
	if s.library != nil {
		s.arrive()
		return
	}
	var problem error
	s.loading.Compute(s.env, func() (library *crossword.Library) {
		library, problem = crossword.Load(s.env.Store, s.env.Now)
		return library
	}, func(library *crossword.Library) {
		s.library, s.page = library, &libraryPage{env: s.env, library: library, requests: &s.requests}
		if problem != nil {
			s.env.Alert("Your crosswords can't be read", prose.Sentence(problem))
		}
		s.arrive()
	})
}

// arrive begins a visit at the library's page or, if there is nothing to list, at a new crossword.
func (s *screen) arrive() {
	s.edit(nil)
	if s.nothingToList() {
		s.edit(s.library.Add(crossword.New()))
	}
}

func (s *screen) nothingToList() bool { return len(s.library.List())+len(s.library.Bin()) == 0 }

// Leave implements activity.Visitor.
func (s *screen) Leave() {
	s.copying.Cancel()
	s.received = nil
	s.edit(nil)
}

// edit opens a crossword's editor, or with nil goes back to the library's page.
func (s *screen) edit(item *crossword.Item) {
	if s.editor != nil {
		s.editor.close()
	}
	s.editor = nil
	if item != nil {
		s.editor = newEditor(s.env, item, s.importer, &s.requests)
	}
}

// ReceiveGrid implements activity.GridReceiver.
func (s *screen) ReceiveGrid(grid activity.SendGrid) { s.received = &grid }

func (s *screen) copyGrid(grid activity.SendGrid) {
	s.edit(nil)
	s.copying.Compute(s.env, func() crossword.Crossword {
		c := crossword.FromCrozzle(grid.Title, grid.Puzzle)
		c.Sources = grid.Inputs
		return c
	}, func(c crossword.Crossword) {
		s.edit(s.library.Adopt(c))
		s.editor.fromCrozzle = true
	})
}

// Update implements activity.Activity.
func (s *screen) Update(gtx kit.Context) (events []activity.Event) {
	if s.library == nil {
		return nil
	}
	if s.received != nil {
		s.copyGrid(*s.received)
		s.received = nil
	}
	for _, r := range s.requests.Take() {
		switch r := r.(type) {
		case showLibrary:
			s.edit(nil)
		case newCrossword:
			s.edit(s.library.Add(crossword.New()))
		case pasteList:
			s.edit(s.library.Add(crossword.New()))
			s.editor.list.paste()
		case openFile:
			s.importer.ChooseFile(s.openList)
		case openItem:
			s.edit(r.item)
		case leave:
			events = append(events, r.event)
		}
	}
	if s.editor != nil {
		s.editor.update(gtx)
	}
	return events
}

// openList puts a file's list in a crossword of its own, so that opening never replaces anything.
func (s *screen) openList(list listimport.Result) {
	if s.editor == nil || len(s.editor.item.Crossword().Rows) > 0 || s.editor.item.Crossword().PrintOnly() {
		s.edit(s.library.Add(crossword.New()))
	}
	s.editor.list.add(list)
}

func (s *screen) ready() bool { return s.library != nil && !s.copying.Running() }

// Commands implements activity.Activity.
func (s *screen) Commands() []activity.Command {
	if !s.ready() {
		return nil
	}
	commands := []activity.Command{newCommand(&s.requests), openCommand(&s.requests)}
	if s.editor != nil {
		return append(commands, s.editor.commands()...)
	}
	return append(commands, s.page.commands()...)
}

func newCommand(requests *activity.Queue[request]) activity.Command {
	command := activity.NewGameCommand(requests.Pusher(newCrossword{}))
	command.Label = "New Crossword"
	return command
}

func openCommand(requests *activity.Queue[request]) activity.Command {
	return activity.Command{
		Label: "Open List…", Menu: activity.FileMenu, Keys: activity.Keys(activity.Ctrl("O")),
		Icon: icons.FileFolderOpen, Run: requests.Pusher(openFile{}),
	}
}

func pasteCommand(run func()) activity.Command {
	return activity.Command{
		Label: "Paste List", Menu: activity.EditMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("V")),
		Icon: icons.ContentContentPaste, Run: run,
	}
}

// Layout implements activity.Activity.
func (s *screen) Layout(gtx kit.Context) kit.Dimensions {
	switch {
	case !s.ready():
	case s.editor != nil:
		s.editor.layout(gtx)
	default:
		s.page.layout(gtx)
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

// Back implements activity.Backer. On a desktop, the first Esc only leaves the table.
func (s *screen) Back() bool {
	if s.editor == nil || s.editor.list.table.Focused() && !s.env.Theme.Touch ||
		s.nothingToList() && !s.editor.fromCrozzle {
		return false
	}
	s.editor.backCommand().Run()
	return true
}

// Title implements activity.Activity.
func (s *screen) Title() string {
	if s.editor == nil {
		return name
	}
	return prose.Printable(s.editor.item.Crossword().Name()) + " – " + name
}

// Keys implements activity.KeyLister.
func (s *screen) Keys() []activity.KeyUse {
	return []activity.KeyUse{
		{Action: "Next or previous cell", Keys: "Tab, Shift+Tab"},
		{Action: "Next row", Keys: "Enter"},
		{Action: "Up or down the table", Keys: "↑ ↓, Page Up, Page Down"},
	}
}

// Summary implements activity.Activity. Home's card always says what the activity is for, and reads no file.
func (s *screen) Summary() activity.Summary { return activity.Summary{} }

// Preview implements activity.Activity.
func (s *screen) Preview(gtx kit.Context) kit.Dimensions { return layoutEmblem(gtx, s.env.Theme) }
