package slide

import (
	"fmt"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/picture"
	"puzzlebox/model/prose"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

const (
	pictureID   = "picture"
	pictureName = "Picture Puzzle"
)

func pictureGame(libraryOf func(*activity.Env) *library) activity.Game {
	return activity.Game{
		ID: pictureID, Name: pictureName, Tint: kit.RGB(0xF43F6E), Icon: icons.ImageImage, ShortName: "Picture",
		Blurb: "Slide the tiles back into a picture, against the clock.",
		Help: board.Help(
			activity.Topic{
				Heading: "The aim",
				Text: "Put the tiles in order, with the gap at the bottom right. Only a tile next to the gap " +
					"can move: choose it, swipe, or use the arrow keys. Choose the small picture to see it large.",
			},
			activity.Topic{
				Heading: "Score",
				Text: "Fewer moves and less time score more, and so does a harder shuffle. The clock starts at " +
					"your first move and stops while you are away. Each picture has its own best score at each size.",
			},
			activity.Topic{
				Heading: "Challenge",
				Text: "Each win without help takes you up a stage: deeper shuffles, larger boards " +
					"and, in the end, no numbers.",
			},
		),
		New: func(env *activity.Env) activity.Activity { return openPicture(libraryOf(env)) },
	}
}

type pictureOptions struct {
	Size    int  `json:"size"`
	Numbers bool `json:"numbers"`
	Whole   bool `json:"whole"`
	// Cleared is the number of Challenge stages won.
	Cleared int `json:"cleared"`
}

type picturePuzzle struct {
	puzzle[slide.Setting]
	options *board.Options[pictureOptions]

	attended bool
	// ticked is when the clock was last read, or zero while it is stopped.
	ticked time.Time
}

func openPicture(lib *library) *picturePuzzle {
	defaults := pictureOptions{Size: slide.DefaultPictureSize, Numbers: true, Whole: true}
	g := &picturePuzzle{options: board.LoadOptions(lib.env, pictureID, defaults)}
	g.open(lib, 1, board.Config[slide.Board, slide.Move, slide.Setting]{
		Name: pictureID, Ranking: slide.PictureRanking(lib.gallery),
		Deal: func(before slide.Setting) slide.PictureRound {
			return g.deal(lib.gallery.Next(before.Picture), before.Stage > 0)
		},
		Parse: func(id string, before slide.Setting) (slide.Board, slide.Setting, error) {
			first, err := slide.ParseID(id, slide.Adjacent)
			return first, slide.Setting{Picture: before.Picture}, err // a stage is won only on the board that it dealt
		},
		Stake: func(setting slide.Setting) string {
			if setting.Stage > 0 {
				return "this game does not clear the stage"
			}
			return ""
		},
	})
	g.keepProgress() // a crash may have come between saving a win and saving its stage
	return g
}

// Daily implements [activity.DailyMaker].
func (g *picturePuzzle) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	daily := &picturePuzzle{options: g.options}
	daily.open(g.lib, 1, board.Config[slide.Board, slide.Move, slide.Setting]{
		Daily: puzzle, Ranking: slide.PictureRanking(g.lib.gallery),
		Deal: func(slide.Setting) slide.PictureRound { return slide.DailyPicture(puzzle.Rand(), puzzle.Day.Weekday()) },
	})
	return daily
}

func (g *picturePuzzle) setting() slide.Setting { return g.Round().Setting }

func (g *picturePuzzle) inChallenge() bool { return g.setting().Stage > 0 }

func (g *picturePuzzle) picture() picture.Picture { return g.lib.gallery.Get(g.setting().Picture) }

func (g *picturePuzzle) deal(p picture.Picture, challenge bool) slide.PictureRound {
	if challenge {
		return slide.DealStage(g.env.Rand, g.options.Value.Cleared, p.Key)
	}
	return slide.DealPicture(g.env.Rand, g.options.Value.Size, p.Key)
}

// keepProgress stores a stage that has been cleared, and the size that is being played.
func (g *picturePuzzle) keepProgress() {
	round, kept := g.Round(), &g.options.Value
	kept.Cleared = max(kept.Cleared, slide.ClearedStage(round))
	if !g.inChallenge() && !round.Pasted && !g.IsDaily() {
		kept.Size = round.Game.First().Size()
	}
	g.options.Save()
}

func (g *picturePuzzle) heading() string {
	if g.inChallenge() {
		return slide.StageTitle(g.setting().Stage)
	}
	return g.picture().Title
}

func (g *picturePuzzle) Title() string { return pictureName + " – " + g.heading() }

func (g *picturePuzzle) Commands() []activity.Command {
	numbers := numbersCommand(g.options, &g.options.Value.Numbers)
	numbers.Mark, numbers.Disabled = activity.Check(g.showsNumbers()), !g.setting().AllowsNumbers()
	own := []activity.Command{
		sizeCommand(g.askForSize),
		{
			Label: "Gallery…", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl("O")),
			Icon: icons.ImagePhotoLibrary, Run: g.showGallery,
		},
		{Label: "Challenge", Menu: activity.PlayMenu, Mark: activity.Check(g.inChallenge()), Run: func() {
			g.Begin(g.deal(g.lib.gallery.Next(g.setting().Picture), !g.inChallenge()))
		}},
		numbers,
		g.options.Switch("Show Whole Picture", &g.options.Value.Whole, activity.Key("P")),
	}
	// On a phone an idle row would push Help out of the menu's view.
	if begun := g.options.Value.Cleared > 0; begun || !g.env.Theme.Touch {
		own = append(
			own,
			activity.Command{
				Label:    "Reset Challenge…",
				Menu:     activity.PlayMenu,
				Disabled: !begun,
				Run:      g.askToResetChallenge,
			},
		)
	}
	return g.CommandsWith(own...)
}

func (g *picturePuzzle) showsNumbers() bool {
	return g.options.Value.Numbers && g.setting().AllowsNumbers()
}

// SetAttended implements [activity.Pauser].
func (g *picturePuzzle) SetAttended(attended bool) { g.attended, g.ticked = attended, time.Time{} }

// runClock asks for one frame a second, from the first move until the win.
func (g *picturePuzzle) runClock(gtx kit.Context) {
	g.ticked = time.Time{}
	if g.attended && g.Game().UnderWay() {
		g.ticked = gtx.Now
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(time.Second - g.Game().Elapsed()%time.Second)})
	}
}

func (g *picturePuzzle) Layout(gtx kit.Context) kit.Dimensions {
	if !g.ticked.IsZero() && g.Game().UnderWay() {
		g.Tick(gtx.Now.Sub(g.ticked))
	}
	g.followInput(gtx)
	g.runClock(gtx)
	g.keepProgress()
	return g.draw(gtx, g.panel(), g.showsNumbers(), g.picture())
}

func (g *picturePuzzle) panel() board.Panel {
	panel := g.Panel(kit.Figure{Name: "Time", Value: prose.Clock(g.Game().Elapsed())})
	panel.Heading = g.heading()
	if g.options.Value.Whole {
		g.addGoals(&panel, g.picture())
	}
	if g.IsDaily() {
		return panel
	}
	if g.Game().Won() {
		g.askToPlayAgain(&panel)
		return panel
	}
	own := []kit.Button{{Label: "Gallery", Icon: icons.ImagePhotoLibrary, OnClick: g.showGallery}}
	if !g.inChallenge() {
		own = append(
			[]kit.Button{
				{Label: slide.SizeName(g.Game().Board().Size()), Icon: icons.ImageGridOn, OnClick: g.askForSize},
			},
			own...)
	}
	panel.Buttons = append(own, panel.Buttons...)
	return panel
}

// askToPlayAgain asks on the panel, where a dialog would cover the finished picture.
func (g *picturePuzzle) askToPlayAgain(panel *board.Panel) {
	panel.Question = "Play another game?"
	panel.Buttons = []kit.Button{
		{Label: "No", Icon: icons.ActionHome, OnClick: g.env.GoHome},
		{Label: "Yes", Icon: icons.NavigationArrowForward, Emphasis: kit.Primary, OnClick: g.NewGame},
	}
	switch cleared := slide.ClearedStage(g.Round()); {
	case !g.inChallenge():
	case cleared == 0:
		panel.Verdict, panel.Question = "With help, so the stage is not cleared.", "Try it again?"
	case cleared == slide.Stages:
		panel.Verdict = "The last stage is cleared. " + panel.Verdict
	default:
		panel.Verdict, panel.Question = fmt.Sprintf("Stage %d is cleared. %s", cleared, panel.Verdict), "Next stage?"
	}
}

func (g *picturePuzzle) Preview(gtx kit.Context) kit.Dimensions { return g.preview(gtx, g.picture()) }

func (g *picturePuzzle) askForSize() {
	askForSize(g.env, slide.MinPictureSize, slide.MaxPictureSize, g.Game().Board().Size(), func(size int) {
		g.Begin(slide.DealPicture(g.env.Rand, size, g.picture().Key))
	})
}

// showGallery deals a game with the chosen picture, staying in Challenge or out of it.
func (g *picturePuzzle) showGallery() {
	th := g.env.Theme
	showGallery(g.lib, galleryUse{
		inUse: func(p picture.Picture) bool { return p == g.picture() },
		note: func(p picture.Picture) layout.Widget {
			best, ok := g.Record(slide.PictureCategory(p, g.options.Value.Size))
			if !ok {
				return th.Caption("No score yet").Lines(1).Layout
			}
			return kit.Row(
				kit.SpaceXS,
				th.Icon(icons.ToggleStar, 14, th.Warning.Ink),
				th.Caption(prose.Number(best.Score)).Layout,
			)
		},
		choose: func(p picture.Picture) { g.Begin(g.deal(p, g.inChallenge())) },
	})
}

func (g *picturePuzzle) askToResetChallenge() {
	g.env.Confirm("Reset Challenge?", "You will start again from the first stage. Your best scores are kept.",
		kit.Action{Label: "Reset", Emphasis: kit.Destructive, Run: func() {
			g.options.Value.Cleared = 0
			g.options.Save()
			if g.inChallenge() {
				g.NewGame()
			}
		}})
}

// Update implements activity.Activity.
func (g *picturePuzzle) Update(kit.Context) []activity.Event { return nil }
