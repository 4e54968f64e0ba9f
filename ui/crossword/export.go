package crossword

import (
	"cmp"
	"context"
	"path/filepath"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// exporter hands a finished crossword out: as a file, as clues on the clipboard, or as a crozzle.
type exporter struct {
	env      *activity.Env
	builder  *builder
	requests *activity.Queue[request]
	clicks   kit.Clicks

	saving activity.Job[activity.Target]
	// saved is the last file that was written, and savedFrom the printout that it holds.
	saved     activity.Target
	savedFrom *crossword.Printout
}

// command returns a command that needs the finished puzzle.
func (x *exporter) command(label string, icon kit.Icon, run func(*crossword.Printout)) activity.Command {
	p := x.builder.ready()
	return activity.Command{
		Label: label, Menu: activity.FileMenu, Icon: icon, Disabled: p == nil, Run: func() { run(p) },
	}
}

func (x *exporter) commands() []activity.Command {
	commands := []activity.Command{x.saveCommand(worksheet.PDF), x.shareCommand()}
	for _, way := range x.ways(new(bool)) {
		commands = append(commands, way.Command)
	}
	return commands
}

func (x *exporter) saveCommand(format worksheet.Format) activity.Command {
	command := x.command("Save as "+format.Name+"…", icons.ActionPrint, func(p *crossword.Printout) {
		x.save(p, format, false)
	})
	command.Keys, command.NewGroup = activity.Keys(activity.Ctrl("S"), activity.Ctrl("P")), true
	return command
}

// way is a command that the Share dialog offers, with what it is for.
type way struct {
	activity.Command
	purpose string
}

func (x *exporter) ways(withAnswers *bool) []way {
	file := func(format worksheet.Format, icon kit.Icon, purpose string) way {
		return way{x.command("Save as "+format.Name+"…", icon, func(p *crossword.Printout) {
			x.save(p, format, *withAnswers)
		}), purpose}
	}
	ways := []way{
		file(worksheet.WebPage, icons.ActionLanguage, "To solve on a phone or a computer, with no network"),
		file(worksheet.PNG, icons.ImageImage, "A picture of the grid, for a newsletter or a slide"),
		file(worksheet.SVG, icons.ImageCropOriginal, "The same picture, sharp at any size"),
		{x.command("Copy Clues", icons.ContentContentCopy, x.copyClues), "As text, to paste beside the picture"},
		file(worksheet.Ipuz, icons.EditorInsertDriveFile, "To pass on to Puzzlebox or another crossword program"),
	}
	if !x.builder.item.Crossword().PrintOnly() {
		open := x.command("Open as Crozzle", icons.ImageGridOn, x.sendToCrozzle)
		ways = append(ways, way{open, "A copy in which to move the words by hand"})
	}
	return ways
}

func (x *exporter) shareCommand() activity.Command {
	command := x.command("Share…", icons.SocialShare, func(*crossword.Printout) { x.share() })
	command.Keys = activity.Keys(activity.Ctrl("E"))
	return command
}

// share shows every way but the PDF. The answers must be asked for each time, so that none reach pupils by accident.
func (x *exporter) share() {
	th, withAnswers := x.env.Theme, false
	dialog := &kit.Dialog{Title: "Share", Width: 460, Actions: []kit.Action{{Label: "Cancel"}}}
	dialog.Body = func(gtx kit.Context) kit.Dimensions {
		var rows []layout.Widget
		for _, way := range x.ways(&withAnswers) {
			label := way.Button().Label
			control := kit.Control{Label: label, Disabled: way.Disabled, OnClick: func() {
				dialog.Close()
				way.Run()
			}}
			text := kit.Column(0, th.Strong(label).Layout, th.Caption(way.purpose).Layout)
			content := kit.Pad(kit.SpaceS, 6, kit.Spread(kit.SpaceM, th.Icon(way.Icon, 24, th.Accent.Ink), text, nil))
			rows = append(rows, control.Widget(th, x.clicks.For(label), content))
		}
		answers := kit.Checkbox{
			Label: "Show the answers in a picture or web page", Checked: withAnswers,
			OnChange: func(on bool) { withAnswers = on },
		}
		return kit.Column(kit.SpaceXS, append(rows, th.Divider, answers.Widget(th, &x.clicks))...)(gtx)
	}
	x.env.Show(dialog)
}

func (x *exporter) copyClues(p *crossword.Printout) {
	x.env.Copy(p.Sheet.Clues())
	x.env.Toast("Clues copied.")
}

func (x *exporter) sendToCrozzle(p *crossword.Printout) {
	x.requests.Push(leave{activity.SendGrid{
		To: activity.CrozzleID, Title: p.Sheet.Title, Puzzle: p.Crozzle(), Inputs: p.Of.Sources,
	}})
}

func (x *exporter) save(p *crossword.Printout, format worksheet.Format, withAnswers bool) {
	if format.Name == worksheet.PDF.Name {
		if err := p.Sheet.CheckFont(); err != nil {
			x.env.Alert("The PDF can't be made", prose.Sentence(err))
			return
		}
	}
	name := cmp.Or(safefile.CleanName(p.Sheet.Title), "Crossword")
	if withAnswers {
		name += " (answers)"
	}
	name += "." + format.Extensions[0]
	if near := cmp.Or(x.saved.Path, cmp.Or(p.Of.Sources...)); near != "" {
		name = filepath.Join(filepath.Dir(near), name)
	}
	filter := activity.Filter{Description: format.Name, Extensions: format.Extensions}
	x.env.PickTarget(name, filter, func(target activity.Target) {
		if asked, known := worksheet.FormatOf(target.Name); known {
			format = asked
		}
		x.saving.StartEssential(x.env, func(context.Context, func(activity.Target)) (activity.Target, error) {
			return target, write(target, p, format, withAnswers)
		}, func(_ activity.Target, err error) {
			if err != nil {
				x.env.Alert("Saving has failed", prose.Sentence(err)).AppWide = true
				return
			}
			x.saved, x.savedFrom = target, p
		})
	})
}

func write(target activity.Target, p *crossword.Printout, format worksheet.Format, withAnswers bool) error {
	data, err := p.Encode(format, withAnswers)
	switch {
	case err != nil:
		return err
	case target.Path == "":
		return target.Write(data)
	default:
		return safefile.Write(target.Path, data, p.Of.Sources...)
	}
}

// lastSave describes the file that was last saved, for as long as it is up to date.
func (x *exporter) lastSave() (message string, open kit.Button) {
	if x.savedFrom == nil || x.savedFrom != x.builder.ready() {
		return "", open
	}
	if path := x.saved.Path; path != "" {
		open = kit.Button{Label: "Open", OnClick: func() { x.env.ViewFile(path) }}
		if format, _ := worksheet.FormatOf(path); format.Name == worksheet.PDF.Name {
			open.Label = "Open to Print"
		}
	}
	return "Saved " + prose.Printable(x.saved.Name) + ".", open
}
