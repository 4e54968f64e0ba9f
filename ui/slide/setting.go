package slide

import (
	"fmt"
	"slices"

	"puzzlebox/model/picture"
	"puzzlebox/model/slide"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// setting is what Picture Puzzle deals with a board.
type setting struct {
	// Picture is the name of a built-in picture, or the key of the player's own.
	Picture string `json:"picture"`
	// Stage is the stage of Challenge, or 0 in an ordinary game.
	Stage int `json:"stage,omitempty"`
}

// next moves on to the next built-in picture. The first follows the last, and the player's own.
func (s setting) next() setting {
	gallery := picture.Gallery()
	at := slices.IndexFunc(gallery, func(b picture.Builtin) bool { return b.Name == s.Picture })
	s.Picture = gallery[(at+1)%len(gallery)].Name
	return s
}

func (s setting) pictureTitle() string {
	if builtin, ok := picture.Find(s.Picture); ok {
		return builtin.Title
	}
	return "Your Picture"
}

func (s setting) title() string {
	if s.Stage > 0 {
		return fmt.Sprintf("Challenge %d of %d", s.Stage, slide.Stages)
	}
	return s.pictureTitle()
}

func (s setting) allowsNumbers() bool { return s.Stage == 0 || slide.Challenge(s.Stage-1).ShowNumbers }

func (s setting) category() board.Category {
	if s.Stage > 0 {
		return board.Category{Key: fmt.Sprint("stage-", s.Stage), Title: s.title()}
	}
	return board.Category{Key: s.Picture, Title: s.title()}
}

// category keeps a board of another size, which came from a game ID, out of a picture's record.
func category(first slide.Board, s setting) board.Category {
	if s.Stage == 0 && first.Size() != slide.PictureDeal().Size {
		return sizeCategory(first.Size())
	}
	return s.category()
}

// pictures lists the built-in pictures, and then the player's own.
func (g *pictureGame) pictures() []setting {
	var all []setting
	for _, builtin := range picture.Gallery() {
		all = append(all, setting{Picture: builtin.Name})
	}
	if own := g.options.Value.Own; own != "" {
		all = append(all, setting{Picture: own})
	}
	return all
}

func (g *pictureGame) categories() []board.Category {
	var all []board.Category
	for _, s := range g.pictures() {
		all = append(all, s.category())
	}
	for stage := 1; stage <= slide.Stages; stage++ {
		all = append(all, setting{Stage: stage}.category())
	}
	return append(all, sizeCategories()...)
}

// deal shuffles for a setting. In Challenge, the stage is the first that is not cleared.
func (g *pictureGame) deal(s setting) (slide.Board, setting) {
	if s.Stage == 0 {
		return slide.PictureDeal().Shuffle(g.env.Rand), s
	}
	stage := slide.Challenge(g.options.Value.Cleared)
	s.Stage = stage.Number
	return stage.Shuffle(g.env.Rand), s
}

func (g *pictureGame) switchChallenge() {
	next := g.Setting().next()
	if next.Stage > 0 {
		next.Stage = 0
	} else {
		next.Stage = 1
	}
	g.Begin(g.deal(next))
}

func (g *pictureGame) askToResetChallenge() {
	g.env.Confirm("Reset Challenge?", "You will start again from the first stage. Your best scores are kept.",
		kit.Action{Label: "Reset", Emphasis: kit.Destructive, Run: func() {
			g.options.Value.Cleared = 0
			g.options.Save()
			if g.Setting().Stage > 0 {
				g.NewGame()
			}
		}})
}
