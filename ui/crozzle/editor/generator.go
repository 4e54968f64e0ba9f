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
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/model/prose"
	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// generatorPanel is the computer's help: a hint, or a run, which it shows until that is put away.
type generatorPanel struct {
	env     *activity.Env
	grid    *grid
	options *Options

	run  *run // or nil
	hint activity.Job[crozzle.Placement]

	list   kit.List
	clicks kit.Clicks
}

func (p *generatorPanel) showing() bool { return p.run != nil }

func (p *generatorPanel) running() bool { return p.run != nil && p.run.job.Running() }

func (p *generatorPanel) busy() bool {
	return p.stoppable() || p.grid.session.Editing()
}

func (p *generatorPanel) update() {
	if p.running() && p.run.search.Ended() { // the session ends it before another crozzle is opened
		p.run.abort()
	}
	if p.showing() && !p.running() && (len(p.run.points) == 0 || p.grid.session.Document().Editor() == nil) {
		p.run = nil
	}
	p.grid.locked = p.running()
}

func (p *generatorPanel) close() {
	p.hint.Cancel()
	if p.run != nil {
		p.run.abort()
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

func (p *generatorPanel) putAway() {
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
	if p.grid.doc.Title() != "" && p.grid.result.Puzzle.Words.Len() <= entries.ShortList {
		return everyWord
	}
	return afresh
}

// usualTime is the configuration's time for generating, or else the user's last.
func (p *generatorPanel) usualTime() time.Duration {
	return cmp.Or(
		p.grid.result.Puzzle.Config.RuntimeLimit,
		time.Duration(p.options.Seconds)*time.Second,
		generate.DefaultTime,
	)
}

func (p *generatorPanel) ask() {
	th, puzzle := p.env.Theme, p.grid.result.Puzzle
	limit, moreWords := p.usualTime(), p.usualAim() == everyWord
	times := slices.Compact(slices.Sorted(slices.Values(append([]time.Duration{limit}, runTimes...))))
	choice := kit.Choice{Name: "time", OnChange: func(chosen int) { limit = times[chosen] }}
	for _, each := range times {
		choice.Options = append(choice.Options, timeText(each))
	}
	message := "The computer looks for the grid with the highest score. The longer it looks, the better it does, and you can stop it at any time."
	if len(puzzle.Placements) > 0 {
		message += " Its grid replaces this one, and Undo brings this one back."
	}
	start := func() {
		if slices.Contains(runTimes, limit) {
			p.options.Seconds = int(limit / time.Second)
		}
		if moreWords {
			p.begin(everyWord, limit)
		} else {
			p.begin(afresh, limit)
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
	editor := p.grid.session.Document().Editor()
	if editor == nil { // a file was spoilt while a dialog was open
		return
	}
	p.grid.clearSelection()
	p.grid.takeActions() // dropped, as an earlier edit among them would close the new run's panel
	p.run = &run{aim: aim, from: editor.State()}
	p.run.start(p.env, p.grid.session, aim == improving, limit, p.fail)
}

func (p *generatorPanel) keepImproving() {
	p.run.start(p.env, p.grid.session, true, p.usualTime(), p.fail)
}

func (p *generatorPanel) giveHint() {
	g, asked := p.grid, p.grid.doc.Editor()
	g.selection.Release()
	work := func(ctx context.Context, _ func(crozzle.Placement)) (crozzle.Placement, error) {
		return generate.Hint(ctx, asked.Result().Puzzle)
	}
	p.hint.Start(p.env, work, func(word crozzle.Placement, err error) {
		switch {
		case g.session.Editing() || g.session.Document().Editor() != asked: // it is for a grid that has gone
		case err != nil:
			p.fail(err)
		default:
			g.change(document.Help(edit.Place(word)), sound.Drop, func() {
				g.land(word)
				g.selectWord(word)
			})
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
			p.grid.moveCursor(rule.Cells[0])
		}
		p.env.Alert(title, prose.Printable(rule.Reason))
	case errors.Is(err, generate.ErrNotFound):
		p.env.Alert(
			"No valid crozzle was found",
			"The grid is as it was. More time, more words or fewer words to keep may help.",
		)
	case errors.Is(err, generate.ErrNoMove):
		p.env.Toast("No word fits. Move or remove one.")
	default:
		p.env.Alert("The search failed", prose.Sentence(err))
	}
}

func (p *generatorPanel) layout(gtx kit.Context, slots Slots) kit.Dimensions {
	const tick = 100 * time.Millisecond
	th, r := p.env.Theme, p.run
	chart := chart{points: r.points, now: r.spent}
	var top layout.Widget
	if p.running() {
		if r.started.IsZero() {
			r.started = gtx.Now
		}
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(tick)})
		elapsed := min(gtx.Now.Sub(r.started), r.limit)
		latest, _ := r.job.Progress()
		chart.points, chart.now = r.history(latest), r.spent+max(elapsed, latest.took)
		stop := kit.Button{Label: "Stop", Icon: icons.AVStop, Emphasis: kit.Primary, OnClick: r.job.Stop}
		title := kit.Column(
			0,
			kit.Fitted(th.Heading("Generating…"), 1),
			th.Caption(prose.Clock(r.limit-elapsed+time.Second-1)+" left").Layout,
		)
		top = kit.Column(
			kit.SpaceS,
			kit.Spread(
				kit.SpaceS,
				nil,
				title,
				stop.Widget(th, &p.clicks),
			),
			th.ProgressBar(float32(elapsed)/float32(r.limit)),
		)
	} else {
		top = p.outcome(slots)
	}
	height := min(max(gtx.Constraints.Max.Y/2, gtx.Sp(90)), gtx.Sp(200))
	return p.list.Around(
		th,
		kit.Pad(kit.SpaceM, kit.SpaceXS, kit.Column(kit.SpaceL, top, chart.widget(th, height))),
	)(
		gtx,
	)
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
		p.putAway()
		p.grid.takeKeys()
	}}
	best := r.points[len(r.points)-1].score
	title := kit.Column(
		0,
		kit.Fitted(th.Heading(prose.Count(best, "point")), 1),
		kit.If(!p.busy(), th.Caption(p.wordsPlaced()).Layout),
	)
	return kit.Column(kit.SpaceS,
		kit.Spread(kit.SpaceS, nil, title, done.Widget(th, &p.clicks)),
		kit.Flow(
			kit.SpaceXS,
			layout.Start,
			kit.If(
				!r.proven,
				again.Widget(th, &p.clicks),
			),
			save.Widget(th, &p.clicks),
			slots.Print.Button().Widget(th, &p.clicks),
		))
}

// wordsPlaced names the words left out when they are few, since then they are missed.
func (p *generatorPanel) wordsPlaced() string {
	const few = 6
	result := p.grid.result
	listed, placed := result.Puzzle.Words.Len(), len(result.Grid.Runs)
	summary := fmt.Sprintf("%s from a list of %s", prose.Count(placed, "word"), prose.Number(listed))
	if listed-placed > few || !p.grid.doc.Small() {
		return summary
	}
	var left []string
	for entry := range p.grid.doc.Editor().List("", edit.ByAlphabet).All() {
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
