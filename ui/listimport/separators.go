package listimport

import (
	"slices"

	"gioui.org/widget"

	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

var separatorLabels = map[lists.Separator]string{
	lists.Tab:        "Tabs",
	lists.Comma:      "Commas",
	lists.Semicolon:  "Semicolons",
	lists.Bar:        "Bars",
	lists.Mark:       "First dash or colon",
	lists.FirstComma: "First comma",
	lists.FirstSpace: "First space",
	lists.LastSpace:  "Last space",
	lists.Phrases:    "Every phrase",
	lists.Words:      "Every word",
	lists.Pairs:      "Pairs of lines",
	lists.WholeLines: "Nothing",
}

func separatorLabel(s lists.Separator) string {
	if label, named := separatorLabels[s]; named {
		return label
	}
	return entries.Quote(string(s))
}

// showSeparators lets the user choose a separator, or type one.
func showSeparators(env *activity.Env, current lists.Separator, use func(lists.Separator)) {
	var clicks kit.Clicks
	var editor widget.Editor
	own := ""
	choice := kit.Choice{Chosen: slices.Index(lists.Separators, current)}
	if choice.Chosen < 0 {
		own = string(current)
		editor.SetText(own)
	}
	for _, s := range lists.Separators {
		choice.Options = append(choice.Options, separatorLabels[s])
	}
	dialog := &kit.Dialog{Title: "Split Each Line At", Actions: []kit.Action{{Label: "Cancel"}, {
		Label: "Split", Emphasis: kit.Primary,
		Disabled: func() bool { return own == "" },
		Run:      func() { use(lists.Separator(own)) },
	}}}
	choice.OnChange = func(chosen int) {
		dialog.Close()
		use(lists.Separators[chosen])
	}
	field := kit.Field{Label: "Or at a text of your own", Hint: "Such as ///", Limit: 20}
	field.OnChange = func(text string) { own = text }
	dialog.Body = func(gtx kit.Context) kit.Dimensions {
		return kit.Column(kit.SpaceM, choice.Widget(env.Theme, &clicks), field.Widget(env.Theme, &editor))(gtx)
	}
	env.Show(dialog)
}
