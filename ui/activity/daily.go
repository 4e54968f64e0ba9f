package activity

import (
	"math/rand/v2"
	"slices"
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
	// Games are those that have a daily puzzle, in Home's order.
	Games []Game

	file store.File[daily.Log]
	// statistics reads every day of the log, so it is worked out only once for each version of it.
	statistics func() daily.Statistics
}

// LoadDailies reads the log.
func LoadDailies(from *store.Store) *Dailies {
	d := &Dailies{file: store.NewFile(from, "daily", 2, store.From(1, daily.UpgradeFormat1))}
	d.set(nil)
	d.file.Load(nil, func(log daily.Log) error {
		d.set(log)
		return nil
	})
	return d
}

func (d *Dailies) set(log daily.Log) { d.Log, d.statistics = log, sync.OnceValue(log.Statistics) }

// Statistics is [daily.Log.Statistics], cached so that every frame can call it.
func (d *Dailies) Statistics() daily.Statistics { return d.statistics() }

func (d *Dailies) keep(log daily.Log, changed bool) {
	if changed {
		d.set(log)
		d.file.Save(log)
	}
}

// Unsolved returns the event that opens a day's next unsolved puzzle after the game with the given ID. With no such
// game, it returns the day's first.
func (d *Dailies) Unsolved(day daily.Day, after string) (show ShowDaily, found bool) {
	start := slices.IndexFunc(d.Games, func(g Game) bool { return g.ID == after }) + 1
	for _, g := range slices.Concat(d.Games[start:], d.Games[:start]) {
		if !d.Solved(g.ID, day) {
			return ShowDaily{ID: g.ID, Day: day}, true
		}
	}
	return ShowDaily{}, false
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

// ShareDayCommand copies a day's results, with a coloured square for each game.
func (env *Env) ShareDayCommand(day daily.Day) Command {
	log := env.Dailies
	return Command{
		Label:    "Share the Day",
		Menu:     EditMenu,
		Icon:     icons.SocialShare,
		Disabled: !slices.ContainsFunc(log.Games, func(g Game) bool { return log.Solved(g.ID, day) }),
		Run: func() {
			games := make([]daily.Game, len(log.Games))
			for i, g := range log.Games {
				games[i] = daily.Game{ID: g.ID, Name: g.Name}
			}
			env.Copy(log.ShareDay(games, day, env.Today()))
			env.Toast("The day's results are copied. Paste them in a message.")
		},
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
	events *Queue[Event]
}

// DailyPuzzle returns a game's puzzle of a day. The puzzle's commands push their events to the given queue.
func (env *Env) DailyPuzzle(game Game, day daily.Day, events *Queue[Event]) *DailyPuzzle {
	return &DailyPuzzle{
		Day: day, SaveName: "daily/" + day.String() + "-" + game.ID,
		env: env, game: game, opened: env.Today(), events: events,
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
	if streak := p.env.Dailies.StreakWith(p.game.ID, p.Day, p.env.Today()); streak > 0 {
		return daily.StreakText(streak)
	}
	return "The puzzle of " + p.Day.Format("2 January")
}

// NextCommand is what to do after solving the puzzle: open another of its day's, or share the day if none is left.
func (p *DailyPuzzle) NextCommand() Command {
	if next, found := p.env.Dailies.Unsolved(p.Day, p.game.ID); found {
		return Command{Label: "Next Puzzle", Icon: icons.NavigationArrowForward, Run: p.events.Pusher(next)}
	}
	return p.env.ShareDayCommand(p.Day)
}

// CopyCommand is Copy Result.
func (p *DailyPuzzle) CopyCommand() Command {
	return Command{
		Label:    "Copy Result",
		Menu:     EditMenu,
		Icon:     icons.ContentContentCopy,
		Disabled: !p.Done(),
		Run: func() {
			p.env.Copy(p.env.Dailies.ShareResult(daily.Game{ID: p.game.ID, Name: p.game.Name}, p.Day, p.env.Today()))
			p.env.Toast("Result copied.")
		},
	}
}
