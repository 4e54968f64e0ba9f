package crozzle

import (
	"cmp"
	"image"
	"path/filepath"
	"strings"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// startPage is the state of the page that leads to every crozzle.
type startPage struct {
	list   kit.List
	clicks kit.Clicks
	emblem preview
	// arrived is set until the keyboard's focus has been put on the main button.
	arrived bool
}

// playButton names the state of the main button, whose label changes.
const playButton = "play"

func (s *screen) layoutStart(gtx kit.Context) {
	th := s.env.Theme
	const narrowCard, wideCard = 224, 310
	sections := []layout.Widget{s.featured(), s.section("Your own", narrowCard, s.ownCards()), s.section("Contests", narrowCard, s.contestCards())}
	if len(s.prefs.Recent) > 0 {
		sections = append(sections, s.section("Recent files", narrowCard, s.recentCards()))
	}
	sections = append(sections, s.section("Samples", wideCard, s.sampleCards()))
	s.start.list.Layout(gtx, th, len(sections), func(gtx kit.Context, i int) kit.Dimensions {
		return kit.Pad(kit.SpaceL, kit.SpaceM, kit.Narrow(1100, sections[i]))(gtx)
	})
	s.start.list.ScrollOnKeys(gtx)
	if s.start.arrived && gtx.Enabled() && !th.Touch {
		s.start.arrived = false
		gtx.Execute(key.FocusCmd{Tag: s.start.clicks.For(playButton)})
	}
}

func (s *screen) section(heading string, cardWidth unit.Sp, cards []layout.Widget) layout.Widget {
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

func (s *screen) cardWidget(c card) layout.Widget {
	th := s.env.Theme
	text := kit.Column(0, fitted(th.Strong(c.title), 1), fitted(th.Caption(c.detail), 1))
	content := kit.Pad(kit.SpaceM, 10, kit.Spread(kit.SpaceM, c.picture, text, nil))
	return func(gtx kit.Context) kit.Dimensions {
		control := kit.Control{Label: c.title, Fill: th.Surface, OnClick: c.open}
		return control.Layout(gtx, th, s.start.clicks.For(c.id+"/"+c.title), content)
	}
}

const roundelRadius = kit.IconSize/2 + kit.SpaceS

// roundel is an icon on a disc.
func (s *screen) roundel(tone kit.Tone, icon kit.Icon) layout.Widget {
	return kit.Box{Fill: tone.Soft, Radius: roundelRadius}.Around(kit.Pad(kit.SpaceS, kit.SpaceS, s.env.Theme.Icon(icon, kit.IconSize, tone.Ink)))
}

func (s *screen) ownCards() []layout.Widget {
	th := s.env.Theme
	cards := []layout.Widget{
		s.cardWidget(card{"new", "New Crozzle", "From words of your own", s.roundel(th.Accent, icons.ContentAdd), s.newCrozzle}),
		s.cardWidget(card{"open", "Open a File", "Check, score and edit it", s.roundel(th.Accent, icons.FileFolderOpen), s.chooseFile}),
	}
	if s.work != nil {
		resume := card{"work", s.work.title(), "Go back to it", s.roundel(th.Accent, icons.EditorModeEdit), s.resumeWork}
		if s.work.unsaved() {
			resume.detail, resume.picture = "Unsaved. Go back to it", s.roundel(th.Warning, icons.EditorModeEdit)
		}
		cards = append(cards, s.cardWidget(resume))
	}
	return cards
}

// featured is the shortest way into a contest.
func (s *screen) featured() layout.Widget {
	th, contest := s.env.Theme, s.nextContest()
	play := kit.Button{Label: "Play", Icon: icons.AVPlayArrow, Emphasis: kit.Primary, OnClick: func() { s.play(contest) }}
	if s.standings[contest.ID].Latest > 0 {
		play.Label = "Continue"
	}
	button := func(gtx kit.Context) kit.Dimensions { return play.Layout(gtx, th, s.start.clicks.For(playButton)) }
	text := kit.Column(kit.SpaceXS, th.Title(contest.Title).Layout, th.Body(contest.Blurb).Layout, kit.Pad(0, kit.SpaceXS, kit.Row(0, button)))
	return kit.Box{Fill: th.Accent.Soft, Radius: kit.RadiusPanel}.Around(kit.Pad(kit.SpaceL, kit.SpaceM, func(gtx kit.Context) kit.Dimensions {
		picture := func(gtx kit.Context) kit.Dimensions {
			gtx.Constraints = layout.Exact(image.Pt(gtx.Dp(168), gtx.Dp(120)))
			return s.start.emblem.layout(gtx, th, emblem)
		}
		return kit.Spread(kit.SpaceL, nil, text, kit.If(gtx.Constraints.Max.X > gtx.Sp(480), picture))(gtx)
	}))
}

func (s *screen) contestCards() (cards []layout.Widget) {
	th := s.env.Theme
	for _, contest := range contests.All() {
		standing := s.standings[contest.ID]
		c := card{
			id: "contest", title: contest.Title, open: func() { s.play(contest) },
			detail: cmp.Or(s.standingText(contest), sizeText(contest.Rows, contest.Columns)+" · target "+prose.Number(contest.Target)),
		}
		switch medal := contest.Medal(standing.Best); {
		case medal != contests.NoMedal:
			c.picture = medalDisc(th, medal, true, 2*roundelRadius)
		case standing.Latest > 0:
			c.picture, c.detail = s.roundel(th.Accent, icons.AVPlayArrow), "Under way, "+outOf(standing.Latest, contest)
		default:
			c.picture = func(gtx kit.Context) kit.Dimensions {
				return gridview.Tile(gtx, th, strings.ToUpper(contest.ID[:1]), 2*roundelRadius)
			}
		}
		cards = append(cards, s.cardWidget(c))
	}
	return cards
}

func (s *screen) recentCards() (cards []layout.Widget) {
	th := s.env.Theme
	for _, path := range s.prefs.Recent {
		cards = append(cards, s.cardWidget(card{
			path, prose.Printable(filepath.Base(path)), prose.Printable(filepath.Dir(path)),
			s.roundel(kit.Tone{Ink: th.Muted, Soft: th.Sunken}, icons.ActionHistory), func() { s.OpenFile(path) },
		}))
	}
	return cards
}

func (s *screen) sampleCards() (cards []layout.Widget) {
	th := s.env.Theme
	for _, sample := range samples.All {
		cards = append(cards, s.cardWidget(card{
			"sample", sample.Title, sample.Description,
			s.roundel(kit.Tone{Ink: th.Muted, Soft: th.Sunken}, icons.ActionDescription), func() { s.openSample(sample) },
		}))
	}
	return cards
}
