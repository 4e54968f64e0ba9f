package sheet

import (
	"context"
	"image"
	"image/color"
	"strconv"

	"gioui.org/io/semantic"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/crozzle/worksheet"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// preview shows the pages, one under another. Each is a picture, made when it comes into view.
type preview struct {
	list     kit.List
	pictures map[int]picture // by the page's number
	painting activity.Job[picture]
}

type picture struct {
	page  *worksheet.Page
	image paint.ImageOp
}

const widestPage = 820

func (p *preview) layout(gtx kit.Context, env *activity.Env, pages []*worksheet.Page) kit.Dimensions {
	shown := map[int]picture{}
	dims := p.list.Layout(gtx, env.Theme, len(pages), func(gtx kit.Context, i int) kit.Dimensions {
		return kit.Pad(kit.SpaceL, kit.SpaceS, kit.Narrow(widestPage, func(gtx kit.Context) kit.Dimensions {
			shown[i] = p.pictures[i]
			return p.layoutPage(gtx, env, pages[i], i)
		}))(gtx)
	})
	p.pictures = shown
	return dims
}

func (p *preview) layoutPage(gtx kit.Context, env *activity.Env, page *worksheet.Page, number int) kit.Dimensions {
	width := max(gtx.Constraints.Max.X, 1)
	paper := image.Rectangle{Max: page.PictureSize(width)}
	old := p.pictures[number]
	if (old.page != page || old.image.Size().X != width) && !p.painting.Running() {
		p.painting.Start(env, func(context.Context, func(picture)) (picture, error) {
			return picture{page, paint.NewImageOp(page.Picture(width))}, nil
		}, func(made picture, _ error) { p.pictures[number] = made })
	}
	kit.Fill(gtx, paper.Inset(-kit.Hairline(gtx)), env.Theme.Border)
	if old.page == nil {
		kit.Fill(gtx, paper, color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff})
	} else {
		kit.DrawImage(gtx, old.image, paper) // until the next is ready
	}
	defer clip.Rect(paper).Push(gtx.Ops).Pop()
	semantic.LabelOp("Page " + strconv.Itoa(number+1)).Add(gtx.Ops)
	return kit.Dimensions{Size: paper.Max}
}
