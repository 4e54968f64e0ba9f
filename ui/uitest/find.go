package uitest

import (
	"image"
	"slices"
	"strings"

	"gioui.org/io/input"
	"gioui.org/io/semantic"

	"puzzlebox/ui/kit"
)

// Node is a control or a text, as a screen reader finds it.
type Node struct {
	input.SemanticDesc
	// Visible is the part of Bounds that is not scrolled or clipped away.
	Visible image.Rectangle

	ancestors []input.SemanticNode // outermost first
	id        input.SemanticID
}

// IsControl tells a control from a text.
func (n Node) IsControl() bool { return n.Class != semantic.Unknown }

// Centre is the middle of what is visible.
func (n Node) Centre() image.Point { return n.Visible.Min.Add(n.Visible.Max).Div(2) }

// Nodes returns everything that has a label. Under a menu or dialog, only that counts.
func (a *App) Nodes() []Node {
	var nodes []Node
	var walk func(n input.SemanticNode, ancestors []input.SemanticNode, visible image.Rectangle)
	walk = func(n input.SemanticNode, ancestors []input.SemanticNode, visible image.Rectangle) {
		if n.Desc.Description == string(kit.Overlay) {
			nodes = nil
		}
		if len(ancestors) > 0 {
			visible = visible.Intersect(n.Desc.Bounds)
		}
		if n.Desc.Label != "" {
			nodes = append(nodes, Node{SemanticDesc: n.Desc, Visible: visible, ancestors: ancestors[1:], id: n.ID})
		}
		for _, child := range n.Children {
			walk(child, append(slices.Clip(ancestors), n), visible)
		}
	}
	walk(a.router.AppendSemantics(nil)[0], nil, image.Rectangle{Max: a.Size()})
	return nodes
}

// Labels returns the labels of Nodes, without repeats in a row.
func (a *App) Labels() []string {
	var labels []string
	for _, n := range a.Nodes() {
		labels = append(labels, n.Label)
	}
	return slices.Compact(labels)
}

// Shows reports whether any label contains text.
func (a *App) Shows(text string) bool {
	return slices.ContainsFunc(a.Nodes(), func(n Node) bool { return strings.Contains(n.Label, text) })
}

// Expect fails the test unless each text is part of some label.
func (a *App) Expect(texts ...string) {
	a.tb.Helper()
	for _, text := range texts {
		if !a.Shows(text) {
			a.tb.Fatalf("the screen does not show %q, but %q", text, a.Labels())
		}
	}
}

// Lookup returns the last control with exactly this label, or else such a text.
func (a *App) Lookup(label string) (found Node, ok bool) {
	for _, n := range a.Nodes() {
		if n.Label == label && (n.IsControl() || !found.IsControl()) {
			found, ok = n, true
		}
	}
	return found, ok
}

// Find is Reach for what must be there.
func (a *App) Find(label string) Node {
	a.tb.Helper()
	n, ok := a.Reach(label)
	if !ok {
		a.tb.Fatalf("%q is not within reach; the screen shows %q", label, a.Labels())
	}
	return n
}

// Reach is Lookup, but scrolls to the label if need be.
func (a *App) Reach(label string) (found Node, ok bool) {
	inView := func() (Node, bool) {
		n, ok := a.Lookup(label)
		return n, ok && n.Visible.Dy() > n.Bounds.Dy()/2
	}
	if n, ok := inView(); ok {
		return n, true
	}
	for _, viewport := range a.viewports() {
		for _, direction := range []int{+1, -1} {
			for before := []Node(nil); !slices.EqualFunc(before, a.Nodes(), samePlace); {
				before = a.Nodes()
				// At the edge, where no list inside this one takes the wheel.
				a.Scroll(image.Pt(viewport.Min.X+1, (viewport.Min.Y+viewport.Max.Y)/2), direction*viewport.Dy()/3)
				if n, ok := inView(); ok {
					return n, true
				}
			}
		}
	}
	return Node{}, false
}

func samePlace(a, b Node) bool { return a.Label == b.Label && a.Bounds == b.Bounds }

// viewports returns what is visible of the areas that scroll labelled things.
func (a *App) viewports() []image.Rectangle {
	var found []image.Rectangle
	for _, n := range a.Nodes() {
		visible := image.Rectangle{Max: a.Size()}
		for _, ancestor := range n.ancestors {
			visible = visible.Intersect(ancestor.Desc.Bounds)
			if isViewport(ancestor) && !visible.Empty() && !slices.Contains(found, visible) {
				found = append(found, visible)
			}
		}
	}
	return found
}

// isViewport tells a list, which is dragged as well as scrolled, from its rows.
func isViewport(n input.SemanticNode) bool {
	return n.Desc.Gestures == input.ScrollGesture|input.ClickGesture
}
