package crozzle

import (
	"cmp"
	"image"
	"path/filepath"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// startPage leads to every crozzle.
type startPage struct {
	env     *activity.Env
	prefs   *preferences
	records *contests.Records
	own     *workspace
	opener  *opener

	list      kit.List
	clicks    kit.Clicks
	thumbnail gridview.View
	// arrived is set until the keyboard's focus has been put on the main button.
	arrived bool
}

// playButton names the state of the main button, whose label changes.
const playButton = "play"

func (s *startPage) layout(gtx kit.Context) {
	th := s.env.Theme
	gtx = kit.Enlarged(gtx)
	const narrowCard, contestCard, wideCard = 224, 230, 310
	sections := []layout.Widget{
		s.featured(),
		s.section("Your own", narrowCard, s.ownCards()),
		s.section("Contests", contestCard, s.contestCards()),
	}
	if len(s.prefs.Recent) > 0 {
		sections = append(sections, s.section("Recent files", narrowCard, s.recentCards()))
	}
	sections = append(sections, s.section("Samples", wideCard, s.sampleCards()))
	s.list.Layout(gtx, th, len(sections), func(gtx kit.Context, i int) kit.Dimensions {
		return kit.Pad(kit.SpaceL, kit.SpaceM, kit.Narrow(1100, sections[i]))(gtx)
	})
	s.list.ScrollOnKeys(gtx)
	if s.arrived && gtx.Enabled() && !th.Touch {
		s.arrived = false
		gtx.Execute(key.FocusCmd{Tag: s.clicks.For(playButton)})
	}
}

func (s *startPage) section(heading string, cardWidth unit.Sp, cards []layout.Widget) layout.Widget {
	return kit.Column(kit.SpaceS, s.env.Theme.Heading(heading).Layout, func(gtx kit.Context) kit.Dimensions {
		return kit.Tiles(kit.SpaceS, gtx.Metric.SpToDp(cardWidth), cards...)(gtx)
	})
}

// card is a way into a crozzle.
type card struct {
	// id tells it from another card with the same title.
	id, title, detail string
	picture           layout.Widget
	open              func()
}

func (s *startPage) cardWidget(c card) layout.Widget {
	th := s.env.Theme
	text := kit.Column(0, kit.Fitted(th.Strong(c.title), 1), kit.Fitted(th.Caption(c.detail), 1))
	content := kit.Pad(kit.SpaceM, 10, kit.Spread(kit.SpaceM, c.picture, text, nil))
	return func(gtx kit.Context) kit.Dimensions {
		control := kit.Control{Label: c.title, Fill: th.Surface, OnClick: c.open}
		return control.Layout(gtx, th, s.clicks.For(c.id+"/"+c.title), content)
	}
}

const roundelRadius = kit.IconSize/2 + kit.SpaceS

// roundel is an icon on a disc.
func (s *startPage) roundel(tone kit.Tone, icon kit.Icon) layout.Widget {
	return kit.Box{
		Fill:   tone.Soft,
		Radius: roundelRadius,
	}.Around(
		kit.Pad(kit.SpaceS, kit.SpaceS, s.env.Theme.Icon(icon, kit.IconSize, tone.Ink)),
	)
}

func (s *startPage) ownCards() []layout.Widget {
	th := s.env.Theme
	cards := []layout.Widget{
		s.cardWidget(
			card{
				"sheet",
				worksheetLabel,
				"A crossword to print",
				s.roundel(th.Accent, icons.ActionPrint),
				s.opener.showCrosswords,
			},
		),
		s.cardWidget(
			card{
				"new",
				"New Crozzle",
				"From words of your own",
				s.roundel(th.Accent, icons.ContentAdd),
				s.opener.newCrozzle,
			},
		),
		s.cardWidget(
			card{
				"open",
				"Open a File",
				"Check, score and edit it",
				s.roundel(th.Accent, icons.FileFolderOpen),
				s.opener.chooseFile,
			},
		),
	}
	if s.own.session != nil {
		doc := s.own.session.Document()
		resume := card{
			"work",
			prose.Printable(doc.Name()),
			"Go back to it",
			s.roundel(th.Accent, icons.EditorModeEdit),
			s.prefs.showWork,
		}
		if doc.Unsaved() {
			resume.detail, resume.picture = "Unsaved. Go back to it", s.roundel(th.Warning, icons.EditorModeEdit)
		}
		cards = append(cards, s.cardWidget(resume))
	}
	return cards
}

// featured is the shortest way into a contest: the last one played or, after gold in that, the next.
func (s *startPage) featured() layout.Widget {
	th, contest, note := s.env.Theme, s.prefs.contest(), ""
	if next, found := s.records.Next(contest); found && s.records.Medal(contest) == contests.Gold {
		contest, note = next, "You won gold in "+contest.Title+". Next comes"
	}
	play := kit.Button{
		Label:    "Play",
		Icon:     icons.AVPlayArrow,
		Emphasis: kit.Primary,
		OnClick:  func() { s.prefs.showContest(contest) },
	}
	picture, detail := contestEmblems[contest.ID].widget(th, 32), contest.Blurb
	if standing := s.records.Standing(contest); standing.Latest > 0 {
		play.Label, picture = "Continue", s.gridUnderWay(contest)
		if standing.Best > 0 {
			detail = "Your best is " + prose.Number(standing.Best) + ". " + editor.NextGoal(contest, standing.Best)
		}
	}
	button := func(gtx kit.Context) kit.Dimensions { return play.Layout(gtx, th, s.clicks.For(playButton)) }
	text := kit.Column(kit.SpaceXS, kit.If(note != "", th.Caption(note).Layout),
		th.Title(contest.Title).Layout, th.Body(detail).Layout, kit.Pad(0, kit.SpaceXS, kit.Row(0, button)))
	return kit.Box{
		Fill:   th.Accent.Soft,
		Radius: kit.RadiusPanel,
	}.Around(
		kit.Pad(kit.SpaceL, kit.SpaceM, func(gtx kit.Context) kit.Dimensions {
			return kit.Spread(kit.SpaceL, nil, text, kit.If(gtx.Constraints.Max.X > gtx.Sp(480), picture))(gtx)
		}),
	)
}

// gridUnderWay draws the player's grid in a contest.
func (s *startPage) gridUnderWay(contest contests.Contest) layout.Widget {
	entry, err := s.records.Enter(contest, sessionHost(s.env))
	if err != nil { // the error is shown when the contest is opened
		return nil
	}
	return func(gtx kit.Context) kit.Dimensions {
		height := gtx.Dp(168)
		gtx.Constraints = layout.Exact(image.Pt(height*contest.Columns/contest.Rows, height))
		picture := gridview.Picture{Result: entry.Session.Document().Result(), Look: gridview.Themed(s.env.Theme)}
		return s.thumbnail.Thumbnail(gtx, s.env.Theme, picture)
	}
}

func (s *startPage) contestCards() (cards []layout.Widget) {
	th := s.env.Theme
	for _, contest := range contests.All() {
		standing, medal := s.records.Standing(contest), s.records.Medal(contest)
		c := card{
			id: "contest", title: contest.Title, open: func() { s.prefs.showContest(contest) },
			detail:  editor.SizeText(contest.Rows, contest.Columns) + " · target " + prose.Number(contest.Target),
			picture: withMedal(th, contestEmblems[contest.ID].widget(th, 16), medal),
		}
		c.detail = cmp.Or(standingText(s.records, contest), c.detail)
		if medal == contests.NoMedal && standing.Latest > 0 {
			c.detail = "Under way, " + outOf(standing.Latest, contest)
		}
		cards = append(cards, s.cardWidget(c))
	}
	return cards
}

// withMedal pins a medal, if there is one, to the corner of a picture.
func withMedal(th *kit.Theme, picture layout.Widget, medal contests.Medal) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		dims := picture(gtx)
		if medal != contests.NoMedal {
			disc := kit.Record(gtx, editor.MedalDisc(th, medal, true, 24))
			disc.Draw(gtx, dims.Size.Sub(disc.Size.Mul(2).Div(3)))
		}
		return dims
	}
}

func (s *startPage) recentCards() (cards []layout.Widget) {
	th := s.env.Theme
	for _, path := range s.prefs.Recent {
		cards = append(cards, s.cardWidget(card{
			path,
			prose.Printable(filepath.Base(path)),
			prose.Printable(filepath.Dir(path)),
			s.roundel(
				kit.Tone{Ink: th.Muted, Soft: th.Sunken},
				icons.ActionHistory,
			),
			func() { s.opener.openFile(path) },
		}))
	}
	return cards
}

func (s *startPage) sampleCards() (cards []layout.Widget) {
	th := s.env.Theme
	for _, sample := range samples.All {
		cards = append(cards, s.cardWidget(card{
			"sample",
			sample.Title,
			sample.Description,
			s.roundel(
				kit.Tone{Ink: th.Muted, Soft: th.Sunken},
				icons.ActionDescription,
			),
			func() { s.opener.openSample(sample) },
		}))
	}
	return cards
}
