package uitest

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"gioui.org/io/input"

	"puzzlebox/ui/kit"
)

var (
	scales     = []float32{1, 1.25, 1.5, 2, 3}
	fontScales = []float32{0.85, 1, 2}
)

// Audit fails the test if, at any scale and font scale, something on the screen
// as it is now is clipped, overlaps something else or is out of reach. A phone is
// tried both ways up. If PUZZLEBOX_SHOTS names a folder, pictures are left there.
// With -short, there is only one scale.
func (a *App) Audit(name string) {
	a.tb.Helper()
	original, covered := a.display, a.covered()
	defer a.Resize(original)
	shapes := []Display{Desktop}
	if original.Phone {
		shapes = []Display{Phone, Landscape}
	}
	scales, fontScales := scales, fontScales
	if testing.Short() {
		scales, fontScales = []float32{1}, []float32{1}
	}
	for _, display := range shapes {
		for _, display.Scale = range scales {
			for _, display.FontScale = range fontScales {
				a.Resize(display)
				where := fmt.Sprintf("%s at scale %v, font scale %v", display.Name, display.Scale, display.FontScale)
				if covered && !a.covered() {
					a.tb.Errorf("%s closed on %s", name, where)
					return
				}
				if display.Scale == 1.5 && display.FontScale >= 1 {
					a.Screenshot(fmt.Sprintf("%s-%s-font%v", name, display.Name, display.FontScale))
				}
				if faults := a.Faults(); len(faults) > 0 {
					a.tb.Errorf("%s on %s: %q", name, where, faults)
					return
				}
			}
		}
	}
}

// covered reports whether a menu or a dialog is open.
func (a *App) covered() bool {
	return slices.ContainsFunc(a.router.AppendSemantics(nil), func(n input.SemanticNode) bool {
		return n.Desc.Description == string(kit.Overlay)
	})
}

// Faults describes what is wrong with the last frame's layout.
func (a *App) Faults() []string {
	var faults []string
	nodes := slices.DeleteFunc(a.Nodes(), Node.floats)
	finger := a.Metric().Dp(48)
	for i, n := range nodes {
		if clipped(n, image.Rectangle{Max: a.Size()}) {
			faults = append(faults, fmt.Sprintf("%s at %v is clipped or out of reach", n.Label, n.Bounds))
		}
		if a.display.Phone && n.IsControl() && n.Description != string(kit.BoardCell) &&
			min(n.Bounds.Dx(), n.Bounds.Dy()) < finger {
			faults = append(faults, fmt.Sprintf("%s is %v, too small for a finger", n.Label, n.Bounds.Size()))
		}
		for _, earlier := range nodes[:i] {
			// A text's box has spare room, so one pixel of overlap is not seen.
			if n.Visible.Inset(1).Overlaps(earlier.Visible) && !n.inside(earlier) {
				fault := fmt.Sprintf("%s at %v overlaps %s at %v", n.Label, n.Bounds, earlier.Label, earlier.Bounds)
				faults = append(faults, fault)
			}
		}
	}
	return faults
}

func (n Node) inside(other Node) bool {
	return slices.ContainsFunc(n.ancestors, func(ancestor input.SemanticNode) bool { return ancestor.ID == other.id })
}

func (n Node) floats() bool {
	return slices.ContainsFunc(n.ancestors, func(ancestor input.SemanticNode) bool {
		return ancestor.Desc.Description == string(kit.Floating)
	})
}

// clipped follows a node out through its ancestors. A list may hide it above or
// below, since scrolling brings it back, but then the list must be big enough to use.
func clipped(n Node, window image.Rectangle) bool {
	bounds := n.Bounds.Inset(1)
	for _, ancestor := range slices.Backward(n.ancestors) {
		frame := ancestor.Desc.Bounds
		if isViewport(ancestor) {
			if n.IsControl() && frame.Dy() < n.Bounds.Dy()/2 {
				return true
			}
			bounds.Min.Y, bounds.Max.Y = frame.Min.Y, frame.Max.Y
		}
		if !bounds.In(frame) {
			return true
		}
	}
	return !bounds.In(window)
}
