//go:build !android

package host

// #cgo pkg-config: x11
// #include <X11/XKBlib.h>
import "C"

import (
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"slices"

	"gioui.org/app"
	"gioui.org/unit"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xinerama"
	"github.com/jezek/xgb/xproto"

	"puzzlebox/ui/icon"
)

// x11 reaches the window over a connection of its own, which any goroutine may use.
type x11 struct {
	conn         *xgb.Conn
	window, root xproto.Window
	changed      chan struct{}
}

const (
	stateAtom         = "_NET_WM_STATE"
	maximisedVertAtom = "_NET_WM_STATE_MAXIMIZED_VERT"
	maximisedHorzAtom = "_NET_WM_STATE_MAXIMIZED_HORZ"
)

func attach(view app.ViewEvent) native {
	handles, ok := view.(app.X11ViewEvent)
	if !ok {
		return nil
	}
	// Without this a held key arrives as releases and presses.
	C.XkbSetDetectableAutoRepeat((*C.Display)(handles.Display), C.True, nil)
	C.XSync((*C.Display)(handles.Display), C.False) // so that the other connection finds the window

	xgb.Logger.SetOutput(io.Discard)
	conn, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	x := &x11{
		conn: conn, window: xproto.Window(handles.Window), root: xproto.Setup(conn).DefaultScreen(conn).Root,
		changed: make(chan struct{}, 1),
	}
	xproto.ChangeWindowAttributes(conn, x.window, xproto.CwEventMask, []uint32{xproto.EventMaskStructureNotify})
	go x.listen()
	return x
}

func (x *x11) listen() {
	defer close(x.changed)
	x.setIcon()
	for {
		select {
		case x.changed <- struct{}{}:
		default:
		}
		if event, err := x.conn.WaitForEvent(); event == nil && err == nil {
			return
		}
	}
}

func (x *x11) changes() <-chan struct{} { return x.changed }

func (x *x11) close() { x.conn.Close() }

// wheelScale makes up for Gio's ten pixels a notch on X11, at any DPI.
func (x *x11) wheelScale(metric unit.Metric) float32 { return 6 * metric.PxPerDp }

func (x *x11) geometry() (geometry, bool) {
	attributes, err := xproto.GetWindowAttributes(x.conn, x.window).Reply()
	if err != nil || attributes.MapState != xproto.MapStateViewable {
		return geometry{}, false
	}
	shape, err := xproto.GetGeometry(x.conn, xproto.Drawable(x.window)).Reply()
	if err != nil {
		return geometry{}, false
	}
	content, err := xproto.TranslateCoordinates(x.conn, x.window, x.root, 0, 0).Reply()
	if err != nil {
		return geometry{}, false
	}
	// A move places the frame, so the content's corner would drift on each restart.
	corner := image.Pt(int(content.DstX), int(content.DstY))
	if extents := x.property("_NET_FRAME_EXTENTS"); len(extents) == 4 {
		corner = corner.Sub(image.Pt(int(extents[0]), int(extents[2])))
	}
	state := x.property(stateAtom)
	return geometry{
		corner: corner, positioned: true, size: image.Pt(int(shape.Width), int(shape.Height)),
		maximised: slices.Contains(state, x.atom(maximisedVertAtom)) && slices.Contains(state, x.atom(maximisedHorzAtom)),
	}, true
}

func (x *x11) screens() []image.Rectangle {
	var screens []image.Rectangle
	if xinerama.Init(x.conn) == nil {
		if reply, err := xinerama.QueryScreens(x.conn).Reply(); err == nil {
			for _, s := range reply.ScreenInfo {
				screens = append(screens, image.Rect(0, 0, int(s.Width), int(s.Height)).Add(image.Pt(int(s.XOrg), int(s.YOrg))))
			}
		}
	}
	if len(screens) == 0 {
		whole := xproto.Setup(x.conn).DefaultScreen(x.conn)
		screens = append(screens, image.Rect(0, 0, int(whole.WidthInPixels), int(whole.HeightInPixels)))
	}
	return screens
}

func (x *x11) move(corner image.Point) {
	xproto.ConfigureWindow(x.conn, x.window, xproto.ConfigWindowX|xproto.ConfigWindowY,
		[]uint32{uint32(corner.X), uint32(corner.Y)})
	x.conn.Sync()
}

// setMaximised goes round Gio, which never learns that the user has undone it
// and would maximise the window again with every new title.
func (x *x11) setMaximised(_ *app.Window, maximised bool) {
	const remove, add, fromApplication = 0, 1, 1
	data := []uint32{remove, x.atom(maximisedVertAtom), x.atom(maximisedHorzAtom), fromApplication, 0}
	if maximised {
		data[0] = add
	}
	message := xproto.ClientMessageEvent{
		Format: 32, Window: x.window, Type: xproto.Atom(x.atom(stateAtom)), Data: xproto.ClientMessageDataUnionData32New(data),
	}
	xproto.SendEvent(x.conn, false, x.root,
		xproto.EventMaskSubstructureNotify|xproto.EventMaskSubstructureRedirect, string(message.Bytes()))
	x.conn.Sync()
}

func (x *x11) setIcon() {
	const side = 128 // 256 would not fit in one request
	small := icon.Scaled(side)
	data := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, side), side)
	for i := range side * side {
		c, _ := color.NRGBAModel.Convert(small.At(i%side, i/side)).(color.NRGBA)
		data = append(data, c.B, c.G, c.R, c.A)
	}
	xproto.ChangeProperty(x.conn, xproto.PropModeReplace, x.window,
		xproto.Atom(x.atom("_NET_WM_ICON")), xproto.AtomCardinal, 32, uint32(len(data)/4), data)
}

// atom returns 0, which names nothing, once the connection is closed.
func (x *x11) atom(name string) uint32 {
	reply, err := xproto.InternAtom(x.conn, false, uint16(len(name)), name).Reply()
	if err != nil || reply == nil {
		return 0
	}
	return uint32(reply.Atom)
}

// property returns a property of 32-bit values, or nothing if the window lacks it.
func (x *x11) property(name string) []uint32 {
	const most = 32
	reply, err := xproto.GetProperty(x.conn, false, x.window, xproto.Atom(x.atom(name)), xproto.AtomAny, 0, most).Reply()
	if err != nil || reply == nil || reply.Format != 32 {
		return nil
	}
	values := make([]uint32, reply.ValueLen)
	for i := range values {
		values[i] = xgb.Get32(reply.Value[4*i:])
	}
	return values
}

func isWayland(view app.ViewEvent) bool {
	_, ok := view.(app.WaylandViewEvent)
	return ok
}
