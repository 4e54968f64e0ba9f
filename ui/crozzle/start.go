package crozzle

import (
	"cmp"
	"image"
	"path/filepath"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// startView leads to every crozzle.
type startView struct {
	// screen is read for what there is to open, and its opener and navigation do the opening.
	*screen

	list      kit.List
	clicks    kit.Clicks
	thumbnail gridview.View
	// arrived is set until the keyboard's focus has been put on the main button.
	arrived bool
	// featured is the contest on the main button, and underWay the grid in it, or nil.
	featured contests.Contest
	underWay *crozzle.Result
}

// playButton names the state of the main button, whose label changes.
const playButton = "play"

func (s *startView) enter() {
	s.arrived = true
	s.chooseFeatured()
}

// chooseFeatured features the contest last played or, after gold in that, the next.
func (s *startView) chooseFeatured() {
	s.featured, s.underWay = s.prefs.contest(), nil
	if next, found := s.records.Next(s.featured); found && s.records.Medal(s.featured) == contests.Gold {
		s.featured = next
	}
	if s.records.Standing(s.featured).Latest > 0 {
		if entry, err := s.records.Enter(s.featured); err == nil { // an error is shown when the contest is opened
			s.underWay = entry.Editor().Result()
		}
	}
}

func (s *startView) update(gtx kit.Context) {
	s.chooseFeatured() // the records may have been cleared
	if s.arrived && gtx.Enabled() && !s.env.Theme.Touch {
		s.arrived = false
		gtx.Execute(key.FocusCmd{Tag: s.clicks.For(playButton)})
	}
}

func (s *startView) layout(gtx kit.Context) {
	th := s.env.Theme
	gtx = kit.Enlarged(gtx)
	const narrowCard, contestCard, wideCard = 224, 230, 310
	sections := []layout.Widget{
		s.featuredCard(),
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
}

func (s *startView) section(heading string, cardWidth unit.Sp, cards []layout.Widget) layout.Widget {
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

func (s *startView) cardWidget(c card) layout.Widget {
	th := s.env.Theme
	text := kit.Column(0, kit.Fitted(th.Strong(c.title), 1), kit.Fitted(th.Caption(c.detail), 1))
	content := kit.Pad(kit.SpaceM, 10, kit.Spread(kit.SpaceM, c.picture, text, nil))
	control := kit.Control{Label: c.title, Fill: th.Surface, OnClick: c.open}
	return control.Widget(th, s.clicks.For(c.id+"/"+c.title), content)
}

const roundelRadius = kit.IconSize/2 + kit.SpaceS

// roundel is an icon on a disc.
func (s *startView) roundel(tone kit.Tone, icon kit.Icon) layout.Widget {
	disc := kit.Box{Fill: tone.Soft, Radius: roundelRadius}
	return disc.Around(kit.Pad(kit.SpaceS, kit.SpaceS, s.env.Theme.Icon(icon, kit.IconSize, tone.Ink)))
}

func (s *startView) ownCards() (cards []layout.Widget) {
	th := s.env.Theme
	add := func(id, title, detail string, tone kit.Tone, icon kit.Icon, open func()) {
		cards = append(cards, s.cardWidget(card{id, title, detail, s.roundel(tone, icon), open}))
	}
	add("new", "New Crozzle", "From words of your own", th.Accent, icons.ContentAdd, s.opener.newCrozzle)
	add("open", "Open a File", "Check, score and edit it", th.Accent, icons.FileFolderOpen, s.opener.chooseFile)
	add("crossword", crosswordLabel, "With clues, to print", th.Accent, icons.ActionPrint, s.showCrosswords)
	if doc := s.own.doc(); s.own.exists() {
		detail, tone := "Go back to it", th.Accent
		if doc.Unsaved() {
			detail, tone = "Unsaved. Go back to it", th.Warning
		}
		add("work", prose.Printable(doc.Name()), detail, tone, icons.EditorModeEdit, s.navigation.Pusher(toOwnCrozzle))
	}
	return cards
}

// featuredCard is the shortest way into a contest.
func (s *startView) featuredCard() layout.Widget {
	th, contest, note := s.env.Theme, s.featured, ""
	if last := s.prefs.contest(); contest != last {
		note = "You won gold in " + last.Title + ". Next comes"
	}
	open := s.navigation.Pusher(toContest(contest))
	play := kit.Button{Label: "Play", Icon: icons.AVPlayArrow, Emphasis: kit.Primary, OnClick: open}
	picture, detail := contestEmblems[contest.ID].widget(th, 32), contest.Blurb
	if standing := s.records.Standing(contest); s.underWay != nil {
		play.Label, picture = "Continue", s.layoutGridUnderWay
		if standing.Best > 0 {
			detail = "Your best is " + prose.Number(standing.Best) + ". " + editor.NextGoal(contest, standing.Best)
		}
	}
	button := func(gtx kit.Context) kit.Dimensions { return play.Layout(gtx, th, s.clicks.For(playButton)) }
	text := kit.Column(kit.SpaceXS, kit.If(note != "", th.Caption(note).Layout),
		th.Title(contest.Title).Layout, th.Body(detail).Layout, kit.Pad(0, kit.SpaceXS, kit.Row(0, button)))
	content := func(gtx kit.Context) kit.Dimensions {
		return kit.Spread(kit.SpaceL, nil, text, kit.If(gtx.Constraints.Max.X > gtx.Sp(480), picture))(gtx)
	}
	return kit.Box{Fill: th.Accent.Soft, Radius: kit.RadiusPanel}.Around(kit.Pad(kit.SpaceL, kit.SpaceM, content))
}

func (s *startView) layoutGridUnderWay(gtx kit.Context) kit.Dimensions {
	th, height := s.env.Theme, gtx.Dp(168)
	gtx.Constraints = layout.Exact(image.Pt(height*s.featured.Columns/s.featured.Rows, height))
	return s.thumbnail.Thumbnail(gtx, th, gridview.Picture{Result: s.underWay, Look: gridview.Themed(th)})
}

func (s *startView) contestCards() (cards []layout.Widget) {
	th := s.env.Theme
	for _, contest := range contests.All() {
		standing, medal := s.records.Standing(contest), s.records.Medal(contest)
		c := card{
			id: "contest", title: contest.Title, open: s.navigation.Pusher(toContest(contest)),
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

func (s *startView) fileCard(id, title, detail string, icon kit.Icon, open func()) layout.Widget {
	th := s.env.Theme
	return s.cardWidget(card{id, title, detail, s.roundel(kit.Tone{Ink: th.Muted, Soft: th.Sunken}, icon), open})
}

func (s *startView) recentCards() (cards []layout.Widget) {
	for _, path := range s.prefs.Recent {
		name, folder := prose.Printable(filepath.Base(path)), prose.Printable(filepath.Dir(path))
		cards = append(cards, s.fileCard(path, name, folder, icons.ActionHistory, func() { s.opener.openFile(path) }))
	}
	return cards
}

func (s *startView) sampleCards() (cards []layout.Widget) {
	for _, sample := range samples.All {
		open := func() { s.opener.openSample(sample) }
		cards = append(cards, s.fileCard("sample", sample.Title, sample.Description, icons.ActionDescription, open))
	}
	return cards
}
