package slide

import (
	"fmt"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/widget"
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

// Picture describes Picture Puzzle to the shell.
func Picture() activity.Game {
	return activity.Game{
		ID: pictureID, Name: pictureName, Tint: kit.RGB(0xF43F6E),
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
					"your first move and stops while you are away. Each picture has its own best score.",
			},
			activity.Topic{
				Heading: "Challenge",
				Text: "Each win without help takes you up a stage: deeper shuffles, larger boards " +
					"and, in the end, no numbers.",
			},
		),
		New: openPicture,
	}
}

type pictureOptions struct {
	Numbers bool `json:"numbers"`
	Whole   bool `json:"whole"`
	// Own is the key of the player's picture, if there is one.
	Own string `json:"own,omitempty"`
	// Cleared is the number of Challenge stages won.
	Cleared int `json:"cleared"`
}

type pictureGame struct {
	puzzle[setting]
	options *board.Options[pictureOptions]
	own     *slot

	whole       canvas
	wholeClicks widget.Clickable

	attended bool
	// ticked is when the clock was last read, or zero while it is stopped.
	ticked time.Time
	// mustAsk is set from a win until it has been celebrated.
	mustAsk bool
}

func openPicture(env *activity.Env) activity.Activity {
	g := &pictureGame{
		options: board.LoadOptions(env, pictureID, pictureOptions{Numbers: true, Whole: true}),
		own:     openSlot(env, pictureID+"-image", picture.Gallery()[0]),
	}
	g.open(env, 1, board.Config[slide.Board, slide.Move, setting]{
		Name: pictureID,
		Deal: func(before setting) (slide.Board, setting) { return g.deal(before.next()) },
		Parse: func(id string, before setting) (slide.Board, setting, error) {
			first, err := slide.ParseID(id, slide.Adjacent)
			before.Stage = 0 // a stage is won only on the board that it dealt
			return first, before, err
		},
		Category: category, Categories: g.categories, Score: slide.Score,
		Changed: g.changed, Won: g.won,
	})
	return g
}

func (g *pictureGame) changed() {
	g.puzzle.changed()
	if g.mustAsk = false; !g.Game().UnderWay() {
		g.ticked = time.Time{}
	}
}

func (g *pictureGame) won() {
	g.confetti.Start()
	g.followWin()
}

// Enter implements [activity.Visitor]. Leaving, or a crash, just after a win loses neither its question nor its stage.
func (g *pictureGame) Enter() {
	if g.Session.Enter(); g.Game().Won() {
		g.followWin()
	}
}

func (g *pictureGame) followWin() {
	g.mustAsk = true
	if !g.Game().Helped() {
		g.options.Value.Cleared = max(g.options.Value.Cleared, g.Setting().Stage)
		g.options.Save()
	}
}

func (g *pictureGame) Title() string { return pictureName + " – " + g.Setting().title() }

func (g *pictureGame) Commands() []activity.Command {
	numbers := numbersCommand(g.options, &g.options.Value.Numbers)
	numbers.Mark, numbers.Disabled = activity.Check(g.showsNumbers()), !g.Setting().allowsNumbers()
	own := []activity.Command{
		{
			Label: "Choose Picture…", Menu: activity.PlayMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("O")),
			Icon: icons.ImagePhotoLibrary, Run: g.showGallery,
		},
		{Label: "Challenge", Menu: activity.PlayMenu, Mark: activity.Check(g.Setting().Stage > 0), Run: g.switchChallenge},
		numbers,
		g.options.Switch("Show Whole Picture", &g.options.Value.Whole, activity.Key("P")),
	}
	// On a phone an idle row would push Help out of the menu's view.
	if begun := g.options.Value.Cleared > 0; begun || !g.env.Theme.Touch {
		own = append(own, activity.Command{Label: "Reset Challenge…", Menu: activity.PlayMenu, Disabled: !begun, Run: g.askToResetChallenge})
	}
	return g.CommandsWith(own...)
}

func (g *pictureGame) showsNumbers() bool {
	return g.options.Value.Numbers && g.Setting().allowsNumbers()
}

func (g *pictureGame) art(name string) *artwork {
	if art, ok := builtins[name]; ok {
		return art
	}
	return g.own.art
}

// SetAttended implements [activity.Pauser].
func (g *pictureGame) SetAttended(attended bool) { g.attended, g.ticked = attended, time.Time{} }

// runClock asks for one frame a second, from the first move until the win.
func (g *pictureGame) runClock(gtx kit.Context) {
	if g.attended && g.Game().UnderWay() {
		g.ticked = gtx.Now
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(time.Second - g.Game().Elapsed()%time.Second)})
	}
}

func (g *pictureGame) Layout(gtx kit.Context) kit.Dimensions {
	if !g.ticked.IsZero() {
		g.Tick(gtx.Now.Sub(g.ticked))
	}
	g.followInput(gtx)
	if !g.mustAsk {
		g.DealOnEnter(gtx)
	}
	g.runClock(gtx)

	art := g.art(g.Setting().Picture)
	clock := board.Figure{Name: "Time", Value: prose.Clock(g.Game().Elapsed())}
	around := panel{
		heading: g.Setting().title(),
		figures: []board.Figure{g.MovesFigure(), clock, g.ParFigure(), g.BestFigure()},
	}
	if g.options.Value.Whole {
		around.whole = g.wholePicture(art)
	}
	dims := g.layout(gtx, around, g.showsNumbers(), art)
	if g.mustAsk && g.motion.mended() && gtx.Enabled() {
		g.mustAsk = false
		g.askToPlayAgain()
	}
	return dims
}

// wholePicture is small, so choosing it shows the picture in the tray.
func (g *pictureGame) wholePicture(art *artwork) layout.Widget {
	control := kit.Control{Label: "Whole picture: " + g.Setting().pictureTitle(), Selected: g.peeking, OnClick: g.switchPeek}
	return func(gtx kit.Context) kit.Dimensions {
		return control.Layout(gtx, g.env.Theme, &g.wholeClicks, g.whole.widget(g.env, art))
	}
}

func (g *pictureGame) Preview(gtx kit.Context) kit.Dimensions {
	return g.preview(gtx, g.art(g.Setting().Picture))
}

func (g *pictureGame) askToPlayAgain() {
	th, game := g.env.Theme, g.Game()
	figures := []board.Figure{{Name: "Time", Value: prose.Clock(game.Elapsed())}, g.ParFigure()}
	if result, ok := g.Result(); ok {
		figures = append(figures, board.Figure{Name: "Score", Value: prose.Number(result.Score)})
	}
	stage, verdict := g.Setting().Stage, g.Verdict()
	if stage > 0 && !game.Helped() {
		verdict = fmt.Sprintf("Stage %d of %d is cleared. %s", stage, slide.Stages, verdict)
	}
	tone, icon := th.Success, kit.Icon(icons.ToggleStar)
	if game.Helped() {
		tone, icon = th.Accent, icons.ActionLightbulbOutline
	}
	g.env.Show(&kit.Dialog{
		Title: board.SolvedIn(game.Moves()), Width: 380,
		Body: kit.Column(kit.SpaceM,
			kit.If(verdict != "", th.Notice(tone, icon, verdict)),
			board.Figures(th, figures...),
			th.Strong("Play another game?").Layout),
		Actions: []kit.Action{{Label: "No", Run: g.env.GoHome}, {Label: "Yes", Emphasis: kit.Primary, Run: g.NewGame}},
	})
}
