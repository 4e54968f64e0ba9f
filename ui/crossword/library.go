package crossword

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const widestLibrary = 760

// libraryPage lists the user's crosswords, and under them any that have been deleted.
type libraryPage struct {
	env      *activity.Env
	library  *crossword.Library
	requests *activity.Queue[request]
	// deleted holds the crosswords that Undo brings back, the latest last.
	deleted []*crossword.Item

	list       kit.List
	clicks     kit.Clicks
	thumbnails thumbnails
}

func (l *libraryPage) commands() []activity.Command {
	undo := activity.UndoCommand(len(l.deleted) > 0, func() { l.restore(l.deleted[len(l.deleted)-1]) })
	return []activity.Command{undo, pasteCommand(l.requests.Pusher(pasteList{}))}
}

func (l *libraryPage) delete(item *crossword.Item) {
	item.SetDeleted(true)
	l.deleted = append(l.deleted, item)
	l.env.Toast("Deleted. It can be restored from the end of the list.")
}

func (l *libraryPage) restore(item *crossword.Item) {
	item.SetDeleted(false)
	l.deleted = slices.DeleteFunc(l.deleted, func(other *crossword.Item) bool { return other == item })
}

func (l *libraryPage) confirmEmptying() {
	message := prose.Count(len(l.library.Bin()), "deleted crossword") + " will go. This can't be undone."
	l.env.Confirm("Remove them for good?", message, kit.Action{Label: "Remove", Emphasis: kit.Destructive, Run: func() {
		l.library.EmptyBin()
		l.deleted = nil
	}})
}

func (l *libraryPage) layout(gtx kit.Context) {
	th, items, bin := l.env.Theme, l.library.List(), l.library.Bin()
	create := newCommand(l.requests).Button()
	create.Emphasis = kit.Primary
	rows := []layout.Widget{l.heading(th.Title("Your crosswords"), openCommand(l.requests).Button(), create)}
	if len(items) == 0 {
		rows = append(rows, th.Body("Every crossword that you make is kept here.").In(th.Muted).Layout)
	}
	for _, item := range items {
		rows = append(rows, func(gtx kit.Context) kit.Dimensions {
			duplicate := kit.Button{Label: "Duplicate", Icon: icons.ContentContentCopy}
			duplicate.OnClick = func() { l.library.Duplicate(item) }
			remove := kit.Button{Label: "Delete", Icon: icons.ActionDelete, OnClick: func() { l.delete(item) }}
			return l.card(gtx, item, l.requests.Pusher(openItem{item}), duplicate, remove)
		})
	}
	if len(bin) > 0 {
		empty := kit.Button{Label: "Remove for Good…", Emphasis: kit.Quiet, OnClick: l.confirmEmptying}
		rows = append(rows, l.heading(th.Heading("Deleted").In(th.Muted), empty))
	}
	for _, item := range bin {
		rows = append(rows, func(gtx kit.Context) kit.Dimensions {
			restore := kit.Button{Label: "Restore", OnClick: func() { l.restore(item) }}
			return l.card(gtx, item, restore.OnClick, restore)
		})
	}
	l.list.Layout(gtx, th, len(rows), func(gtx kit.Context, i int) kit.Dimensions {
		return kit.Pad(kit.SpaceM, kit.SpaceXS, kit.Narrow(widestLibrary, rows[i]))(gtx)
	})
	l.list.ScrollOnKeys(gtx)
}

// heading has its buttons beside the text or, where there is no room, under it.
func (l *libraryPage) heading(text kit.Text, buttons ...kit.Button) layout.Widget {
	var widgets []layout.Widget
	for _, button := range buttons {
		widgets = append(widgets, button.Widget(l.env.Theme, &l.clicks))
	}
	return kit.Pad(0, kit.SpaceM, kit.Apart(kit.SpaceS, text.Layout, kit.Flow(kit.SpaceS, layout.Start, widgets...)))
}

func (l *libraryPage) card(gtx kit.Context, item *crossword.Item, open func(), buttons ...kit.Button) kit.Dimensions {
	th, c, id := l.env.Theme, item.Crossword(), strconv.FormatInt(item.ID(), 10)
	title := prose.Printable(c.Name())
	// A narrow card breaks the line only between the date and the count.
	details := item.Edited().In(l.env.Now().Location()).Format("2 Jan 2006") + " · " +
		strings.ReplaceAll(prose.Count(c.Used(), "answer"), " ", "\u00a0")
	side := gtx.Dp(64)
	thumbnail := func(gtx kit.Context) kit.Dimensions {
		return l.thumbnails.layout(gtx, th, item, image.Pt(side, side))
	}
	text := kit.Column(2, th.Heading(title).Lines(2).Layout, th.Caption(details).Layout)
	content := kit.Pad(kit.SpaceS, kit.SpaceS, kit.Spread(kit.SpaceM, thumbnail, text, nil))
	main := kit.Control{Label: title, Radius: kit.RadiusPanel, OnClick: open}.Widget(th, l.clicks.For(id), content)
	var ends []layout.Widget
	for _, button := range buttons {
		button.IconOnly, button.Emphasis = button.Icon != nil, kit.Quiet
		ends = append(ends, func(gtx kit.Context) kit.Dimensions {
			return button.Layout(gtx, th, l.clicks.For(id+button.Label))
		})
	}
	return th.Panel().Around(kit.Spread(0, nil, main, kit.Pad(kit.SpaceXS, 0, kit.Row(0, ends...))))(gtx)
}
