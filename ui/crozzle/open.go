package crozzle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/setup"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/listimport"
)

var crozzleFiles = activity.Filter{Description: "Crozzles", Extensions: []string{"txt", "czl", "zip"}}

// opener puts another crozzle into the workspace, with the dialogs on the way.
type opener struct {
	env      *activity.Env
	prefs    *preferences
	progress *progress
	own      *workspace
	saver    saver

	// form keeps what was typed if it is cancelled.
	form    *setup.Form
	loading activity.Job[document.Document]
	wait    *wait
	// discarded is the crozzle, as it then stood, whose changes the user has agreed to lose.
	discarded document.Document
}

// confirm calls replace once no unsaved work would be lost by it, or the user has agreed to lose that. The crozzle
// stays until another really takes its place.
func (o *opener) confirm(replace func()) {
	o.own.session.Reload() // Its files are not watched while another page is showing, and may have gone.
	o.own.whenIdle(func() {
		doc := o.own.doc()
		if !doc.Unsaved() || doc.SameWork(o.discarded) {
			replace()
			return
		}
		discard := func() {
			o.discarded = doc
			replace()
		}
		save := func() { o.saver.save(o.own.content(), replace) }
		const message = "“%s” has changes that are in no file yet. Another crozzle will take its place."
		o.env.Show(&kit.Dialog{
			Title: "Save your changes?", Body: o.env.Paragraph(fmt.Sprintf(message, prose.Printable(doc.Name()))),
			Actions: []kit.Action{
				{Label: "Cancel"},
				{Label: "Discard", Emphasis: kit.Destructive, Run: discard},
				{Label: "Save", Emphasis: kit.Primary, Run: save},
			},
		})
	})
}

// begin is confirm for the first step of opening or making a crozzle. It asks again even if the user chose Discard
// in an earlier attempt that came to nothing.
func (o *opener) begin(replace func()) {
	o.discarded = document.Document{}
	o.confirm(replace)
}

func (o *opener) openFile(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	o.own.whenIdle(func() {
		if doc := o.own.doc(); doc.Unsaved() && doc.Source().Path == path {
			o.own.navigation.Push(toOwnCrozzle)
			o.env.Toast("This file is open already, with your unsaved changes.")
			return
		}
		o.begin(func() { o.open(document.File(path)) })
	})
}

func (o *opener) openSample(sample samples.Sample) {
	o.begin(func() { o.open(document.Sample(sample)) })
}

func (o *opener) chooseFile() {
	o.begin(func() {
		o.env.PickSource(crozzleFiles, func(file activity.Source) {
			if file.Path != "" {
				o.open(document.File(file.Path))
			} else {
				o.openPicked(document.Source{Name: file.Name}, file.Name, file)
			}
		})
	})
}

// reload reads the files again, in place of any edits.
func (o *opener) reload() {
	doc := o.own.doc()
	reopen := func() {
		o.discarded = doc
		o.read(doc.Source(), doc.Reopen)
	}
	if !doc.Unsaved() {
		reopen()
		return
	}
	o.env.Confirm(
		"Reload from the disk?",
		fmt.Sprintf("Any unsaved changes to “%s” will be lost.", prose.Printable(doc.Name())),
		kit.Action{Label: "Discard and Reload", Emphasis: kit.Destructive, Run: reopen},
	)
}

func (o *opener) open(source document.Source) {
	o.read(source, func(ctx context.Context) (document.Document, error) { return document.Open(ctx, source) })
}

// openPicked opens a crozzle with one more file from a phone's picker.
func (o *opener) openPicked(source document.Source, name string, file activity.Source) {
	o.read(source, func(ctx context.Context) (document.Document, error) {
		content, err := listimport.ReadFile(file)
		if err != nil {
			return document.Document{}, err
		}
		return document.Open(ctx, source.WithPicked(name, content))
	})
}

func (o *opener) read(source document.Source, read func(context.Context) (document.Document, error)) {
	name, logFolder := prose.Printable(source.Name), o.env.Store.Dir()
	o.load("Opening "+name, func(ctx context.Context) (document.Document, error) {
		doc, err := read(ctx)
		return doc.LogFaults(logFolder), err
	}, func(doc document.Document, err error) {
		if err != nil {
			if errors.Is(err, fs.ErrNotExist) {
				o.prefs.forgetRecent(source.Path)
			}
			o.env.Alert("The crozzle can't be opened", prose.Sentence(err))
			return
		}
		if message, wrong := doc.WrongKind(crozzle.SourceCrozzle); wrong {
			o.env.Alert(name+" is not a crozzle", message)
			return
		}
		o.confirm(func() { // again, for any edit made while the files were read
			o.own.replace(doc, false)
			o.prefs.addRecent(doc.Source().Path)
			o.askForNeed(doc)
		})
	})
}

// load makes a document on another goroutine, in place of any that is still being made.
func (o *opener) load(
	title string, work func(context.Context) (document.Document, error), done func(document.Document, error),
) {
	if o.wait != nil {
		o.wait.end()
	}
	wait := o.progress.begin(title, o.loading.Cancel)
	o.wait = wait
	run := func(ctx context.Context, _ func(document.Document)) (document.Document, error) { return work(ctx) }
	o.loading.Start(o.env, run, func(doc document.Document, err error) {
		if wait.end() {
			done(doc, err)
		}
	})
}

// askForNeed asks for any file that only the user can get.
func (o *opener) askForNeed(doc document.Document) {
	need, needed := doc.Need()
	switch {
	case !needed:
	case len(need.Addresses) > 0:
		const warning = "This crozzle names files on the network. Fetching them tells their server that you opened it."
		lines := []string{warning, ""}
		for _, address := range need.Addresses {
			lines = append(lines, prose.Printable(address))
		}
		message := strings.Join(lines, "\n")
		fetch := func() { o.open(doc.Source().Allowing(need.Addresses)) }
		o.env.Confirm("Fetch from the network?", message, kit.Action{Label: "Fetch", Emphasis: kit.Primary, Run: fetch})
	default:
		use := func(file activity.Source) { o.openPicked(doc.Source(), need.Name, file) }
		choose := func() { o.env.PickSource(activity.Filter{Description: need.Name}, use) }
		noun := need.Kind.Noun()
		message := fmt.Sprintf("This crozzle needs its %s, “%s”. ", noun, prose.Printable(need.Name)) +
			"Files can only be chosen one at a time here; a zip of all three opens in one go."
		o.env.Confirm("Choose the "+noun, message, kit.Action{Label: "Choose File", Emphasis: kit.Primary, Run: choose})
	}
}

func (o *opener) newCrozzle() {
	if o.form == nil {
		o.form = setup.NewForm(o.env, o.createFromForm)
	}
	o.begin(o.form.Show)
}

// newFrom opens New Crozzle filled in from a crozzle, to correct a word or to try another size or other rules.
func (o *opener) newFrom(doc document.Document) {
	o.form = setup.NewForm(o.env, o.createFromForm)
	o.form.Fill(prose.Printable(heading(doc)), doc.Puzzle())
	o.newCrozzle()
}

func (o *opener) createFromForm(request setup.Request) {
	var companions document.Companions
	if request.Puzzle.Drafts.WordList == "" { // otherwise it holds clues, so a save writes a list of its own
		companions.WordList = request.ListPath
	}
	o.create(request.Title, request.Puzzle, companions, []string{request.ListPath}, request.Generate)
}

// create opens a crozzle that is in no file yet: see [document.Create].
func (o *opener) create(title string, p crozzle.Puzzle, from document.Companions, inputs []string, generate bool) {
	o.load("Preparing the crozzle", func(context.Context) (document.Document, error) {
		return document.Create(title, p, from, inputs...)
	}, func(doc document.Document, err error) {
		if err != nil {
			o.env.Alert("The crozzle can't be made", prose.Sentence(err))
			return
		}
		o.confirm(func() {
			o.form = nil
			o.own.replace(doc, generate)
		})
	})
}
