package slide

import (
	"fmt"
	"math/rand/v2"

	"puzzlebox/model"
)

// Stages is the number of stages in Challenge.
const Stages = len(ladder)

// ladder raises par with every stage. It stops at 6×6: beyond that, tiles without numbers look alike.
var ladder = [...]grade{{3, 12}, {3, 18}, {4, 24}, {4, 30}, {4, 38}, {5, 48}, {5, 58}, {5, 66}, {5, 74}, {6, 110}}

// firstUnnumbered is the stage from which tiles have no numbers.
const firstUnnumbered = 8

// AllowsNumbers reports whether the tiles may show their numbers.
func (s Setting) AllowsNumbers() bool { return s.Stage < firstUnnumbered }

// DealStage deals the stage that follows those cleared. The last repeats.
func DealStage(rng *rand.Rand, cleared int, pictureKey string) PictureRound {
	index := min(max(cleared, 0), Stages-1)
	return PictureRound{
		Game:    ladder[index].deal(rng, Adjacent),
		Setting: Setting{Picture: pictureKey, Stage: index + 1},
	}
}

// ClearedStage returns the stage that a round clears, or 0. Only a win without help clears one.
func ClearedStage(round PictureRound) int {
	if !round.Game.Won() || round.Game.Helped() {
		return 0
	}
	return round.Setting.Stage
}

// StageTitle names a stage.
func StageTitle(stage int) string { return fmt.Sprintf("Challenge %d of %d", stage, Stages) }

func stageCategory(stage int) model.Category {
	return model.Category{Key: fmt.Sprint("stage-", stage), Title: StageTitle(stage), Unit: "move"}
}
