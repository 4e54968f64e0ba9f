package slide

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// easySize is the size that Start Easy deals.
const easySize = 3

// sizeCommand is Set Grid Size, which offers the sizes from least to most and passes the choice to deal.
func (p *puzzle[S]) sizeCommand(least, most int, deal func(size int)) activity.Command {
	return activity.Command{
		Label: "Set Grid Size…", Menu: activity.PlayMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("G")),
		Icon: icons.ImageGridOn,
		Run: func() {
			var names []string
			for size := least; size <= most; size++ {
				names = append(names, slide.SizeName(size))
			}
			board.AskToChoose(p.env, "Set Grid Size", names, p.size()-least, func(i int) { deal(least + i) })
		},
	}
}

// sizeButton is a button for Set Grid Size that shows the size in play.
func (p *puzzle[S]) sizeButton(command activity.Command) kit.Button {
	command.Label = slide.SizeName(p.size())
	return command.Button()
}

func (p *puzzle[S]) size() int { return p.Game().Board().Size() }
