package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gioui.org/layout"
	"gioui.org/op"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// generatorPanel is the computer's help: a hint, or a run, whose outcome it shows until that is dismissed.
type generatorPanel struct {
	env     *activity.Env
	grid    *grid
	options *Options

	run  *run // or nil
	hint activity.Job[crozzle.Placement]

	events activity.Queue[Event]
	list   kit.PickList
	clicks kit.Clicks
}

func (p *generatorPanel) showing() bool { return p.run != nil }

func (p *generatorPanel) running() bool { return p.run != nil && p.run.job.Running() }

func (p *generatorPanel) busy() bool { return p.stoppable() || p.grid.content.Editing }

func (p *generatorPanel) update() []Event {
	if best := p.best(); best != nil && best != p.run.proposed {
		p.run.proposed = best
		latest, _ := p.run.job.Progress()
		p.events.Push(Propose{stepOf(edit.Replace(latest.Placements))})
	}
	if p.showing() && !p.running() && (len(p.run.points) == 0 || p.grid.editor == nil) {
		p.run = nil
	}
	return p.events.Take()
}

// tick keeps the clock of a round going.
func (p *generatorPanel) tick(gtx kit.Context) {
	if r := p.run; p.running() {
		r.started = cmp.Or(r.started, gtx.Now)
		r.elapsed = min(gtx.Now.Sub(r.started), r.limit)
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(100 * time.Millisecond)})
	}
}

// interrupt ends a hint or a round without waiting for it. The round's best grid is kept.
func (p *generatorPanel) interrupt() {
	p.hint.Cancel()
	if p.running() {
		latest, _ := p.run.job.Progress()
		p.run.job.Cancel()
		p.endRound(latest, nil)
	}
}

// stoppable reports whether a run or a hint is under way.
func (p *generatorPanel) stoppable() bool { return p.running() || p.hint.Running() }

// stop ends a run or a hint early.
func (p *generatorPanel) stop() {
	p.hint.Cancel()
	if p.running() {
		p.run.job.Stop()
	}
}

func (p *generatorPanel) dismiss() {
	if !p.running() {
		p.run = nil
	}
}

// best returns the grid that a run has reached so far, or nil.
func (p *generatorPanel) best() *crozzle.Result {
	if p.run == nil {
		return nil
	}
	latest, _ := p.run.job.Progress()
	return latest.Result
}

// usualAim is to place every word if the list is a short one of the user's own, such as a week's spellings.
func (p *generatorPanel) usualAim() aim {
	if p.grid.content.Document.PrefersWords() && p.grid.result.Puzzle.Words.Len() <= entries.ShortList {
		return mostWords
	}
	return mostPoints
}

// usualTime is the configuration's time for generating, or else the user's last.
func (p *generatorPanel) usualTime() time.Duration {
	last := time.Duration(p.options.Seconds) * time.Second
	return cmp.Or(p.grid.result.Puzzle.Config.RuntimeLimit, last, generate.DefaultTime)
}

func (p *generatorPanel) ask() {
	th, puzzle := p.env.Theme, p.grid.result.Puzzle
	limit, moreWords := p.usualTime(), p.usualAim() == mostWords
	times := slices.Compact(slices.Sorted(slices.Values(append([]time.Duration{limit}, runTimes...))))
	choice := kit.Choice{Name: "time", OnChange: func(chosen int) { limit = times[chosen] }}
	for _, each := range times {
		choice.Options = append(choice.Options, timeText(each))
	}
	message := "The computer looks for the grid with the highest score. " +
		"The longer it looks, the better it does, and you can stop it at any time."
	if len(puzzle.Placements) > 0 {
		message += " Its grid replaces this one, and Undo brings this one back."
	}
	start := func() {
		if slices.Contains(runTimes, limit) {
			p.options.Seconds = int(limit / time.Second)
		}
		if moreWords {
			p.begin(mostWords, limit)
		} else {
			p.begin(mostPoints, limit)
		}
	}
	p.env.Show(&kit.Dialog{
		Title: "Generate a Crozzle",
		Body: func(gtx kit.Context) kit.Dimensions {
			choice.Chosen = slices.Index(times, limit)
			words := kit.Checkbox{
				Label:    "Prefer more words to more points",
				Checked:  moreWords,
				OnChange: func(on bool) { moreWords = on },
			}
			return kit.Column(kit.SpaceM, p.env.Paragraph(message), choice.Widget(th, &p.clicks),
				kit.If(puzzle.Words.Len() <= entries.ShortList, words.Widget(th, &p.clicks)))(gtx)
		},
		Actions: []kit.Action{{Label: "Cancel"}, {Label: "Start", Emphasis: kit.Primary, Run: start}},
	})
}

func (p *generatorPanel) begin(aim aim, limit time.Duration) {
	if p.grid.editor == nil { // a file has gained a fault while a dialog was open
		return
	}
	p.run = &run{aim: aim, from: p.grid.editor.State()}
	p.beginRound(aim == improving, limit)
}

func (p *generatorPanel) keepImproving() { p.beginRound(true, p.usualTime()) }

func (p *generatorPanel) beginRound(goOn bool, limit time.Duration) {
	p.events.Push(deselectRequested{})
	// There is no grid to propose yet, but the owner must know that an edit is coming.
	p.events.Push(Propose{func(*edit.Editor) error { return edit.ErrNoChange }})
	p.run.start(p.env, p.grid.editor, goOn, limit, p.endRound)
}

// endRound makes a round's best grid one undo step.
func (p *generatorPanel) endRound(round progress, err error) {
	if round.Result != nil {
		p.events.Push(Edit{Step: stepOf(edit.Replace(round.Placements)), ByComputer: true})
	}
	p.events.Push(Withdraw{})
	p.run.record(round)
	if err != nil {
		p.fail(err)
	}
}

func (p *generatorPanel) giveHint() {
	asked := p.grid.editor
	work := func(ctx context.Context, _ func(crozzle.Placement)) (crozzle.Placement, error) {
		return generate.Hint(ctx, asked.Result().Puzzle)
	}
	p.events.Push(deselectRequested{})
	p.hint.Start(p.env, work, func(word crozzle.Placement, err error) {
		switch {
		case p.grid.content.Editing || p.grid.editor != asked: // the hint is for a grid that has gone
		case err != nil:
			p.fail(err)
		default:
			p.events.Push(hintFound{word})
		}
	})
}

func (p *generatorPanel) fail(err error) {
	p.run = nil
	switch rule, ok := errors.AsType[*generate.RuleError](err); {
	case ok:
		title := "No valid crozzle can be made"
		if len(rule.Cells) > 0 {
			title = "These words can't be built on"
			p.events.Push(obstacleFound{rule.Cells[0]})
		}
		p.env.Alert(title, prose.Printable(rule.Reason))
	case errors.Is(err, generate.ErrNotFound):
		const advice = "The grid is as it was. More time, more words or fewer words to keep may help."
		p.env.Alert("No valid crozzle was found", advice)
	case errors.Is(err, generate.ErrNoMove):
		p.env.Toast("No word fits. Move or remove one.")
	default:
		p.env.Alert("The search failed", prose.Sentence(err))
	}
}

func (p *generatorPanel) layout(gtx kit.Context, frame panelFrame, slots Slots) kit.Dimensions {
	th, r := p.env.Theme, p.run
	chart := chart{points: r.points, now: r.spent}
	var top layout.Widget
	if p.running() {
		latest, _ := r.job.Progress()
		chart.points, chart.now = r.history(latest), r.spent+max(r.elapsed, latest.took)
		stop := kit.Button{Label: "Stop", Icon: icons.AVStop, Emphasis: kit.Primary, OnClick: r.job.Stop}
		left := th.Caption(prose.Clock(r.limit-r.elapsed+time.Second-1) + " left")
		title := kit.Column(0, kit.Fitted(th.Heading("Generating…"), 1), left.Layout)
		bar := th.ProgressBar(float32(r.elapsed) / float32(r.limit))
		top = kit.Column(kit.SpaceS, kit.Spread(kit.SpaceS, nil, title, stop.Widget(th, &p.clicks)), bar)
	} else {
		top = p.outcome(slots)
	}
	height := min(max(gtx.Constraints.Max.Y/2, gtx.Sp(90)), gtx.Sp(200))
	content := kit.Pad(kit.SpaceM, kit.SpaceXS, kit.Column(kit.SpaceL, top, chart.widget(th, height)))
	return frame.layoutList(gtx, &p.list, nil, kit.Picks{Chosen: -1, Head: content})
}

func (p *generatorPanel) outcome(slots Slots) layout.Widget {
	th, r := p.env.Theme, p.run
	again := kit.Button{
		Label:    "Keep Improving",
		Icon:     icons.ActionTrendingUp,
		Disabled: p.busy(),
		OnClick:  p.keepImproving,
	}
	save := slots.SaveAs.Button()
	save.Icon = icons.ContentSave
	done := kit.Button{Label: "Done", Emphasis: kit.Primary, OnClick: func() {
		p.dismiss()
		p.events.Push(focusRequested{})
	}}
	best := r.points[len(r.points)-1].score
	heading := kit.Fitted(th.Heading(prose.Count(best, "point")), 1)
	title := kit.Column(0, heading, kit.If(!p.busy(), th.Caption(p.wordsPlaced()).Layout))
	button := func(b kit.Button) layout.Widget { return b.Widget(th, &p.clicks) }
	next := kit.Flow(kit.SpaceXS, layout.Start,
		kit.If(!r.proven, button(again)), button(save), button(slots.Print.Button()))
	return kit.Column(kit.SpaceS, kit.Spread(kit.SpaceS, nil, title, button(done)), next)
}

// wordsPlaced names the words left out when they are few, since then they are missed.
func (p *generatorPanel) wordsPlaced() string {
	const few = 6
	result := p.grid.result
	listed, placed := result.Puzzle.Words.Len(), len(result.Grid.Runs)
	summary := fmt.Sprintf("%s from a list of %s", prose.Count(placed, "word"), prose.Number(listed))
	if listed-placed > few || !edit.Small(result.Puzzle) {
		return summary
	}
	var left []string
	for entry := range p.grid.editor.List("", edit.ByAlphabet).All() {
		if entry.Uses == 0 {
			left = append(left, cased(result, entry.Word))
		}
	}
	switch {
	case len(left) == 0:
		return fmt.Sprintf("All %s placed", prose.Count(listed, "word"))
	case len(left) > few:
		return summary
	default:
		return summary + ". Left out: " + strings.Join(left, ", ")
	}
}

// status says how a run stands.
func (p *generatorPanel) status() string {
	unchanged := p.grid.result == p.run.before
	switch {
	case p.busy():
		return "This is the best grid found so far."
	case unchanged && p.run.proven:
		return "The computer found nothing better: this is the best grid possible."
	case unchanged:
		return "The computer found nothing better, so the grid is as it was."
	case p.run.proven:
		return "This is the best grid possible. Undo brings back the one before."
	default:
		return "This is the best grid found. Undo brings back the one before."
	}
}
