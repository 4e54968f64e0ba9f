package slide

import (
	"fmt"
	"strings"

	"gioui.org/layout"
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
				Heading: "Moving tiles",
				Text: "Drag a tile towards the gap to push those between, a move each. The arrow keys work too. " +
					"The gap ends at the bottom right. Choose the small picture to see it large.",
			},
			activity.Topic{
				Heading: "Score",
				Text: "Fewer moves and less time score more, and so does a harder shuffle. The clock starts at " +
					"your first move, and stops while you pause or are away. Each picture has its own best score " +
					"at each size.",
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
	solved  *solvedPictures
}

func openPicture(lib *library) *picturePuzzle {
	defaults := pictureOptions{Size: slide.DefaultPictureSize, Numbers: true, Whole: true}
	g := &picturePuzzle{
		options: board.LoadOptions(lib.env, pictureID, defaults),
		solved:  loadSolvedPictures(lib.env.Store),
	}
	g.open(lib, 1, board.Config[slide.Board, slide.Move, slide.Setting]{
		Name: pictureID, Ranking: slide.PictureRanking(lib.gallery), Timing: board.FromFirstMove,
		Deal: func(before slide.PictureRound) slide.PictureRound {
			return g.deal(lib.gallery.Next(before.Setting.Picture), before.Setting.Stage > 0)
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
	daily := &picturePuzzle{options: g.options, solved: g.solved}
	daily.open(g.lib, 1, board.Config[slide.Board, slide.Move, slide.Setting]{
		Daily: puzzle, Ranking: slide.PictureRanking(g.lib.gallery), Timing: board.FromFirstMove,
		Deal: func(slide.PictureRound) slide.PictureRound { return slide.PictureOfDay(puzzle.Rand(), puzzle.Day) },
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

// keepProgress stores a picture that has been solved, a stage that has been cleared, and the size that is being played.
func (g *picturePuzzle) keepProgress() {
	round, kept := g.Round(), &g.options.Value
	if round.Game.Won() {
		g.solved.add(round.Setting.Picture)
	}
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
	own := []activity.Command{
		g.setSizeCommand(), galleryCommand(g.showGallery, activity.Ctrl("O")), g.challengeCommand(),
	}
	if g.options.Value.Cleared > 0 {
		reset := activity.Command{Label: "Reset Challenge…", Menu: activity.PlayMenu, Run: g.askToResetChallenge}
		own = append(own, reset)
	}
	if g.setting().AllowsNumbers() {
		own = append(own, numbersCommand(g.options, &g.options.Value.Numbers))
	}
	own = append(own, g.options.Switch("Show Whole Picture", &g.options.Value.Whole, activity.Key("P")))
	return append([]activity.Command{g.pauseCommand()}, g.CommandsWith(own...)...)
}

func (g *picturePuzzle) pauseCommand() activity.Command {
	pause := activity.Command{
		Label: "Pause", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl("P")), Icon: icons.AVPause,
		InBar: true, Disabled: !g.Game().UnderWay(), Run: func() { g.SetPaused(!g.Paused()) },
	}
	if g.env.Theme.Touch { // the bar has it, and another row would push Help out of the menu's view
		pause.Menu = ""
	}
	if g.Paused() {
		pause.Label, pause.Icon = "Resume", icons.AVPlayArrow
	}
	return pause
}

func (g *picturePuzzle) dealSize(size int) {
	g.Begin(slide.DealPicture(g.env.Rand, size, g.picture().Key))
}

func (g *picturePuzzle) setSizeCommand() activity.Command {
	return g.sizeCommand(slide.MinPictureSize, slide.MaxPictureSize, g.dealSize)
}

func (g *picturePuzzle) challengeCommand() activity.Command {
	return activity.Command{
		Label: "Challenge",
		Menu:  activity.PlayMenu,
		Icon:  icons.ActionTrendingUp,
		Mark:  activity.Check(g.inChallenge()),
		Run:   func() { g.Begin(g.deal(g.lib.gallery.Next(g.setting().Picture), !g.inChallenge())) },
	}
}

// Update implements [activity.Activity].
func (g *picturePuzzle) Update(gtx kit.Context) []activity.Event {
	events := g.puzzle.Update(gtx)
	g.keepProgress()
	return events
}

// Layout implements [activity.Activity].
func (g *picturePuzzle) Layout(gtx kit.Context) kit.Dimensions {
	var own []kit.Button
	if !g.inChallenge() { // a stage has its own size
		own = append(own, g.sizeButton(g.setSizeCommand()))
	}
	panel := g.Panel(append(own, galleryCommand(g.showGallery).Button(), g.challengeCommand().Button())...)
	panel.Heading = g.heading()
	if g.options.Value.Whole {
		g.addGoals(&panel, g.picture())
	}
	return g.draw(gtx, panel, g.options.Value.Numbers && g.setting().AllowsNumbers(), g.picture())
}

// Result implements [activity.Finisher].
func (g *picturePuzzle) Result() (activity.Result, bool) {
	result, won := g.Session.Result()
	result.Question, result.Next.Icon = "Play another game?", nil
	switch cleared := slide.ClearedStage(g.Round()); {
	case !g.inChallenge():
	case cleared == 0:
		result.Remark, result.Question = "With help, so the stage is not cleared.", "Try it again?"
	case cleared == slide.Stages:
		result.Remark = "The last stage is cleared. " + result.Remark
	default:
		result.Remark, result.Question = fmt.Sprintf("Stage %d is cleared. %s", cleared, result.Remark), "Next stage?"
	}
	result.Remark = strings.TrimSpace(result.Remark)
	return result, won
}

func (g *picturePuzzle) Preview(gtx kit.Context) kit.Dimensions { return g.preview(gtx, g.picture()) }

// Intro implements [activity.Introducer].
func (g *picturePuzzle) Intro() activity.Intro {
	before := lastMoveScene(slide.Adjacent, slide.Move{Direction: slide.Left, Tiles: 1}, numberAll)
	after := scene{pose: new(restingPose(slide.Ordered(easySize, slide.Adjacent)))}
	first := picture.Rotation()[0]
	return activity.Intro{
		Picture: g.introPicture(board.Becomes, [2]scene{before, after}, first, first),
		Text: "Choose a tile next to the gap to slide it there. Put the tiles in order to make the picture. " +
			"Fewer moves and less time score more.",
		StartEasy: func() { g.dealSize(easySize) },
	}
}

// showGallery deals a game with the chosen picture, staying in Challenge or out of it.
func (g *picturePuzzle) showGallery() {
	showGallery(g.lib, galleryUse{
		inUse:  func(p picture.Picture) bool { return p == g.picture() },
		note:   g.galleryNote,
		choose: func(p picture.Picture) { g.Begin(g.deal(p, g.inChallenge())) },
	})
}

// galleryNote gives a picture's best score at the usual size, or else says whether it has ever been solved.
func (g *picturePuzzle) galleryNote(p picture.Picture) layout.Widget {
	th := g.env.Theme
	if best, ok := g.Record(slide.PictureCategory(p, g.options.Value.Size)); ok {
		star := th.Icon(icons.ToggleStar, 14, th.Warning.Ink)
		return kit.Row(kit.SpaceXS, star, th.Caption(prose.Number(best.Score)).Layout)
	}
	solved := g.solved.has(p.Key)
	for size := slide.MinPictureSize; size <= slide.MaxPictureSize && !solved; size++ {
		_, solved = g.Record(slide.PictureCategory(p, size)) // versions up to 0.3.0 kept only the records
	}
	tick := th.Icon(icons.ActionDone, 14, th.Success.Ink)
	return kit.If(solved, kit.Row(kit.SpaceXS, tick, th.Caption("Solved").Layout))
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
