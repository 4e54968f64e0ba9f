// Package tuning holds the constants with which the generator searches a grid as a whole.
// They are apart from that search so that the program ../fit can try others.
package tuning

// Constants steer the building and rebuilding of a population of grids.
type Constants struct {
	// BuildShare is the share of the budget that goes on new grids. The rest goes on rebuilding the best.
	BuildShare float64
	// The beam of each new grid is wider than the last, so a longer time gives both more grids and better ones.
	FirstWidth, WidthPerBuild float64
	// RebuildWidth is the width of a rebuild's beam, as a share of the width that new grids reached.
	RebuildWidth float64
	// BuildNoise is the most beam.Task.Noise of a new grid, and RebuildNoise that of every rebuild.
	BuildNoise, RebuildNoise float64
	// Temperature is the typical share of its score that a grid may lose in a rebuild and still replace its parent.
	Temperature float64
	// The population shrinks from EliteShare of the new grids to LastMembers.
	EliteShare, LastMembers float64
	Ruin                    Ruin
}

// Ruin says how a grid is taken apart before it is rebuilt.
type Ruin struct {
	// Least and Most bound the share of the words that are removed.
	Least, Most float64
	// MoveChance is the chance that the other words are moved or transposed.
	MoveChance float64
}

// Default holds the constants that the program ../fit gives: the geometric mean of two runs, rounded.
var Default = Constants{
	BuildShare: 0.42, FirstWidth: 27, WidthPerBuild: 0.7, RebuildWidth: 0.39, BuildNoise: 1.1, RebuildNoise: 0.6,
	Temperature: 0.0082, EliteShare: 0.32, LastMembers: 5.6, Ruin: Ruin{Least: 0.17, Most: 0.93, MoveChance: 0.42},
}
