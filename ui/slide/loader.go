package slide

import (
	"context"
	"image"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/fetch"
	"puzzlebox/model/picture"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

var pictureFiles = activity.Filter{
	Description: "Pictures",
	Extensions:  []string{"jpg", "jpeg", "png", "gif", "webp", "bmp"},
}

// loader is the dialog that loads a player's pictures from files or addresses. If one fails, none is used.
type loader struct {
	lib    *library
	dialog kit.Dialog
	fields []*locationField
	clicks kit.Clicks
	job    activity.Job[[]outcome]
	use    useFunc
}

// useFunc receives the loaded pictures and the index of each one's field. An error keeps the dialog open.
type useFunc func(fields []int, imports []picture.Import) error

// locationField is a box for the path or address of one picture.
type locationField struct {
	label  string
	editor widget.Editor
	// tried is the text of the last attempt to load, and problem is why that attempt failed, if it did.
	tried   string
	problem error
	// stream reads a chosen file that has no path, as on Android. It applies while the box still shows streamName.
	stream     func() (image.Image, error)
	streamName string
}

// outcome is the result of loading one field. It is zero for an empty field.
type outcome struct {
	imported picture.Import
	err      error
}

type loadFunc func(context.Context) (image.Image, error)

// showLoader opens the dialog with a field for each label. Any other actions go before Cancel and Load.
func showLoader(lib *library, title, advice string, labels []string, use useFunc, other ...kit.Action) *loader {
	l := &loader{lib: lib, use: use}
	for _, label := range labels {
		l.fields = append(l.fields, &locationField{label: label})
	}
	l.dialog = kit.Dialog{
		Title: title, Width: 520, OnDismiss: l.job.Cancel,
		Body: func(gtx kit.Context) kit.Dimensions { return l.body(advice)(gtx) },
		Actions: append(other,
			kit.Action{Label: "Cancel", Run: l.job.Cancel},
			kit.Action{Label: "Load", Emphasis: kit.Primary, KeepOpen: true, Disabled: l.cannotLoad, Run: l.load}),
	}
	if !lib.env.Theme.Touch { // on a phone, the keyboard would come up and cover Browse
		l.dialog.Focus = &l.fields[0].editor
	}
	lib.env.Show(&l.dialog)
	return l
}

func (l *loader) body(advice string) layout.Widget {
	th := l.lib.env.Theme
	rows := []layout.Widget{th.Body(advice).In(th.Muted).Layout}
	for _, f := range l.fields {
		field := kit.Field{
			Label: f.label, HideLabel: true, Hint: "Address or file",
			OnChange: func(string) { l.edited(f) },
		}
		browse := kit.Button{
			Label: "Browse for " + strings.ToLower(f.label), Icon: icons.FileFolderOpen, IconOnly: true, TipAbove: true,
			OnClick: func() {
				l.lib.env.PickSource(pictureFiles, func(source activity.Source) { l.setFile(f, source) })
			},
		}
		rows = append(rows, kit.Column(kit.SpaceXS,
			th.Strong(f.label).Layout,
			kit.Spread(kit.SpaceS, nil, field.Widget(th, &f.editor), browse.Widget(th, &l.clicks)),
			board.Problem(th, f.problem)))
	}
	if l.job.Running() {
		rows = append(rows, kit.Column(kit.SpaceXS, th.Caption("Loading…").Layout, th.BusyBar))
	}
	return kit.Column(kit.SpaceM, rows...)
}

// edited clears a field's error and cancels the load when its text changes. Choosing a file also counts as an edit,
// a frame after its load has begun, which is why the text is compared.
func (l *loader) edited(f *locationField) {
	if f.editor.Text() != f.tried {
		f.problem = nil
		l.job.Cancel()
	}
}

// setFile puts a chosen file in a field, and loads it at once if there is no other field to fill in.
func (l *loader) setFile(f *locationField, source activity.Source) {
	l.job.Cancel()
	f.choose(source)
	if len(l.fields) == 1 {
		l.load()
	}
}

func (f *locationField) choose(source activity.Source) {
	f.problem, f.stream = nil, nil
	if source.Path != "" {
		f.editor.SetText(source.Path)
		return
	}
	// A stream can be opened only once, so its picture is kept in case the other field fails and Load is pressed again.
	f.stream = sync.OnceValues(func() (image.Image, error) {
		file, err := source.Open()
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return picture.Read(file)
	})
	f.editor.SetText(source.Name)
	f.streamName = f.editor.Text()
}

// source returns the function that loads the field's picture, or nil if the field is empty.
func (f *locationField) source(timeouts fetch.Timeouts) loadFunc {
	switch location, stream := f.editor.Text(), f.stream; {
	case stream != nil && location == f.streamName:
		return func(context.Context) (image.Image, error) { return stream() }
	case strings.TrimSpace(location) != "":
		return func(ctx context.Context) (image.Image, error) { return picture.Load(ctx, location, timeouts) }
	}
	return nil
}

func (l *loader) cannotLoad() bool {
	return l.job.Running() ||
		!slices.ContainsFunc(l.fields, func(f *locationField) bool { return f.source(l.lib.timeouts) != nil })
}

func (l *loader) load() {
	sources, titles := make([]loadFunc, len(l.fields)), make([]string, len(l.fields))
	for i, f := range l.fields {
		sources[i], f.tried, f.problem = f.source(l.lib.timeouts), f.editor.Text(), nil
		titles[i] = picture.TitleOf(f.tried)
	}
	l.job.Start(l.lib.env, func(ctx context.Context, _ func([]outcome)) ([]outcome, error) {
		// The pictures are loaded one at a time, because a large photograph takes a great deal of memory.
		outcomes := make([]outcome, len(sources))
		for i, source := range sources {
			if source != nil && ctx.Err() == nil {
				outcomes[i] = source.attempt(ctx, titles[i])
			}
		}
		return outcomes, nil
	}, func(outcomes []outcome, _ error) { l.finish(outcomes) })
}

func (load loadFunc) attempt(ctx context.Context, title string) outcome {
	// An idle window collects no garbage, so it would hold on to a decoded photograph for minutes.
	defer debug.FreeOSMemory()
	whole, err := load(ctx)
	if err != nil {
		return outcome{err: err}
	}
	imported, err := picture.NewImport(whole, title)
	return outcome{imported, err}
}

func (l *loader) finish(outcomes []outcome) {
	var fields []int
	var imports []picture.Import
	failed := false
	for i, o := range outcomes {
		if o.err != nil {
			l.fields[i].problem, failed = o.err, true
		} else if o.imported.Whole != nil {
			fields, imports = append(fields, i), append(imports, o.imported)
		}
	}
	if failed || !l.dialog.Open() {
		return
	}
	err := l.use(fields, imports)
	if err != nil {
		l.fields[fields[len(fields)-1]].problem = err
		return
	}
	l.dialog.Close()
}
