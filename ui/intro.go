package ui

import (
	"image"
	"slices"

	"gioui.org/layout"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// introduce shows the first card of the game on the screen, unless the player has seen it or has played the game.
func (s *Shell) introduce() {
	g := s.game(s.current.ID) // the ordinary screen, even during a daily puzzle
	introducer, ok := g.activity.(activity.Introducer)
	if !ok || s.skipIntros || slices.Contains(s.settings.Introduced, g.ID) {
		return
	}
	s.settings.Introduced = append(slices.Clip(s.settings.Introduced), g.ID)
	s.saveSettings()
	if s.hasPlayed(g) {
		return
	}
	intro := introducer.Intro()
	card := &kit.Dialog{Title: helpTitle(g), Body: introCard(s.env.Theme, intro), Transient: true}
	if intro.StartEasy != nil && s.current == g {
		card.Actions = append(card.Actions, kit.Action{Label: "Start Easy", Run: intro.StartEasy})
	}
	card.Actions = append(card.Actions, kit.Action{Label: "Play", Emphasis: kit.Primary})
	s.env.Show(card)
}

// hasPlayed recognises those who played with a version that had no first card.
func (s *Shell) hasPlayed(g *game) bool {
	for day := range s.env.Dailies.Log {
		if s.env.Dailies.Solved(g.ID, day) {
			return true
		}
	}
	summary := g.activity.Summary()
	return summary.UnderWay || summary.Best != "" || s.current.activity.Summary().UnderWay
}

// closeIntro takes the first card away, if it is showing.
func (s *Shell) closeIntro() {
	if dialog := s.env.Dialog(); dialog != nil && dialog.Transient {
		dialog.Close()
	}
}

// introCard has the picture over the text. The picture is lower in a low window, so that the text stays in view.
func introCard(th *kit.Theme, intro activity.Intro) layout.Widget {
	picture := func(gtx kit.Context) kit.Dimensions {
		width := gtx.Constraints.Max.X
		size := image.Pt(width, min(width/2, kit.WindowSize(gtx).Y*3/10))
		kit.Place(gtx, kit.Centre(image.Pt(2*size.Y, size.Y), image.Rectangle{Max: size}), intro.Picture)
		return kit.Dimensions{Size: size}
	}
	text := th.Body(intro.Text)
	text.Size++
	return kit.Column(kit.SpaceM, picture, text.Layout)
}
