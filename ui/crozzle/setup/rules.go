package setup

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gioui.org/layout"
	"gioui.org/widget"

	"puzzlebox/crozzle"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// rulesForm is the dialog with a field for each value of a configuration.
type rulesForm struct {
	env     *activity.Env
	changed func()
	clicks  kit.Clicks

	// config is the rules in force. The fields change it only when the user presses Use Rules.
	config crozzle.Config

	fields  []crozzle.Field
	editors []widget.Editor
	section int
}

var sections = []string{"Points", "Limits", "Display", "Other"}

var classicText = sync.OnceValue(func() []byte { return crozzle.Classic().Text() })

func newRulesForm(env *activity.Env, changed func()) *rulesForm {
	return &rulesForm{env: env, changed: changed, config: crozzle.Classic()}
}

func (r *rulesForm) summary() string {
	if bytes.Equal(r.config.Text(), classicText()) {
		return "Classic rules"
	}
	return "Your own rules"
}

func (r *rulesForm) fill(config crozzle.Config) {
	r.fields = config.Fields()
	r.editors = make([]widget.Editor, len(r.fields))
	for i, field := range r.fields {
		if isLetterTable(field) { // so that its lines break between entries
			field.Value = strings.ReplaceAll(field.Value, ",", ", ")
		}
		r.editors[i].SetText(field.Value)
	}
}

func isLetterTable(field crozzle.Field) bool { return strings.HasSuffix(field.Key, "_PER_LETTER") }

func (r *rulesForm) firstFault() int {
	return slices.IndexFunc(r.fields, func(field crozzle.Field) bool { return field.Fault != "" })
}

func (r *rulesForm) show() {
	r.fill(r.config)
	use := func() {
		r.config, _ = crozzle.ConfigFromFields(r.fields)
		r.changed()
	}
	r.env.Show(&kit.Dialog{
		Title: "Rules", Body: r.layout, Width: 560, Height: 600,
		Actions: []kit.Action{
			{Label: "Cancel"},
			{Label: "Classic", KeepOpen: true, Run: func() { r.fill(crozzle.Classic()) }},
			{Label: "Use Rules", Emphasis: kit.Primary, Disabled: func() bool { return r.firstFault() >= 0 }, Run: use},
		},
	})
}

func (r *rulesForm) layout(gtx kit.Context) kit.Dimensions {
	th := r.env.Theme
	tabs := kit.Choice{
		Name:     "section",
		Options:  sections,
		Chosen:   r.section,
		OnChange: func(chosen int) { r.section = chosen },
	}
	rows := []layout.Widget{tabs.Widget(th, &r.clicks)}
	if i := r.firstFault(); i >= 0 && r.fields[i].Section != sections[r.section] {
		rows = append(rows, th.Body("A field under "+r.fields[i].Section+" needs correcting.").In(th.Danger.Ink).Layout)
	}
	for i, field := range r.fields {
		switch {
		case field.Section != sections[r.section] || strings.HasPrefix(field.Key, "MAXIMUM_"):
		case strings.HasPrefix(field.Key, "MINIMUM_"):
			rows = append(rows, pair(r.field(i), r.field(i+1)))
		default:
			rows = append(rows, r.field(i))
		}
	}
	return kit.Column(kit.SpaceM, rows...)(gtx)
}

func (r *rulesForm) field(i int) layout.Widget {
	field := &r.fields[i]
	if field.Key == "UPPERCASE" {
		choose := func(on bool) { field.Value = strconv.FormatBool(on) }
		box := kit.Checkbox{Label: field.Label, Checked: field.Value == "true", OnChange: choose}
		return kit.Row(0, box.Widget(r.env.Theme, &r.clicks))
	}
	box := kit.Field{Label: field.Label, Problem: field.Fault, OnChange: func(text string) {
		field.Value = text
		crozzle.ConfigFromFields(r.fields)
	}}
	if field.Optional {
		box.Hint = "Optional"
	}
	if isLetterTable(*field) || field.Key == "STYLE" {
		box.Lines = 4 // for all of A to Z on a phone
	}
	return box.Widget(r.env.Theme, &r.editors[i])
}
