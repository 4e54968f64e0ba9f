// Package ui is the shell around the games: Home, the menus and shortcuts, the
// common dialogs and the settings. It knows a game only as an activity.Activity, and
// nothing of the operating system.
package ui

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"puzzlebox/model/sound"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/home"
	"puzzlebox/ui/kit"
)

const appName = "Puzzlebox"

// Config is what the shell needs from the program that shows it.
type Config struct {
	Games   []activity.Game
	Version string
	// Dir is the folder for settings and saves.
	Dir   string
	Files activity.Files
	Rand  *rand.Rand
	// Now is the clock. It is time.Now if left out.
	Now func() time.Time
	// Speaker plays an effect, without waiting. It is nil where there is no sound.
	Speaker func(sound.Effect)
	// Threads is how many threads a search may use, or 1 if left out.
	Threads int
	// SkipIntros leaves out the games' first cards, and ManualWork sets [activity.Work.Manual]. Both are for tests.
	SkipIntros, ManualWork bool
	// Phone chooses the phone layout.
	Phone bool
	// Wake asks for a frame, from any goroutine.
	Wake func()
}

// Shell is the whole content of the window.
type Shell struct {
	env      *activity.Env
	speaker  func(sound.Effect)
	settings settings
	file     store.File[settings]

	games   []*game
	current *game // nil at Home
	// events come from the commands of daily puzzles.
	events activity.Queue[activity.Event]

	home        *home.Screen
	bar         bar
	back        backKeys
	help        help
	resultPanel resultPanel

	// display is the scale of the last frame, before any zoom.
	display unit.Metric
	screen  image.Point

	systemDark, skipIntros  bool
	windowFocused, attended bool
	// typing is whether a text field had the focus in the last frame.
	typing bool
	frame  kit.Frame
	window Window
	// scratch takes what is laid out only to be measured.
	scratch op.Ops
}

// game is a game's ordinary screen, or that of one of its daily puzzles.
type game struct {
	activity.Game
	activity activity.Activity
	// puzzle is nil on the ordinary screen, whose daily is the one opened last.
	puzzle *activity.DailyPuzzle
	daily  *game
}

// Window is what the shell wants of its window after a frame.
type Window struct {
	Title string
	// Fixed, unless zero, is the one size in pixels that the window may have.
	// Otherwise it may have any from Least up.
	Fixed, Least image.Point
	// Zoom is the user's own scale, on top of the display's.
	Zoom float32
	// Background is the colour for the system's bars.
	Background color.NRGBA
	// PlainKeys asks for keys to be named as if Shift and AltGr were up, for an [activity.KeyGrabber].
	PlainKeys  bool
	FullScreen bool
	Exit       bool
}

// New loads the settings and every game's saves. The shell starts at Home; see Resume.
func New(config Config) *Shell {
	env := &activity.Env{Theme: kit.NewTheme(), Files: config.Files, Rand: config.Rand, Wake: config.Wake}
	s := &Shell{env: env, speaker: config.Speaker, windowFocused: true}
	s.skipIntros = config.SkipIntros
	s.bar = bar{th: env.Theme, icon: appIcon{}}
	s.help = help{env: env, icon: s.bar.icon, version: config.Version, games: config.Games}
	env.Theme.Touch = config.Phone
	env.Now = config.Now
	if env.Now == nil {
		env.Now = time.Now
	}
	env.Threads = max(1, config.Threads)
	env.Play = s.play
	env.SearchTime = func(wanted time.Duration) time.Duration { return wanted }
	env.Work = activity.NewWork(config.Wake)
	env.Work.Manual = config.ManualWork
	env.OpenStore(config.Dir)
	s.loadSettings()
	env.Dailies = activity.LoadDailies(env.Store)
	var cards []home.Game
	for _, g := range config.Games {
		screen := g.New(env)
		s.games = append(s.games, &game{Game: g, activity: screen})
		cards = append(cards, home.Game{Game: g, Screen: screen})
		if _, ok := screen.(activity.DailyMaker); ok {
			env.Dailies.Games = append(env.Dailies.Games, g)
		}
	}
	s.home = home.New(env, cards)
	return s
}

// Env returns what the shell shares with its games.
func (s *Shell) Env() *activity.Env { return s.env }

// Screen returns the screen that is showing.
func (s *Shell) Screen() activity.Screen {
	if s.current == nil {
		return s.home
	}
	return s.current.activity
}

// Window returns what the last frame wants of the window.
func (s *Shell) Window() Window { return s.window }

// Resume goes to where the app was when it was last closed, unless that is a past day's solved puzzle.
func (s *Shell) Resume() {
	id, day := s.settings.Game, s.settings.Daily
	if day == 0 {
		s.ShowGame(id)
	} else if !s.env.Dailies.Solved(id, day) || day == s.env.Today() {
		s.ShowDaily(id, day)
	}
}

// ShowHome leaves the current game.
func (s *Shell) ShowHome() { s.show(nil) }

// ShowGame opens the game with the given ID, if there is one.
func (s *Shell) ShowGame(id string) {
	if g := s.game(id); g != nil {
		s.show(g)
	}
}

func (s *Shell) game(id string) *game {
	if i := slices.IndexFunc(s.games, func(g *game) bool { return g.ID == id }); i >= 0 {
		return s.games[i]
	}
	return nil
}

// OpenFile opens a file in the game that takes files.
func (s *Shell) OpenFile(path string) {
	for _, g := range s.games {
		if opener, ok := g.activity.(activity.FileOpener); ok {
			s.show(g)
			s.closeIntro()
			opener.OpenFile(path)
			return
		}
	}
}

// SetFocused tells the shell whether its window is in front. One that is not
// may be ended without warning, so everything is saved.
func (s *Shell) SetFocused(focused bool) {
	if focused == s.windowFocused {
		return
	}
	s.windowFocused = focused
	if !focused {
		s.setAttended(false)
		s.back = backKeys{} // a held key's release goes to another window
		go s.env.Store.Flush()
	}
	s.env.Wake()
}

// Close waits for any file that is being written, and saves everything. The shell can't be used afterwards.
func (s *Shell) Close() {
	s.leave()
	s.env.Work.Finish()
	s.env.Store.Close()
}

func (s *Shell) show(next *game) {
	if next == s.current {
		return
	}
	s.env.CloseScreenDialogs()
	s.bar.menus.close()
	s.leave()
	s.env.Toast("")
	s.current = next
	s.settings.Game, s.settings.Daily = "", 0
	if next != nil {
		s.settings.Game = next.ID
		s.home.Choose(s.env.Today())
	}
	if next != nil && next.puzzle != nil {
		s.settings.Daily = next.puzzle.Day
		s.home.Choose(next.puzzle.Day)
	}
	s.saveSettings()
	if visitor, ok := s.Screen().(activity.Visitor); ok {
		visitor.Enter()
	}
	if next != nil {
		s.introduce()
	}
	s.env.Wake()
}

func (s *Shell) leave() {
	s.setAttended(false)
	if visitor, ok := s.Screen().(activity.Visitor); ok {
		visitor.Leave()
	}
}

// screen returns nil at Home.
func (g *game) screen() activity.Activity {
	if g == nil {
		return nil
	}
	return g.activity
}

func (s *Shell) setAttended(attended bool) {
	if pauser, ok := s.Screen().(activity.Pauser); ok && attended != s.attended {
		pauser.SetAttended(attended)
	}
	s.attended = attended
}

func (s *Shell) covered() bool { return s.env.Dialog() != nil || s.bar.menus.open() }

func (s *Shell) background() color.NRGBA {
	if backdrop, ok := s.Screen().(activity.Backdrop); ok {
		return backdrop.Background()
	}
	return s.env.Theme.Window
}

func (s *Shell) title() string {
	if s.current == nil {
		return appName
	}
	if s.current.puzzle != nil {
		return s.current.Name + " – " + s.current.dailyLabel() + " – " + appName
	}
	return s.current.activity.Title() + " – " + appName
}

// Layout handles a frame's input and draws it.
func (s *Shell) Layout(gtx kit.Context) {
	gtx = s.frame.Begin(gtx)
	s.display = gtx.Metric
	deadline := s.env.Work.BeginFrame()
	s.env.Update(gtx)
	s.handleBack(gtx)
	s.handleShortcuts(gtx)

	zoom := s.fittingZoom(s.display, s.settings.Zoom)
	gtx.Metric = zoom.of(s.display)
	s.update(gtx, deadline)
	commands := s.commands()
	kit.Fill(gtx, image.Rectangle{Max: gtx.Constraints.Max}, s.background())
	dialog := s.env.Dialog()
	toast := s.layoutScreen(gtx, commands, dialog != nil, s.env.CurrentToast(gtx))
	if dialog != nil {
		dialog.Layout(s.enlarged(gtx, gtx.Constraints.Max), s.env.Theme, s.background(), toast.below)
	}
	toast.draw(gtx)
	typing, paste := s.frame.End(gtx)
	s.typing = typing
	if paste != nil {
		s.env.Paste(paste)
	}
	if s.env.Dialog() != dialog {
		kit.Redraw(gtx)
	}

	s.window.Title, s.window.Background = s.title(), s.env.Theme.Surface
	s.window.PlainKeys = len(s.grabbedKeys()) > 0
	s.window.Zoom, s.window.Fixed, s.window.Least = zoom.share(), s.FixedSize(s.display), s.leastSize(gtx.Metric)
}

// update lets the screen read its input, and acts on its events. It goes round again after an event or a quick
// result, so that no frame is drawn from a state that is about to change.
func (s *Shell) update(gtx kit.Context, deadline time.Time) {
	for again := true; again; {
		s.setAttended(s.windowFocused && !s.covered())
		s.handleEnter(gtx)
		events := slices.Concat(s.events.Take(), s.updateScreen(gtx))
		s.current.noteBegun()
		for _, event := range events {
			s.handle(event)
		}
		delivered := s.env.Work.AwaitQuick(deadline)
		again = delivered || len(events) > 0
	}
}

func (s *Shell) updateScreen(gtx kit.Context) []activity.Event {
	if s.covered() {
		gtx = gtx.Disabled()
	}
	return s.Screen().Update(gtx)
}

func (s *Shell) handle(event activity.Event) {
	switch event := event.(type) {
	case activity.GoHome:
		s.show(nil)
	case activity.ShowGame:
		s.ShowGame(event.ID)
	case activity.ShowDaily:
		s.ShowDaily(event.ID, event.Day)
	case activity.SendGrid:
		if receiver, ok := s.game(event.To).screen().(activity.GridReceiver); ok {
			s.ShowGame(event.To)
			s.closeIntro()
			receiver.ReceiveGrid(event)
		}
	}
}

// layoutScreen returns the toast, which is drawn over any dialog.
func (s *Shell) layoutScreen(gtx kit.Context, commands []activity.Command, inert bool, message string) toast {
	if inert {
		s.bar.menus.close()
		gtx = gtx.Disabled()
	}
	content := barContent{daily: s.current.dailyLabel(), commands: commands}
	if s.current != nil {
		content.game = s.current.Name
	}
	bar := kit.Record(gtx, func(gtx kit.Context) kit.Dimensions { return s.bar.layout(gtx, content) })
	below := image.Rectangle{Min: image.Pt(0, bar.Size.Y), Max: gtx.Constraints.Max}
	toast := placeToast(gtx, s.env.Theme, message, s.bar.spare, s.window.Fixed != image.Point{})
	below.Max.Y -= toast.below

	inner := gtx
	if s.covered() {
		inner = gtx.Disabled()
	}
	// The bar is drawn first, so that the Tab key reaches things in reading order.
	bar.Layout(gtx)
	toast.hideTitle(gtx, s.env.Theme)
	if screen := s.current.screen(); screen != nil {
		s.layoutActivity(inner, below, screen)
	} else {
		kit.Place(s.enlarged(inner, below.Size()), below, s.home.Layout)
	}
	s.bar.menus.layout(gtx, s.env.Theme, below, s.bar.all)
	return toast
}

// layoutActivity shares an area between an activity and its result, if it has one. The result is drawn last, so that
// the Tab key reaches it last.
func (s *Shell) layoutActivity(gtx kit.Context, area image.Rectangle, screen activity.Activity) {
	if result, ended := s.result(); ended {
		var streak string
		if puzzle := s.current.puzzle; puzzle != nil && result.Won {
			streak = puzzle.Caption()
		}
		var drawResult func()
		drawResult, area = s.resultPanel.layout(gtx, s.env.Theme, area, result, streak)
		defer drawResult()
	}
	kit.Place(gtx, area, screen.Layout)
}

// WarmCaches lays the screen out unseen and with no input. That shapes its text and starts loading its pictures,
// ahead of the frame that shows them.
func (s *Shell) WarmCaches(display unit.Metric, size image.Point) {
	s.display = display
	metric := s.fittingZoom(display, s.settings.Zoom).of(display)
	gtx := kit.Context{Ops: new(op.Ops), Metric: metric, Constraints: layout.Exact(size)}
	s.layoutScreen(gtx, s.commands(), true, "")
}

// handleBack gives Esc and Back to whatever is on top. With nothing to go back
// from, Back is left to the system, which leaves the app. In the phone layout
// Esc stands in for it.
func (s *Shell) handleBack(gtx kit.Context) {
	for name := range s.back.presses(gtx, s.current != nil || s.covered()) {
		switch {
		case s.env.Dialog() != nil:
			s.env.Dialog().Dismiss()
		case s.bar.menus.open():
			s.bar.menus.back()
		default:
			s.backFromScreen(gtx, name)
		}
	}
}

func (s *Shell) backFromScreen(gtx kit.Context, name key.Name) {
	if backer, ok := s.Screen().(activity.Backer); ok {
		used := backer.Back()
		if used {
			return
		}
	}
	switch {
	case s.env.Theme.Touch && s.current == nil:
		s.window.Exit = true
	case name == key.NameBack || s.env.Theme.Touch:
		s.show(nil)
	default:
		gtx.Execute(key.FocusCmd{})
	}
}
