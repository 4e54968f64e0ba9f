package crossword

import (
	"context"
	"errors"
	"slices"
	"time"

	"gioui.org/op"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// typingPause is how long the answers must stay the same before a grid is searched for.
const typingPause = 300 * time.Millisecond

// builder keeps a crossword's grids and pages up to date with its table and settings.
type builder struct {
	env  *activity.Env
	item *crossword.Item

	// printout is of the item's revision, unless printing is running. It is nil at first.
	printout *crossword.Printout
	revision int
	printing activity.Job[*crossword.Printout]
	// pages are the last that could be set out. They stay on show while the next are made.
	pages []*worksheet.Page

	// sought is the printout that grids are being searched for, from the time searchAt, or nil.
	sought    *crossword.Printout
	searchAt  time.Time
	searching activity.Job[crossword.Arrangement]
	// searchErr is why the last search failed, until the next begins.
	searchErr error
}

// ready returns the printout if it is of the crossword as that now is, and has a sheet. Otherwise it returns nil.
func (b *builder) ready() *crossword.Printout {
	if b.printout == nil || b.printout.Sheet == nil || b.printing.Running() || b.searching.Running() ||
		b.revision != b.item.Revision() {
		return nil
	}
	return b.printout
}

// placing reports whether the pages are waiting for a search.
func (b *builder) placing() bool { return b.sought != nil && b.searchErr == nil }

func (b *builder) update(gtx kit.Context) {
	if b.revision != b.item.Revision() || b.printout == nil && !b.printing.Running() {
		b.revision = b.item.Revision()
		b.printing.Compute(b.env, b.item.Crossword().Print, b.show)
	}
	if !b.placing() || b.searching.Running() {
		return
	}
	if b.searchAt.IsZero() {
		b.searchAt = gtx.Now.Add(typingPause)
	}
	if gtx.Now.Before(b.searchAt) && len(b.pages) > 0 {
		gtx.Execute(op.InvalidateCmd{At: b.searchAt})
		return
	}
	sought := b.sought
	b.search(sought.Arrange, func(found crossword.Arrangement) { b.item.Arrange(sought, found) })
}

// show takes a new printout, and decides whether a search is needed for it.
func (b *builder) show(p *crossword.Printout) {
	b.printout = p
	unarranged := errors.Is(p.Err, crossword.ErrUnarranged)
	if !unarranged {
		b.pages = p.Layout.Pages
	}
	if b.sought != nil && needSameGrids(b.sought, p) { // Only the wording has changed, so the search goes on.
		return
	}
	b.stopSearching()
	if unarranged && !b.item.Recall(p) {
		b.sought = p
	}
}

func needSameGrids(a, b *crossword.Printout) bool {
	return a.Versions() == b.Versions() && slices.Equal(a.Words(), b.Words()) &&
		a.Of.Arrangement.Equal(b.Of.Arrangement)
}

func (b *builder) canRearrange() bool {
	return b.ready() != nil && !b.printout.Of.PrintOnly() || b.searchErr != nil
}

// anotherLayout replaces the grids, as a step that can be undone.
func (b *builder) anotherLayout() {
	b.sought = b.printout
	b.search(b.sought.Another, func(found crossword.Arrangement) {
		c := b.item.Crossword()
		c.Arrangement = found
		b.item.Change(c)
	})
}

func (b *builder) search(
	find func(context.Context, generate.Options) (crossword.Arrangement, error), use func(crossword.Arrangement),
) {
	options := generate.Options{
		Time: b.env.SearchTime(worksheet.DefaultTime), Seed: b.env.Rand.Uint64(), Threads: b.env.Threads,
	}
	b.searchErr = nil
	b.searching.Start(b.env, func(ctx context.Context, _ func(crossword.Arrangement)) (crossword.Arrangement, error) {
		return find(ctx, options)
	}, func(found crossword.Arrangement, err error) {
		b.searchErr = err
		if err == nil {
			b.stopSearching()
			use(found)
		}
	})
}

func (b *builder) stopSearching() {
	b.searching.Cancel()
	b.sought, b.searchAt, b.searchErr = nil, time.Time{}, nil
}
