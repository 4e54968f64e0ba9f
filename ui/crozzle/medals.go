package crozzle

import (
	"fmt"
	"image"
	"image/color"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/contests"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

var medalColours = [...]color.NRGBA{contests.Bronze: kit.RGB(0xD98C4E), contests.Silver: kit.RGB(0xBCC3CF), contests.Gold: kit.RGB(0xF5C133)}

// medalDisc is a medal with a star or, if it is not won, its bare rim.
func medalDisc(th *kit.Theme, medal contests.Medal, won bool, side unit.Dp) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		r, metal := image.Rect(0, 0, gtx.Dp(side), gtx.Dp(side)), medalColours[medal]
		rim, face := metal, th.Surface
		if won {
			rim, face = kit.Mix(metal, kit.RGB(0x3A2200), 0.22), metal
		}
		kit.FillRounded(gtx, r, r.Dx(), rim)
		kit.FillRounded(gtx, r.Inset(max(gtx.Dp(2), r.Dx()/14)), r.Dx(), face)
		if won {
			kit.Record(gtx, th.Icon(icons.ToggleStar, side*0.66, kit.RGB(0xFFFFFF))).DrawCentred(gtx, r)
		}
		return kit.Dimensions{Size: r.Max}
	}
}

// medalTrack is the way to a contest's target, with the medals along it.
func (b *bench) medalTrack(score int, labelled bool) layout.Widget {
	th, entry := b.th, b.doc.entry
	return func(gtx kit.Context) kit.Dimensions {
		const disc = 18
		track := image.Rect(0, 0, gtx.Constraints.Max.X, gtx.Dp(disc))
		area := clip.Rect(track).Push(gtx.Ops)
		semantic.LabelOp(fmt.Sprintf("%d of a target of %d", score, entry.Target)).Add(gtx.Ops)
		area.Pop()
		measure(gtx, track, th.ProgressBar(float32(score)/float32(entry.Target))).DrawCentred(gtx, track)
		size, earned := track.Max, entry.Medal(b.screen.standings[entry.ID].Best)
		for _, medal := range contests.Medals {
			x := track.Dx() * entry.ScoreFor(medal) / entry.Target
			kit.Record(gtx, medalDisc(th, medal, earned >= medal, disc)).Draw(gtx, image.Pt(x-track.Dy()/2, 0))
			if labelled {
				label := kit.Record(kit.Loose(gtx), th.Caption(fmt.Sprintf("%v %d", medal, entry.ScoreFor(medal))).Layout)
				label.Draw(gtx, image.Pt(x-label.Size.X/2, track.Dy()))
				size.Y = track.Dy() + label.Size.Y
			}
		}
		return kit.Dimensions{Size: size}
	}
}

// goal is the next medal's score, in a few words.
func (b *bench) goal() string {
	entry := b.doc.entry
	if entry.helped {
		return "Had help"
	}
	for _, medal := range contests.Medals {
		if needed := entry.ScoreFor(medal); b.screen.standings[entry.ID].Best < needed {
			return fmt.Sprintf("%v at %d", medal, needed)
		}
	}
	return "Target " + prose.Number(entry.Target)
}

func (b *bench) handIn() {
	th, entry, score := b.th, b.doc.entry, b.result.Score.Total()
	if !b.result.Valid() {
		b.release()
		b.deselect()
		b.nextFault()
		b.env.Toast("Only a valid grid can be handed in.")
		return
	}
	medal, best := entry.Medal(score), "–"
	if points := b.screen.standings[entry.ID].Best; points > 0 {
		best = prose.Number(points)
	}
	title, remark := "No medal yet", nextGoal(entry.Contest, score)
	switch {
	case entry.helped:
		medal, title, remark = contests.NoMedal, "Finished with help", "A grid that has had help sets no personal best and wins no medal."
	case medal != contests.NoMedal:
		title = medal.String() + " medal"
	}
	var confetti kit.Confetti
	if medal != contests.NoMedal {
		confetti.Start()
	}
	summary := func(gtx kit.Context) kit.Dimensions {
		return kit.Column(kit.SpaceM,
			kit.If(medal != contests.NoMedal, kit.Wide(kit.Centred(medalDisc(th, medal, true, 72)))),
			kit.Wide(th.Title(title).Centred().Layout),
			kit.Wide(kit.Flow(kit.SpaceXL, layout.Middle,
				th.Stat("Score", prose.Number(score)), th.Stat("Best", best), th.Stat("Target", prose.Number(entry.Target)))),
			kit.Wide(th.Body(remark).Centred().Layout),
			kit.If(!entry.helped, kit.Wide(th.Caption("Once you have seen the computer's grid, this one can win nothing more.").Centred().Layout)),
		)(gtx)
	}
	b.env.Show(&kit.Dialog{
		Width: 480,
		Body: func(gtx kit.Context) kit.Dimensions {
			text := kit.Record(gtx, summary)
			gtx.Constraints = layout.Exact(text.Size)
			confetti.Layout(gtx, th)
			return text.Layout(gtx)
		},
		Actions: []kit.Action{
			{Label: "Computer's Grid", Run: b.showComputersGrid},
			{Label: "More Contests", Run: b.screen.showStart},
			{Label: "Keep Playing", Emphasis: kit.Primary},
		},
	})
}

func (b *bench) showComputersGrid() {
	result, err := b.doc.entry.Best()
	if err != nil {
		b.env.Alert("The computer's grid can't be shown", prose.Sentence(err))
		return
	}
	b.markHelped()
	var view gridview.View
	grid := func(gtx kit.Context) kit.Dimensions {
		picture := gridview.Picture{Result: result, Look: gridview.Themed(b.th)}
		gtx.Constraints = layout.Exact(image.Pt(gtx.Constraints.Max.X, min(picture.HeightFor(gtx, gtx.Constraints.Max.X), gtx.Dp(440))))
		return view.Thumbnail(gtx, b.th, picture)
	}
	facts := fmt.Sprintf("%s, from %s and %s.",
		prose.Count(result.Score.Total(), "point"), prose.Count(result.Score.Words, "word"), prose.Count(result.Score.Crossings, "crossing"))
	b.env.Show(&kit.Dialog{
		Title: "Computer's Grid", Width: 680, Body: kit.Column(kit.SpaceS, b.env.Paragraph(facts), grid),
		Actions: []kit.Action{kit.CloseAction()},
	})
}

// standingText is a personal best with its medal, or "" if there is none.
func (s *screen) standingText(contest contests.Contest) string {
	best := s.standings[contest.ID].Best
	switch medal := contest.Medal(best); {
	case medal != contests.NoMedal:
		return medal.String() + ", " + outOf(best, contest)
	case best > 0:
		return "Best " + outOf(best, contest)
	default:
		return ""
	}
}

func (s *screen) showBestScores() {
	th := s.env.Theme
	var rows []layout.Widget
	for _, contest := range contests.All() {
		if text := s.standingText(contest); text != "" {
			medal := contest.Medal(s.standings[contest.ID].Best)
			disc := kit.If(medal != contests.NoMedal, medalDisc(th, medal, true, kit.IconSize))
			rows = append(rows, th.Divider, th.Labelled(contest.Title, kit.Row(kit.SpaceS, disc, th.Strong(text).Layout)))
		}
	}
	if rows == nil {
		s.env.ShowNoScores("Build a valid grid in a contest, without help, to set the first.")
		return
	}
	s.env.ShowBestScores(kit.Column(kit.SpaceS, rows...), s.clearBests)
}
