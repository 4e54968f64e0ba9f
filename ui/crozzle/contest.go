package crozzle

import (
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/kit"
)

// contestView is a contest or a daily puzzle on show. Its grid is small, so edits are made at once.
type contestView struct {
	env    *activity.Env
	entry  *contests.Entry
	editor *editor.Editor
	// handedIn is the grid whose result is on show. Any edit replaces the entry's editor, and so dismisses that.
	handedIn *edit.Editor
}

func newContestView(env *activity.Env, entry *contests.Entry, options *editor.Options) *contestView {
	return &contestView{env: env, entry: entry, editor: editor.New(env, editor.Content{Entry: entry}, options)}
}

func (c *contestView) update(gtx kit.Context) {
	for c.apply(c.editor.Update(gtx, editor.Content{Entry: c.entry, HandedIn: c.ended()})) {
		continue
	}
}

// apply carries out the editor's requests, and reports whether there were any.
func (c *contestView) apply(events []editor.Event) bool {
	for _, event := range events {
		switch event := event.(type) {
		case editor.Edit:
			reportRefusal(c.env, c.entry.Edit(event.Step, event.ByComputer))
		case editor.Propose:
			c.entry.Propose(event.Step)
		case editor.StartAfresh:
			c.entry.StartAfresh()
		case editor.HandIn:
			c.handIn()
		case editor.KeepPlaying:
			c.keepPlaying()
		}
	}
	return len(events) > 0
}

func (c *contestView) close() { c.apply(c.editor.Interrupt()) }

func (c *contestView) handIn() { c.handedIn = c.entry.Editor() }

func (c *contestView) keepPlaying() { c.handedIn = nil }

func (c *contestView) ended() bool { return c.handedIn == c.entry.Editor() }

func (c *contestView) back() bool {
	if c.ended() {
		c.keepPlaying()
		return true
	}
	return c.editor.Back()
}

// result describes the grid that has been handed in. The command onward leads to another puzzle, if there is one.
func (c *contestView) result(onward activity.Command) activity.Result {
	entry, score := c.entry, c.entry.Score()
	keepPlaying := activity.Command{Label: "Keep Playing", Run: c.keepPlaying}
	reveal := activity.Command{Label: "Computer's Grid", Run: c.revealBest}
	r := activity.Result{
		Headline: "No medal yet", Remark: editor.NextGoal(entry.Contest, score),
		Next: keepPlaying, Others: []activity.Command{reveal},
		Figures: []kit.Figure{
			{Name: "Score", Value: prose.Number(score)},
			{Name: "Target", Value: prose.Number(entry.Target)},
			{Name: "Best", Value: prose.Number(entry.Standing().Best)},
		},
	}
	switch medal := entry.Earned(); {
	case entry.IsDaily() && score < entry.Target:
		r.Headline = "Not there yet"
	case entry.IsDaily() && entry.Helped():
		r.Headline, r.Remark, r.Won = "Target reached, with help", "", true
	case entry.IsDaily():
		r.Headline, r.Remark, r.Won = "Target reached", "", true
	case entry.Helped():
		r.Headline, r.Remark = "Finished with help", "A grid that has had help wins no medal."
	case medal != contests.NoMedal:
		r.Headline, r.Won = editor.MedalName(entry.Contest, medal), true
	}
	if r.Won {
		r.Next, r.Others = onward, []activity.Command{keepPlaying, reveal}
	} else if !entry.IsDaily() {
		r.Others = append(r.Others, onward)
	}
	return r
}

func (c *contestView) revealBest() {
	reveal := func() { showGrid(c.env, "Computer's Grid", c.entry.RevealBest()) }
	if c.entry.Helped() {
		reveal()
		return
	}
	const cost = "Once you have seen it, this grid of yours can win nothing more. What you have won stays yours."
	c.env.Confirm("See the computer's grid?", cost, kit.Action{Label: "Show It", Emphasis: kit.Primary, Run: reveal})
}
