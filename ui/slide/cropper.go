package slide

import (
	"context"
	"fmt"
	"image"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/unit"

	"puzzlebox/model/picture"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

const (
	// previewSide is the most pixels along a picture that is being cropped.
	previewSide = 1400
	// dialogTrim is the height of the dialog's title and buttons, and controlsTrim that of the zoom and the advice.
	dialogTrim, controlsTrim unit.Sp = 116, 124
	// handleReach is how far a corner's handle stands out, which the picture leaves room for.
	handleReach unit.Dp = 4
)

// cropper is the dialog in which the player chooses a square of a picture.
type cropper struct {
	lib     *library
	frame   frame
	job     activity.Job[cropPreview]
	preview paint.ImageOp
	problem error
	clicks  kit.Clicks
}

type cropPreview struct {
	image paint.ImageOp
	// size is that of the whole picture.
	size image.Point
}

// showCropper opens the dialog on a picture that a job fetches, with any other actions before its own.
func showCropper(
	lib *library,
	whole func() (image.Image, error),
	crop picture.Crop,
	use func(picture.Crop),
	other ...kit.Action,
) {
	c := &cropper{lib: lib}
	c.job.Start(lib.env, func(context.Context, func(cropPreview)) (cropPreview, error) {
		img, err := whole()
		if err != nil {
			return cropPreview{}, err
		}
		return cropPreview{paint.NewImageOp(picture.Fit(img, previewSide)), img.Bounds().Size()}, nil
	}, func(preview cropPreview, err error) {
		c.preview, c.problem = preview.image, err
		c.frame = frame{size: preview.size, crop: crop.Within(preview.size)}
	})
	lib.env.Show(&kit.Dialog{Title: "Crop Picture", Width: 680, Body: c.layout, Actions: append(other,
		kit.Action{Label: "Cancel"},
		kit.Action{Label: "Use", Emphasis: kit.Primary, Disabled: c.waiting, Run: func() { use(c.frame.crop) }},
	)})
}

func (c *cropper) waiting() bool { return c.job.Running() || c.problem != nil }

func (c *cropper) layout(gtx kit.Context) kit.Dimensions {
	th := c.lib.env.Theme
	if c.waiting() {
		return kit.Column(0, board.Problem(th, c.problem), kit.If(c.problem == nil, th.BusyBar))(gtx)
	}
	c.frame.update(gtx)
	zoom := kit.Stepper{
		Label: "Zoom", Value: c.frame.zoom(), Min: 100, Max: 100 * picture.MaxZoom, Step: zoomStep,
		Format: func(percent int) string { return fmt.Sprint(percent, "%") }, OnChange: c.frame.setZoom,
	}
	advice := "Drag the frame or its corners. The arrow keys, + and − work too."
	if th.Touch {
		advice = "Drag the frame or its corners, or pinch."
	}
	controls := kit.Column(kit.SpaceS, zoom.Widget(th, &c.clicks), th.Caption(advice).Layout)
	height := c.lib.room.Y - gtx.Sp(dialogTrim)
	if width := gtx.Constraints.Max.X; width > 2*height && width > gtx.Sp(4*controlsTrim) { // as on a phone on its side
		return layout.Flex{Gap: gtx.Dp(kit.SpaceL), Alignment: layout.Middle}.Layout(
			gtx,
			layout.Flexed(
				3,
				func(gtx kit.Context) kit.Dimensions { return c.layoutPicture(gtx, height) },
			),
			layout.Flexed(2, controls),
		)
	}
	height -= gtx.Sp(controlsTrim)
	return kit.Column(
		kit.SpaceS,
		func(gtx kit.Context) kit.Dimensions { return c.layoutPicture(gtx, height) },
		controls,
	)(
		gtx,
	)
}

func (c *cropper) layoutPicture(gtx kit.Context, height int) kit.Dimensions {
	reach, size := gtx.Dp(handleReach), c.frame.size
	room := image.Pt(gtx.Constraints.Max.X, min(max(height, gtx.Dp(120)), gtx.Dp(520)))
	inner := image.Pt(max(1, room.X-2*reach), room.Y-2*reach)
	c.frame.scale = min(float32(inner.X)/float32(size.X), float32(inner.Y)/float32(size.Y))
	shown := image.Pt(max(1, int(float32(size.X)*c.frame.scale+0.5)), max(1, int(float32(size.Y)*c.frame.scale+0.5)))
	area := image.Rect(0, 0, room.X, shown.Y+2*reach)
	place := kit.Centre(shown, area)
	c.frame.origin = place.Min

	defer clip.Rect(area).Push(gtx.Ops).Pop()
	c.frame.add(gtx)
	semantic.LabelOp("Frame").Add(gtx.Ops)
	kit.DrawImage(gtx, c.preview, place)
	drawFrame(gtx, place, c.frame.onScreen().Intersect(place), c.lib.env.Theme)
	return kit.Dimensions{Size: area.Max}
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
	handles := square.Inset(min(side/2-gtx.Dp(handleReach), square.Dx()/2))
	for _, corner := range cornersOf(handles) {
		handle := kit.Centre(image.Pt(side, side), image.Rectangle{Min: corner, Max: corner})
		kit.FillRounded(gtx, handle, side, white)
		kit.FillRounded(gtx, handle.Inset(gtx.Dp(3)), side, th.Accent.Ink)
	}
}
