package slide

import (
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/picture"
	"puzzlebox/model/prose"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

const (
	twinsID   = "twins"
	twinsName = "Twins"
)

// Twins describes Twins to the shell.
func Twins() activity.Game {
	return activity.Game{
		ID: twinsID, Name: twinsName, Tint: kit.RGB(0x14B8A6),
		Blurb: "Two pictures, one puzzle: a move on either moves both.",
		Help: board.Help(
			activity.Topic{
				Heading: "The aim",
				Text: "Slide the tiles until both pictures are whole, with the gap at the bottom right. " +
					"The boards always move together, so use whichever is easier to read. " +
					"The Pictures button shows what you are aiming for.",
			},
			activity.Topic{
				Heading: "A move",
				Text: "Choose any tile in the gap's row or column: it slides towards the gap and pushes the tiles " +
					"between. That is one move, and a step for each tile. Par is in steps. " +
					"Swipes and the arrow keys work too.",
			},
			activity.Topic{
				Heading: "Make it your own",
				Text:    "Set Grid Size offers 2×2 to 10×10, and Load Images takes pictures from the web or from files.",
			},
		),
		New: openTwins,
	}
}

type twinsOptions struct {
	Size    int  `json:"size"`
	Numbers bool `json:"numbers"`
}

type twins struct {
	puzzle[board.NoSetting]
	options *board.Options[twinsOptions]
	slots   [2]*slot
}

// twinsPictures are the last in the gallery, which Picture Puzzle reaches last.
func twinsPictures() []picture.Builtin {
	gallery := picture.Gallery()
	return gallery[len(gallery)-2:]
}

func openTwins(env *activity.Env) activity.Activity {
	t := &twins{options: board.LoadOptions(env, twinsID, twinsOptions{Size: 4})}
	for i := range t.slots {
		t.slots[i] = openSlot(env, twinsID+"-image-"+strconv.Itoa(i+1), twinsPictures()[i])
	}
	t.open(env, len(t.slots), board.Config[slide.Board, slide.Move, board.NoSetting]{
		Name: twinsID,
		Deal: func(none board.NoSetting) (slide.Board, board.NoSetting) {
			return slide.Deal{Size: t.options.Value.Size, Rule: slide.Lines}.Shuffle(env.Rand), none
		},
		Parse: func(id string, none board.NoSetting) (slide.Board, board.NoSetting, error) {
			first, err := slide.ParseID(id, slide.Lines)
			return first, none, err
		},
		Category:   func(first slide.Board, _ board.NoSetting) board.Category { return sizeCategory(first.Size()) },
		Categories: sizeCategories,
		Changed:    t.changed,
		Won:        t.confetti.Start,
	})
	return t
}

// changed also makes the size follow a board that came from a game ID.
func (t *twins) changed() {
	t.puzzle.changed()
	t.options.Value.Size = t.Game().Board().Size()
	t.options.Save()
}

func (t *twins) Title() string { return twinsName + " – " + sizeName(t.Game().Board().Size()) }

func (t *twins) Commands() []activity.Command {
	return t.CommandsWith(
		activity.Command{
			Label: "Set Grid Size…", Menu: activity.PlayMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("G")),
			Icon: icons.ImageGridOn, Run: t.askForSize,
		},
		activity.Command{
			Label: "Load Images…", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl("O")),
			Icon: icons.ImagePhotoLibrary, Run: t.askForImages,
		},
		numbersCommand(t.options, &t.options.Value.Numbers),
		t.peekCommand(),
	)
}

// peekCommand shows the pictures in the trays, because two boards leave no room for them elsewhere.
func (t *twins) peekCommand() activity.Command {
	return activity.Command{
		Label: "Show Whole Pictures", Menu: activity.ViewMenu, Keys: activity.Keys(activity.Key("P")), Icon: icons.ImagePhoto,
		Mark: activity.Check(t.peeking), Disabled: t.Game().Won(), Run: t.switchPeek,
	}
}

func (t *twins) Layout(gtx kit.Context) kit.Dimensions {
	t.followInput(gtx)
	t.DealOnEnter(gtx)
	steps := board.Figure{Name: "Steps", Value: prose.Number(t.Game().Steps())}
	peek := t.peekCommand().Button()
	peek.Label = "Pictures"
	around := panel{
		figures: []board.Figure{t.MovesFigure(), steps, t.ParFigure(), t.BestFigure()},
		buttons: []kit.Button{peek},
	}
	return t.layout(gtx, around, t.options.Value.Numbers, t.slots[0].art, t.slots[1].art)
}

func (t *twins) Preview(gtx kit.Context) kit.Dimensions {
	return t.preview(gtx, t.slots[0].art, t.slots[1].art)
}

func (t *twins) askForSize() {
	askForSize(t.env, t.Game().Board().Size(), func(size int) {
		t.options.Value.Size = size
		t.NewGame()
	})
}

func (t *twins) askForImages() {
	t.showLoader("Load Images", "The tiles stay where they are. Leave a box empty to keep that picture.",
		[]string{"First picture", "Second picture"},
		func(field int, own ownPicture) { t.slots[field].fill(own) },
		kit.Action{Label: "Use Built-in", Emphasis: kit.Quiet, Run: func() {
			for _, s := range t.slots {
				s.empty()
			}
		}})
}
