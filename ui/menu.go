package ui

import (
	"slices"

	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// menus is the state of the open menu. A submenu takes its parent's place,
// which works as well in a narrow window as in a wide one.
type menus struct {
	name activity.Menu // empty when closed
	path []string      // labels of the submenus entered
	// highlight is the row that Enter would run, or -1.
	highlight int
	// hoverOpened is set when moving the pointer onto its title, not a click, opened this menu.
	hoverOpened bool
	// pointerMoved is whether the pointer moved in this frame.
	pointerMoved bool
	list         kit.List
	clicks       kit.Clicks
}

func (m *menus) open() bool { return m.name != "" }

func (m *menus) close() { *m = menus{} }

func (m *menus) show(name activity.Menu, path []string) {
	*m = menus{name: name, path: path, highlight: -1}
}

func (m *menus) openByHover(name activity.Menu) {
	m.show(name, nil)
	m.hoverOpened = true
}

// toggle answers a click on a menu's title. Someone who moves to another title
// and clicks it means to open that menu, though moving there has already done so.
func (m *menus) toggle(name activity.Menu) {
	if m.name == name && !m.hoverOpened {
		m.close()
	} else {
		m.show(name, nil)
	}
}

// back leaves a submenu, or closes the menu.
func (m *menus) back() {
	if len(m.path) == 0 {
		m.close()
	} else {
		m.show(m.name, m.path[:len(m.path)-1])
	}
}

// rows returns what the open menu lists. A submenu starts with the way back.
func (m *menus) rows(menu barMenu) []activity.Command {
	rows := menu.items
	for _, label := range m.path {
		i := slices.IndexFunc(rows, func(c activity.Command) bool { return c.Label == label })
		if i < 0 {
			return nil
		}
		rows = rows[i].Items
	}
	if len(m.path) == 0 || len(rows) == 0 {
		return rows
	}
	rows = slices.Concat([]activity.Command{{Label: backLabel, Icon: icons.NavigationChevronLeft}}, rows)
	rows[1].NewGroup = true
	return rows
}

const backLabel = "Back"

func (m *menus) choose(c activity.Command) {
	switch {
	case c.Disabled:
	case c.Items != nil:
		m.show(m.name, append(m.path, c.Label))
	case c.Run == nil:
		m.back()
	default:
		m.close()
		c.Run()
	}
}

// current returns the open menu's place among the bar's, or -1.
func (m *menus) current(all []barMenu) int {
	return slices.IndexFunc(all, func(menu barMenu) bool { return menu.name == m.name })
}

// handleOpeningKeys opens the first menu on F10, and each on Alt with its initial.
func (m *menus) handleOpeningKeys(gtx kit.Context, all []barMenu) {
	for range kit.KeyPresses(gtx, nil, key.NameF10) {
		if m.open() {
			m.close()
		} else {
			m.openWithKeys(all[0])
		}
	}
	if activity.OnMac {
		return // Option with a letter types a sign or an accent
	}
	for _, menu := range all {
		for range kit.KeysDown(gtx, key.Filter{Name: key.Name(menu.name[:1]), Required: key.ModAlt}) {
			m.openWithKeys(menu)
			kit.Redraw(gtx)
		}
	}
}

func (m *menus) openWithKeys(menu barMenu) {
	m.show(menu.name, nil)
	m.moveHighlight(menu.items, +1)
}

func (m *menus) handleKeys(gtx kit.Context, all []barMenu) {
	keys := []key.Name{key.NameHome, key.NameEnd, key.NameTab, key.NameReturn, key.NameEnter, key.NameSpace}
	for name := range kit.KeyPresses(gtx, nil, append(keys, kit.ArrowKeys...)...) {
		m.handleKey(name, all)
		if !m.open() {
			return
		}
	}
}

func (m *menus) handleKey(name key.Name, all []barMenu) {
	at := m.current(all)
	rows := m.rows(all[at])
	highlighted := activity.Command{Disabled: true}
	if m.highlight >= 0 && m.highlight < len(rows) {
		highlighted = rows[m.highlight]
	}
	switch {
	case name == key.NameHome:
		m.highlight = -1
		fallthrough
	case name == key.NameDownArrow || name == key.NameTab:
		m.moveHighlight(rows, +1)
	case name == key.NameEnd:
		m.highlight = -1
		fallthrough
	case name == key.NameUpArrow:
		m.moveHighlight(rows, -1)
	case name == key.NameLeftArrow && len(m.path) > 0:
		m.back()
	case name == key.NameLeftArrow:
		m.openWithKeys(all[(at+len(all)-1)%len(all)])
	case name == key.NameRightArrow && highlighted.Items == nil:
		m.openWithKeys(all[(at+1)%len(all)])
	default:
		m.choose(highlighted)
		if m.open() && highlighted.Items != nil {
			m.highlight = 0 // row 0 leads back, so start there and move to the first item
			m.moveHighlight(m.rows(all[at]), +1)
		}
	}
}

// moveHighlight goes to the next row that can be chosen, round the ends.
func (m *menus) moveHighlight(rows []activity.Command, step int) {
	row := m.highlight
	if row < 0 && step < 0 {
		row = 0
	}
	for range rows {
		row = (row + step + len(rows)) % len(rows)
		if !rows[row].Disabled {
			m.highlight = row
			m.list.Reveal(row)
			return
		}
	}
}
