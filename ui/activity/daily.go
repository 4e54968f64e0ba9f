package activity

import (
	"math/rand/v2"
	"sync"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/daily"
	"puzzlebox/model/store"
)

// DailyMaker is an Activity whose game has a puzzle for each day.
type DailyMaker interface {
	// Daily returns a second screen, which plays that puzzle and no other. It is
	// called only when the puzzle is opened, and that screen's Title is not used.
	Daily(puzzle *DailyPuzzle) Activity
}

// Dailies is the player's log of daily puzzles, with its file.
type Dailies struct {
	daily.Log
	file store.File[daily.Log]
	// longestStreak is worked out once for each log, as that reads every day of it.
	longestStreak func() int
}

// LoadDailies reads the log.
func LoadDailies(from *store.Store) *Dailies {
	d := &Dailies{file: store.NewFile[daily.Log](from, "daily", 1)}
	d.set(nil)
	d.file.Load(nil, func(log daily.Log) error {
		d.set(log)
		return nil
	})
	return d
}

func (d *Dailies) set(log daily.Log) { d.Log, d.longestStreak = log, sync.OnceValue(log.LongestStreak) }

// LongestStreak is [daily.Log.LongestStreak], quick enough for every frame.
func (d *Dailies) LongestStreak() int { return d.longestStreak() }

func (d *Dailies) keep(log daily.Log, changed bool) {
	if changed {
		d.set(log)
		d.file.Save(log)
	}
}

// Today is the local date.
func (env *Env) Today() daily.Day { return daily.On(env.Now()) }

// TodayCommand is Today's Puzzle, at Home and in every game.
func TodayCommand(enabled bool, run func()) Command {
	return Command{
		Label:    "Today's Puzzle",
		Menu:     PlayMenu,
		NewGroup: true,
		Keys:     Keys(Ctrl("D")),
		Icon:     icons.ActionToday,
		Disabled: !enabled,
		Run:      run,
	}
}

// DailyPuzzle is one game's puzzle of one day.
type DailyPuzzle struct {
	Day daily.Day
	// SaveName names the file in Env.Store for the puzzle's progress.
	SaveName string

	env    *Env
	game   Game
	opened daily.Day
	next   func() Command
}

// NewDailyPuzzle is for the shell, whose next gives the way on from a solved puzzle.
func NewDailyPuzzle(env *Env, game Game, day daily.Day, next func() Command) *DailyPuzzle {
	return &DailyPuzzle{
		Day: day, SaveName: "daily/" + day.String() + "-" + game.ID,
		env: env, game: game, opened: env.Today(), next: next,
	}
}

// Seed returns the puzzle's seed, which is the same for everyone.
func (p *DailyPuzzle) Seed() uint64 { return p.Day.Seed(p.game.ID) }

// Rand returns a new generator, which gives everyone the same numbers.
func (p *DailyPuzzle) Rand() *rand.Rand { return rand.New(rand.NewPCG(p.Seed(), 0)) }

// Begin notes that the puzzle is under way. The shell calls it when the screen's Summary says so.
func (p *DailyPuzzle) Begin() {
	p.env.Dailies.keep(p.env.Dailies.Begin(p.game.ID, p.Day, p.opened))
}

// Finish reports a win. Only the best is kept, so one may be reported twice.
func (p *DailyPuzzle) Finish(result daily.Result) {
	p.Begin()
	p.env.Dailies.keep(p.env.Dailies.Finish(p.game.ID, p.Day, p.env.Today(), result))
}

// Done reports whether the puzzle has ever been solved.
func (p *DailyPuzzle) Done() bool { return p.env.Dailies.Solved(p.game.ID, p.Day) }

// Caption is a line for a solved puzzle: the streak, if it counted, or else its date.
func (p *DailyPuzzle) Caption() string {
	log, today := p.env.Dailies.Log, p.env.Today()
	if streak := log.Streak(today); streak > 0 && p.Day >= today-1 && log[p.Day][p.game.ID].OnTime {
		return daily.StreakText(streak)
	}
	return "The puzzle of " + p.Day.Format("2 January")
}

// NextCommand leads on from a solved puzzle: to another of its day's, or Home.
func (p *DailyPuzzle) NextCommand() Command { return p.next() }

// CopyCommand is Copy Result.
func (p *DailyPuzzle) CopyCommand() Command {
	return Command{
		Label:    "Copy Result",
		Menu:     EditMenu,
		Icon:     icons.ContentContentCopy,
		Disabled: !p.Done(),
		Run: func() {
			p.env.Copy(p.env.Dailies.Line(p.game.ID, p.game.Name, p.Day, p.env.Today()))
			p.env.Toast("Result copied.")
		},
	}
}
