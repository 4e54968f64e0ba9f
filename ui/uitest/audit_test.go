package uitest_test

import (
	"image"
	"strings"
	"testing"

	"gioui.org/layout"
	"gioui.org/op/clip"

	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestAuditFindsEachKindOfFault(t *testing.T) {
	var clicks kit.Clicks
	at := func(r image.Rectangle, w layout.Widget) layout.Widget {
		return func(gtx kit.Context) kit.Dimensions { kit.Place(gtx, r, w); return kit.Dimensions{} }
	}
	tests := map[string]func(*kit.Theme) layout.Widget{
		"Cut at": func(th *kit.Theme) layout.Widget {
			return func(gtx kit.Context) kit.Dimensions {
				defer clip.Rect{Max: image.Pt(100, 8)}.Push(gtx.Ops).Pop()
				kit.BoardCell.Add(gtx.Ops)
				return th.Body("Cut").Layout(gtx)
			}
		},
		"out of reach": func(th *kit.Theme) layout.Widget {
			return at(image.Rect(0, 900, 100, 950), th.Body("Low").Layout)
		},
		"overlaps": func(th *kit.Theme) layout.Widget {
			return kit.Column(0, at(image.Rect(0, 0, 100, 20), th.Body("Under").Layout), th.Body("Over").Layout)
		},
		"too small for a finger": func(th *kit.Theme) layout.Widget {
			return at(image.Rect(0, 0, 90, 30), kit.Button{Label: "OK"}.Widget(th, &clicks))
		},
	}
	for want, content := range tests {
		app, _ := uitest.Show(t, uitest.Phone, content)
		if faults := app.Faults(); len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("faults = %q, want one with %q", faults, want)
		}
	}
}
