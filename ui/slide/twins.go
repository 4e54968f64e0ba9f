package slide

import (
	"slices"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model"
	"puzzlebox/model/picture"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

const (
	twinsID   = "twins"
	twinsName = "Twins"
)

func twinsGame(libraryOf func(*activity.Env) *library) activity.Game {
	return activity.Game{
		ID: twinsID, Name: twinsName, Tint: kit.RGB(0x14B8A6), Icon: icons.ImageFilterNone,
		Blurb: "Two pictures, one puzzle: a move on either moves both.",
		Help: board.Help(
			activity.Topic{
				Heading: "Moving tiles",
				Text: "A tile pushes those between it and the gap. That is one move to undo, and counts a step for " +
					"each tile. Swipes and the arrow keys work too. The gap ends at the bottom right. " +
					"Choose a small picture to see what you are aiming for.",
			},
			activity.Topic{
				Heading: "Make it your own",
				Text: "Sizes go from 2×2 to 10×10. Gallery has more pictures, and Load Images takes yours from the " +
					"web or from files.",
			},
		),
		New: func(env *activity.Env) activity.Activity { return openTwins(libraryOf(env)) },
	}
}

type twinsOptions struct {
	Size    int  `json:"size"`
	Numbers bool `json:"numbers"`
	// Pictures are keys in the gallery. A board whose picture is not there has its built-in one.
	Pictures [2]string `json:"pictures"`
}

type twins struct {
	puzzle[model.NoSetting]
	options *board.Options[twinsOptions]
	// dailyPictures are those of a daily puzzle, which has its own.
	dailyPictures []picture.Picture
}

// twinsPictures are the last two of those that Picture Puzzle goes round, so that the games begin unalike.
func twinsPictures() []picture.Picture {
	rotation := picture.Rotation()
	return rotation[len(rotation)-2:]
}

func openTwins(lib *library) *twins {
	defaults := twinsOptions{Size: 4, Pictures: [2]string{picture.FormerFirstTwin, picture.FormerSecondTwin}}
	t := &twins{options: board.LoadOptions(lib.env, twinsID, defaults)}
	t.open(lib, 2, board.Config[slide.Board, slide.Move, model.NoSetting]{
		Name: twinsID, Ranking: slide.TwinsRanking(),
		Deal: func(slide.TwinsRound) slide.TwinsRound { return slide.DealTwins(lib.env.Rand, t.options.Value.Size) },
		Parse: func(id string, none model.NoSetting) (slide.Board, model.NoSetting, error) {
			first, err := slide.ParseID(id, slide.Lines)
			return first, none, err
		},
	})
	return t
}

// Daily implements [activity.DailyMaker].
func (t *twins) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	daily := &twins{options: t.options}
	for _, key := range slide.TwinsPicturesOfDay(puzzle.Day) {
		daily.dailyPictures = append(daily.dailyPictures, t.lib.gallery.Get(key))
	}
	daily.open(t.lib, 2, board.Config[slide.Board, slide.Move, model.NoSetting]{
		Daily: puzzle, Ranking: slide.TwinsRanking(),
		Deal: func(slide.TwinsRound) slide.TwinsRound { return slide.TwinsOfDay(puzzle.Rand(), puzzle.Day) },
	})
	return daily
}

func (t *twins) pictures() []picture.Picture {
	if t.IsDaily() {
		return t.dailyPictures
	}
	pictures := twinsPictures()
	for i, key := range t.options.Value.Pictures {
		if chosen, ok := t.lib.gallery.Find(key); ok {
			pictures[i] = chosen
		}
	}
	return pictures
}

func (t *twins) setPicture(side int, p picture.Picture) {
	t.options.Value.Pictures[side] = p.Key
	t.options.Save()
}

func (t *twins) Title() string { return twinsName + " – " + slide.SizeName(t.size()) }

func (t *twins) Commands() []activity.Command {
	return t.CommandsWith(
		t.setSizeCommand(), galleryCommand(t.showGallery),
		activity.Command{
			Label: "Load Images…", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl("O")),
			Icon: icons.FileFolderOpen, Run: t.askForImages,
		},
		numbersCommand(t.options, &t.options.Value.Numbers),
		activity.Command{
			Label:    "Show Whole Pictures",
			Menu:     activity.ViewMenu,
			Keys:     activity.Keys(activity.Key("P")),
			Icon:     icons.ImagePhoto,
			Mark:     activity.Check(t.peeking()),
			Disabled: t.Game().Won(),
			Run:      t.switchPeek,
		},
	)
}

func (t *twins) deal(size int) { t.Begin(slide.DealTwins(t.env.Rand, size)) }

func (t *twins) setSizeCommand() activity.Command {
	return t.sizeCommand(slide.MinSize, slide.MaxSize, t.deal)
}

// Update implements [activity.Activity].
func (t *twins) Update(gtx kit.Context) []activity.Event {
	events := t.puzzle.Update(gtx)
	if !t.IsDaily() {
		t.options.Value.Size = t.size() // which a game ID, or Resume Last Game, may have changed
		t.options.Save()
	}
	return events
}

// Layout implements [activity.Activity].
func (t *twins) Layout(gtx kit.Context) kit.Dimensions {
	panel, pictures := t.Panel(t.sizeButton(t.setSizeCommand()), galleryCommand(t.showGallery).Button()), t.pictures()
	t.addGoals(&panel, pictures...)
	return t.draw(gtx, panel, t.options.Value.Numbers, pictures...)
}

func (t *twins) Preview(gtx kit.Context) kit.Dimensions { return t.preview(gtx, t.pictures()...) }

// Intro implements [activity.Introducer].
func (t *twins) Intro() activity.Intro {
	both := lastMoveScene(slide.Lines, slide.Move{Direction: slide.Left, Tiles: 2}, numberNone)
	return activity.Intro{
		Picture: t.introPicture(icons.ContentLink, [2]scene{both, both}, twinsPictures()...),
		Text: "Choose any tile in the gap's row or column to slide it. Both boards move together, so use " +
			"whichever is easier to read. Make the pictures whole.",
		StartEasy: func() { t.deal(easySize) },
	}
}

var sideNames = []string{"First picture", "Second picture"}

func (t *twins) askForImages() {
	useBuiltins := kit.Action{Label: "Use Built-in", Emphasis: kit.Quiet, Run: func() {
		for side, builtin := range twinsPictures() {
			t.setPicture(side, builtin)
		}
	}}
	const advice = "The tiles stay where they are. Leave a box empty to keep that picture. " +
		"New pictures join the gallery, where you can crop them."
	showLoader(t.lib, "Load Images", advice, sideNames, func(sides []int, imports []picture.Import) error {
		added, err := t.lib.gallery.Add(imports...)
		for i, p := range added {
			t.setPicture(sides[i], p)
		}
		return err
	}, useBuiltins)
}

// showGallery gives each choice to the two boards in turn, so that two clicks change both.
func (t *twins) showGallery() {
	th, side, clicks := t.env.Theme, 0, new(kit.Clicks)
	showGallery(t.lib, galleryUse{
		header: func(gtx kit.Context) kit.Dimensions {
			choice := kit.Choice{Options: sideNames, Chosen: side, OnChange: func(chosen int) { side = chosen }}
			return choice.Widget(th, clicks)(gtx)
		},
		inUse: func(p picture.Picture) bool { return slices.Contains(t.pictures(), p) },
		note: func(p picture.Picture) layout.Widget {
			switch pictures := t.pictures(); {
			case pictures[0] == p && pictures[1] == p:
				return th.Caption("Both boards").In(th.Accent.Ink).Layout
			case slices.Contains(pictures, p):
				return th.Caption(sideNames[slices.Index(pictures, p)]).In(th.Accent.Ink).Lines(1).Layout
			}
			return nil
		},
		choose: func(p picture.Picture) {
			t.setPicture(side, p)
			side = 1 - side
		},
		staysOpen: true,
	})
}
