package board

import (
	"cmp"

	"gioui.org/layout"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// records is a game's best results and their file.
type records struct {
	best model.Records
	file store.File[model.Records]
}

func loadRecords(env *activity.Env, name string, update func(model.Records) model.Records) records {
	r := records{file: store.NewFile[model.Records](env.Store, name+"-records", 1)}
	r.best = r.file.Read(nil)
	if update != nil {
		r.best = update(r.best)
	}
	return r
}

func (r *records) save() { r.file.Save(r.best) }

func (r *records) clear() {
	r.best = model.Records{}
	r.save()
}

// summary words the first of some categories to have a record.
func (r *records) summary(categories []model.Category) string {
	for _, category := range categories {
		if best, ok := r.best[category.Key]; ok {
			return "Best: " + rankedFigure(best, category) + " (" + category.Title + ")"
		}
	}
	return ""
}

// table lists the records in some categories. It is nil if there are none.
func (r *records) table(th *kit.Theme, categories []model.Category) layout.Widget {
	var rows []layout.Widget
	for _, category := range categories {
		best, ok := r.best[category.Key]
		if !ok {
			continue
		}
		row := th.Labelled(category.Title, th.Strong(rankedFigure(best, category)).Layout)
		detail := th.Caption(prose.Count(best.Moves, category.Unit) + " in " + prose.Clock(best.Elapsed))
		rows = append(rows, th.Divider, kit.Column(0, row, kit.If(best.Score > 0 && best.Moves > 0, detail.Layout)))
	}
	return kit.If(rows != nil, kit.Column(kit.SpaceS, rows...))
}

// rankedFigure is the figure that a result is ranked by.
func rankedFigure(result model.Result, category model.Category) string {
	switch {
	case category.Timed:
		return prose.Stopwatch(result.Elapsed)
	case result.Score > 0:
		return prose.Count(result.Score, cmp.Or(category.ScoreUnit, "point"))
	}
	return prose.Count(result.Moves, category.Unit)
}
