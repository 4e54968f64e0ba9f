package slide

import (
	"context"
	"fmt"
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/picture"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

const (
	// previewSide is the length, in pixels, to which a picture is reduced for showing in the dialog.
	previewSide = 1400
	// dialogHeight is how much of the window's height goes on the dialog's title, buttons and margins.
	dialogHeight unit.Sp = 176
	// sideBySideWidth is the least width at which the controls fit beside the picture.
	sideBySideWidth unit.Sp = 496
	// handleOverhang is how far a corner's handle reaches outside the frame. The picture has a margin for it.
	handleOverhang unit.Dp = 4
)

// cropper is the dialog in which the player chooses a square of a picture.
type cropper struct {
	theme   *kit.Theme
	frame   frame
	job     activity.Job[cropPreview]
	preview paint.ImageOp
	problem error
	clicks  kit.Clicks
}

type cropPreview struct {
	image paint.ImageOp
	// size is that of the whole picture, before it was reduced or turned.
	size image.Point
}

// showCropper opens the dialog on the picture that whole returns, which is called in a job.
func showCropper(lib *library, whole func() (image.Image, error), crop picture.Crop, use func(picture.Crop)) {
	c := &cropper{theme: lib.env.Theme}
	c.job.Start(lib.env, func(context.Context, func(cropPreview)) (cropPreview, error) {
		img, err := whole()
		if err != nil {
			return cropPreview{}, err
		}
		return cropPreview{paint.NewImageOp(picture.Fit(img, previewSide)), img.Bounds().Size()}, nil
	}, func(preview cropPreview, err error) {
		size := crop.TurnedSize(preview.size)
		c.preview, c.problem, c.frame = preview.image, err, frame{size: size, crop: crop.Within(size)}
	})
	lib.env.Show(&kit.Dialog{Title: "Crop Picture", Width: 680, Body: c.layout, Actions: []kit.Action{
		{Label: "Cancel"},
		{Label: "Use", Emphasis: kit.Primary, Disabled: c.hasNoPicture, Run: func() { use(c.frame.crop) }},
	}})
}

func (c *cropper) hasNoPicture() bool { return c.job.Running() || c.problem != nil }

// layout puts the controls under the picture, or beside it in a low window such as a phone on its side.
func (c *cropper) layout(gtx kit.Context) kit.Dimensions {
	th := c.theme
	if c.hasNoPicture() {
		return kit.Column(0, board.Problem(th, c.problem), kit.If(c.problem == nil, th.BusyBar))(gtx)
	}
	zoom := kit.Stepper{
		Label: "Zoom", Value: c.frame.zoom(), Min: 100, Max: 100 * picture.MaxZoom, Step: zoomStep,
		Format: func(percent int) string { return fmt.Sprint(percent, "%") }, OnChange: c.frame.setZoom,
	}
	turn := kit.Button{Label: "Turn", Icon: icons.ImageRotateRight, IconOnly: th.Touch, OnClick: c.frame.turn}
	advice := "Drag the frame or its corners. The arrow keys move it, + and − zoom, and T turns."
	if th.Touch {
		advice = "Drag the frame or its corners, or pinch."
	}
	controls := kit.Column(kit.SpaceS,
		kit.Spread(kit.SpaceM, nil, zoom.Widget(th, &c.clicks), turn.Widget(th, &c.clicks)),
		th.Caption(advice).Layout)

	width, height := gtx.Constraints.Max.X, kit.WindowSize(gtx).Y-gtx.Sp(dialogHeight)
	if width > 2*height && width > gtx.Sp(sideBySideWidth) {
		row := layout.Flex{Gap: gtx.Dp(kit.SpaceL), Alignment: layout.Middle}
		return row.Layout(gtx, layout.Flexed(1, c.pictureWidget(height)), layout.Flexed(1, controls))
	}
	below := kit.RecordAtWidth(gtx, width, controls)
	return kit.Column(kit.SpaceS, c.pictureWidget(height-below.Size.Y-gtx.Dp(kit.SpaceS)), below.Layout)(gtx)
}

// pictureWidget shows the picture and its frame. Its height is the same however the picture is turned, so that the
// Turn button stays under the pointer.
func (c *cropper) pictureWidget(maxHeight int) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		width, size := gtx.Constraints.Max.X, layout.FPt(c.frame.size)
		area := image.Rect(0, 0, width, min(max(maxHeight, gtx.Dp(120)), gtx.Dp(520), width))
		inner := layout.FPt(area.Inset(gtx.Dp(handleOverhang)).Size())
		scale := min(max(1, inner.X)/size.X, max(1, inner.Y)/size.Y)
		shown := size.Mul(scale).Round()
		place := kit.Centre(image.Pt(max(1, shown.X), max(1, shown.Y)), area)
		view := viewport{origin: place.Min, scale: scale}

		kit.FillRounded(gtx, area, gtx.Dp(kit.RadiusControl), c.theme.Sunken)
		defer clip.Rect(area).Push(gtx.Ops).Pop()
		c.frame.listen(gtx, view)
		semantic.LabelOp("Frame").Add(gtx.Ops)
		c.drawTurned(gtx, place)
		drawFrame(gtx, place, view.toScreen(c.frame.crop.Rect()).Intersect(place), c.theme)
		return kit.Dimensions{Size: area.Max}
	}
}

// drawTurned fills place with the preview, turned as the crop says.
func (c *cropper) drawTurned(gtx kit.Context, place image.Rectangle) {
	crop := c.frame.crop
	unturned, centre := crop.TurnedSize(place.Size()), layout.FPt(place.Min.Add(place.Max)).Div(2)
	transform := f32.AffineId().Offset(layout.FPt(unturned).Div(-2)).Rotate(f32.Point{}, float32(crop.Turns)*math.Pi/2)
	defer op.Affine(transform.Offset(centre)).Push(gtx.Ops).Pop()
	kit.DrawImage(gtx, c.preview, image.Rectangle{Max: unturned})
}

// drawFrame dims what is outside the square, and gives that a handle at each corner.
func drawFrame(gtx kit.Context, whole, square image.Rectangle, th *kit.Theme) {
	for _, outside := range []image.Rectangle{
		{whole.Min, image.Pt(whole.Max.X, square.Min.Y)},
		{image.Pt(whole.Min.X, square.Max.Y), whole.Max},
		image.Rect(whole.Min.X, square.Min.Y, square.Min.X, square.Max.Y),
		image.Rect(square.Max.X, square.Min.Y, whole.Max.X, square.Max.Y),
	} {
		kit.Fill(gtx, outside, kit.Fade(night, 0.82))
	}
	line := gtx.Dp(2)
	kit.Outline(gtx, square, 0, line+kit.Hairline(gtx), kit.Fade(night, 0.6))
	kit.Outline(gtx, square, 0, line, white)
	side := gtx.Dp(18)
	handles := square.Inset(min(side/2-gtx.Dp(handleOverhang), square.Dx()/2))
	for _, corner := range cornersOf(handles) {
		handle := kit.Centre(image.Pt(side, side), image.Rectangle{Min: corner, Max: corner})
		kit.FillRounded(gtx, handle, side, white)
		kit.FillRounded(gtx, handle.Inset(gtx.Dp(3)), side, th.Accent.Ink)
	}
}
