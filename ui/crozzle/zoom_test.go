package crozzle

import (
	"image"
	"strings"
	"testing"

	"gioui.org/io/key"
	"gioui.org/io/pointer"

	"puzzlebox/crozzle"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

func (p *player) cellSize() image.Point { return p.view().Rect(crozzle.Cell{}).Size() }

func near(a, b image.Point, pixels int) bool {
	return b.In(image.Rectangle{Min: a, Max: a}.Inset(-pixels - 1))
}

func TestZoomingByWheelButtonsAndKeys(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.Menu(activity.FileMenu, "Open Sample", "Night Sky")
	p.Settle()
	fitted, under := p.cellSize(), p.at(4, 6)
	p.Scroll(under, -200)
	p.Scroll(under, -200)
	if p.cellSize().X < fitted.X*19/10 || !near(p.at(4, 6), under, 2) {
		t.Fatalf("cells went from %v to %v, and the one under the pointer from %v to %v",
			fitted, p.cellSize(), under, p.at(4, 6))
	}
	p.Drag(under, under.Add(image.Pt(-50, -30)))
	if want := under.Add(image.Pt(-50, -30)); !near(p.at(4, 6), want, 2) || p.doc().Unsaved() {
		t.Errorf("dragging took the cell to %v, want %v, and no edit", p.at(4, 6), want)
	}
	p.Press(key.NameRightArrow, key.NameEnd, key.NameEnd, key.NamePageDown, key.NamePageDown)
	if !p.at(9, 14).In(p.board()) {
		t.Error("the view did not follow the cursor to the last cell")
	}

	for _, way := range [][2]func(){
		{func() { p.Click("Whole Grid") }, func() { p.Click("Larger Cells") }},
		{func() { p.Press("0") }, func() { p.Press("+") }},
	} {
		way[0]()
		if p.cellSize() != fitted {
			t.Errorf("the whole grid has cells of %v, want %v", p.cellSize(), fitted)
		}
		way[1]()
		if p.cellSize().X <= fitted.X {
			t.Error("the cells did not grow")
		}
	}
}

func TestAFewWordsInAVastGridOpenAtASizeThatCanBeRead(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, path, "COLUMNS=6", "COLUMNS=800")
	p.open(path)
	if p.cellSize().X < 24 || !p.at(0, 0).In(p.board()) || !p.at(5, 4).In(p.board()) {
		t.Errorf("cells are %v, and those in view %v", p.cellSize(), p.view().Visible())
	}
}

func TestPinchingZoomsAndMovesNoWord(t *testing.T) {
	p := begin(t, uitest.Phone)
	p.place(across("COW", 3, 3))
	fitted, middle := p.cellSize(), p.at(3, 4)
	finger := func(kind pointer.Kind, id pointer.ID, offset int) pointer.Event {
		e := p.Pointer(kind, middle.Add(image.Pt(offset, 0)))
		e.PointerID = id
		return e
	}
	p.Send(finger(pointer.Press, 0, 0))
	p.Send(finger(pointer.Move, 0, -30)) // which has begun to drag the word
	p.Send(finger(pointer.Press, 1, 30))
	for offset := 32; offset <= 60; offset += 2 {
		p.Send(finger(pointer.Move, 0, -offset), finger(pointer.Move, 1, offset))
	}
	p.Send(finger(pointer.Release, 0, -60), finger(pointer.Release, 1, 60))
	if size := p.cellSize(); !near(size, fitted.Mul(2), 2) || !near(p.at(3, 4), middle, 3) {
		t.Errorf("cells went from %v to %v, and the middle one from %v to %v", fitted, size, middle, p.at(3, 4))
	}
	if row := p.result().Lines()[3]; row != "...COW..." {
		t.Errorf("the row is %s", row)
	}
}

func TestCellsTakeTheirShapeAndSizeFromTheStyle(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "rules.txt"), "td {", "td { width: 57px; height: 27px;")
	p.open(path)
	if size := p.cellSize(); !near(size, image.Pt(2*size.Y, size.Y), 1) {
		t.Errorf("fitted cells are %v", size)
	}
	p.Menu(activity.ViewMenu, "Cells as Styled")
	if size := p.cellSize(); size != image.Pt(60, 30) { // with a browser's padding and the border
		t.Errorf("cells as styled are %v", size)
	}
}

func TestAPhoneHasZoomButtonsWhateverIsChosen(t *testing.T) {
	on(t, []uitest.Display{uitest.Phone, uitest.Landscape}, func(p *player) {
		p.pick("COW")
		fitted := p.cellSize()
		p.Click("Larger Cells")
		if p.cellSize().X <= fitted.X {
			p.tb.Error("the cells did not grow")
		}
		p.Click("Smaller Cells")
		if p.cellSize() != fitted {
			p.tb.Errorf("cells are %v, want %v", p.cellSize(), fitted)
		}
	})
}

func TestAWordHeldAtTheEdgeScrollsTheGrid(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, path, "COLUMNS=6", "COLUMNS=80")
	p.open(path)
	p.tapCell(0, 1)
	from := p.at(0, 1)
	edge := image.Pt(p.board().Max.X-1, from.Y)
	p.Send(p.Pointer(pointer.Press, from))
	p.Send(p.Pointer(pointer.Move, edge))
	p.Advance(afterToast)
	if !p.Idle() {
		t.Error("the window goes on drawing at the end of the grid")
	}
	p.Send(p.Pointer(pointer.Release, edge))
	if row := p.result().Lines()[0]; !strings.HasSuffix(row, "HORSE") {
		t.Errorf("the row is %s", row)
	}
}

func TestAToastLeavesTheButtonsInSight(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.place(across("COW", 3, 3))
	p.Click("Hand In")
	toast, button := p.Find("Only a valid grid can be handed in.").Bounds, p.Find("Hand In").Bounds
	if toast.Max.Y+12 > button.Min.Y {
		t.Errorf("the toast is at %v, and the button at %v", toast, button)
	}
}
