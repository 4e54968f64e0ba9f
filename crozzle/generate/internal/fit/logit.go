package main

import (
	"math"
	"slices"
)

// choice is one bucket of a search. Its right options are the states that led to the result.
type choice []option

type option struct {
	features []float32
	right    bool
}

// model gives the options of a choice odds in proportion to exp(model · features).
type model []float64

// odds returns the chance that the model gives each option, and that of the right ones together.
func (m model) odds(c choice) (chances []float64, right float64) {
	chances = make([]float64, len(c))
	for i, o := range c {
		for j, f := range o.features[:len(m)] {
			chances[i] += m[j] * float64(f)
		}
	}
	highest, sum := slices.Max(chances), 0.0
	for i := range chances {
		chances[i] = math.Exp(chances[i] - highest)
		sum += chances[i]
	}
	for i, o := range c {
		chances[i] /= sum
		if o.right {
			right += chances[i]
		}
	}
	return chances, right
}

// loss returns the mean negative log-likelihood of the right options.
func (m model) loss(choices []choice) (sum float64) {
	for _, c := range choices {
		_, right := m.odds(c)
		sum -= math.Log(right)
	}
	return sum / float64(len(choices))
}

// gradient returns the direction in which the loss falls fastest.
func (m model) gradient(choices []choice) []float64 {
	gradient := make([]float64, len(m))
	for _, c := range choices {
		chances, right := m.odds(c)
		for i, o := range c {
			pull := -chances[i]
			if o.right {
				pull += chances[i] / right
			}
			for j, f := range o.features[:len(m)] {
				gradient[j] += pull * float64(f) / float64(len(choices))
			}
		}
	}
	return gradient
}

// covariance returns the covariance of the features within a choice, which approximates the Hessian of the loss.
func (m model) covariance(choices []choice) [][]float64 {
	const enough = 3000 // choices
	matrix := make([][]float64, len(m))
	for j := range matrix {
		matrix[j] = make([]float64, len(m))
	}
	stride, mean, off := 1+len(choices)/enough, make([]float64, len(m)), make([]float64, len(m))
	for k := 0; k < len(choices); k += stride {
		chances, _ := m.odds(choices[k])
		clear(mean)
		for i, o := range choices[k] {
			for j := range mean {
				mean[j] += chances[i] * float64(o.features[j])
			}
		}
		for i, o := range choices[k] {
			for j := range off {
				off[j] = float64(o.features[j]) - mean[j]
			}
			for j, row := range matrix {
				addScaled(row, off, chances[i]*off[j]*float64(stride)/float64(len(choices)))
			}
		}
	}
	return matrix
}

// fit improves the model by Newton's method. Stiffness is a ridge penalty on all coefficients but the first.
func (m model) fit(choices []choice, stiffness float64) {
	const steps, halvings = 6, 8
	curvature, springs := m.covariance(choices), make([]float64, len(m))
	for j, row := range curvature {
		if j > 0 {
			springs[j] = stiffness*row[j] + 1e-6
		}
		row[j] += springs[j]
	}
	factored, loss := factor(curvature), m.loss(choices)
	for range steps {
		gradient := m.gradient(choices)
		for j := range gradient {
			gradient[j] -= springs[j] * m[j]
		}
		step := factored.solve(gradient)
		for halved := range halvings {
			next := slices.Clone(m)
			addScaled(next, step, math.Ldexp(1, -halved))
			if nextLoss := next.loss(choices); nextLoss < loss {
				loss = nextLoss
				copy(m, next)
				break
			}
		}
	}
}
