package editor

import (
	"fmt"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// header names the crozzle, and gives the verdict and score of the grid on show.
type header struct {
	th      *kit.Theme
	clicks  *kit.Clicks
	content Content
	shown   *crozzle.Result
	leave   activity.Command
	// won is the medal that the grid on show has just won, if any.
	won contests.Medal
}

func (h header) layout(gtx kit.Context) kit.Dimensions {
	th, width := h.th, gtx.Constraints.Max.X
	roomy, hasFacts, cramped := width >= gtx.Sp(540), width >= gtx.Sp(330), width < gtx.Sp(260)
	title := th.Strong(prose.Printable(h.content.Name()))
	if roomy {
		title = th.Heading(title.Content)
	}
	facts := kit.Row(kit.SpaceS, th.Badge(h.verdict()), kit.If(hasFacts, th.Caption(h.facts(roomy)).Lines(1).Layout))
	name := kit.Column(2, kit.Fitted(title, 1), kit.If(!cramped, facts))

	words := th.Stat("Words", prose.Number(h.shown.Score.Words))
	figures := []layout.Widget{kit.If(roomy && h.shown.FilesValid(), words), h.score()}
	var track layout.Widget
	if h.content.Entry != nil {
		// A daily puzzle has no button to leave by, so its target fits where the facts don't.
		hasTarget := roomy || h.content.Entry.IsDaily() && !hasFacts && width >= gtx.Sp(200)
		figures = append(figures, kit.If(hasTarget, th.Stat("Target", prose.Number(h.content.Entry.Target))))
		track = kit.Pad(kit.SpaceS, 0, medalTrack(th, h.content.Entry, h.shown.Score.Total(), roomy))
	}
	leave, gap, between := h.leave.Button(), kit.SpaceM, kit.SpaceXL
	leave.TipRight = true
	if !roomy {
		leave.IconOnly, leave.Emphasis, gap, between = true, kit.Quiet, 0, kit.SpaceM
	}
	if h.leave.Run == nil {
		name = kit.Pad(kit.SpaceS, 0, name)
	}
	back := kit.If(h.leave.Run != nil, leave.Widget(th, h.clicks))
	top := kit.Spread(gap, back, name, kit.Pad(kit.SpaceS, 0, kit.Row(between, figures...)))
	return kit.Pad(0, 3, kit.Column(2, top, track))(gtx)
}

func (h header) verdict() (kit.Tone, kit.Icon, string) {
	switch r := h.shown; {
	case h.won != contests.NoMedal:
		return h.th.Success, icons.ToggleStar, MedalName(h.content.Entry.Contest, h.won) + "!"
	case r.Valid():
		return h.th.Success, icons.ActionCheckCircle, "Valid"
	case r.FilesValid() && len(r.Puzzle.Placements) == 0:
		return h.th.Accent, nil, "Empty grid"
	case h.content.Entry != nil && isLoneWord(r):
		return h.th.Accent, nil, "First word"
	case h.content.Document.AsRead():
		return h.th.Danger, icons.AlertError, prose.Count(r.Faults(), "fault")
	default:
		return h.th.Warning, icons.AlertWarning, "Not valid yet"
	}
}

// facts returns the words that follow the verdict, or "" where there may be no room for them.
func (h header) facts(roomy bool) string {
	entry, size := h.content.Entry, SizeText(h.shown.Grid.Rows, h.shown.Grid.Columns)
	switch {
	case entry != nil && entry.Helped():
		return "Had help"
	case h.won != contests.NoMedal && roomy:
		return NextGoal(entry.Contest, entry.Standing().Best)
	case entry != nil && !roomy && entry.Won() < contests.Gold && !entry.IsDaily():
		return fmt.Sprintf("%v at %d", entry.Won()+1, entry.ScoreFor(entry.Won()+1))
	case entry != nil && !roomy:
		return "Target " + prose.Number(entry.Target)
	case entry != nil && entry.Standing().Best > 0:
		return "Your best: " + prose.Number(entry.Standing().Best)
	case !roomy:
		return ""
	case entry == nil && h.content.Document.Unsaved():
		return size + " · unsaved"
	default:
		return size
	}
}

func (h header) score() layout.Widget {
	th := h.th
	switch {
	case h.shown.Valid():
		return th.Stat("Score", prose.Number(h.shown.Score.Total()))
	case !h.content.Document.AsRead():
		return th.Stat("So far", prose.Number(h.shown.Score.Total()))
	}
	return func(gtx kit.Context) kit.Dimensions {
		text := th.Strong(h.content.ScoreText()).In(th.Danger.Ink).Centred()
		if gtx.Constraints.Max.X < gtx.Sp(300) {
			gtx.Constraints.Max.X = min(gtx.Constraints.Max.X*2/3, gtx.Sp(84))
			return text.Lines(2).Layout(kit.Loose(gtx))
		}
		gtx.Constraints.Max.X = gtx.Sp(150)
		return layout.Flex{Axis: layout.Vertical, Alignment: layout.Middle}.Layout(kit.Loose(gtx),
			layout.Rigid(th.Caption("Score").Layout), layout.Rigid(text.Lines(2).Layout))
	}
}
