package contests

// Medal is a reward for a share of a contest's target. A greater one is better.
type Medal uint8

// The medals, from worst to best.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Medals lists those that can be won, from worst to best.
func (c Contest) Medals() []Medal {
	if c.IsDaily() {
		return []Medal{Gold}
	}
	return []Medal{Bronze, Silver, Gold}
}

// String returns the medal's name, such as "Bronze".
func (m Medal) String() string {
	return [...]string{NoMedal: "No medal", Bronze: "Bronze", Silver: "Silver", Gold: "Gold"}[m]
}

// Percent returns the share of the target that earns the medal. Always taking the word that gains most earns
// bronze, and seldom more. Even gold is short of the target, because the computer tries millions of grids.
func (m Medal) Percent() int {
	return [...]int{NoMedal: 0, Bronze: 30, Silver: 70, Gold: 85}[m]
}

// ScoreFor returns the lowest score that earns the medal.
func (c Contest) ScoreFor(m Medal) int {
	if c.IsDaily() {
		return c.Target
	}
	return (c.Target*m.Percent() + 99) / 100
}

// Medal returns the best medal that a valid grid with this score earns.
func (c Contest) Medal(score int) Medal {
	earned := NoMedal
	for _, medal := range c.Medals() {
		if score >= c.ScoreFor(medal) {
			earned = medal
		}
	}
	return earned
}

// NextMedal returns the medal that comes after a score, or NoMedal if it has earned gold.
func (c Contest) NextMedal(score int) Medal {
	for _, medal := range c.Medals() {
		if score < c.ScoreFor(medal) {
			return medal
		}
	}
	return NoMedal
}
