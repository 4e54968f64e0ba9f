package main

import (
	"math"
	"slices"
)

func addScaled(sum, values []float64, factor float64) {
	for j, v := range values {
		sum[j] += factor * v
	}
}

// cholesky is a positive definite matrix, held as the lower triangle that gives it when multiplied by its transpose.
type cholesky [][]float64

func factor(matrix [][]float64) cholesky {
	c := make(cholesky, len(matrix))
	for i := range c {
		c[i] = slices.Clone(matrix[i][:i+1])
		for j := range c[i] {
			for k := range j {
				c[i][j] -= c[i][k] * c[j][k]
			}
			if j < i {
				c[i][j] /= c[j][j]
			}
		}
		c[i][i] = math.Sqrt(c[i][i])
	}
	return c
}

// solve returns x such that the matrix times x is the target.
func (c cholesky) solve(target []float64) []float64 {
	x := slices.Clone(target)
	for i, row := range c {
		for k := range i {
			x[i] -= row[k] * x[k]
		}
		x[i] /= row[i]
	}
	return c.solveUpper(x)
}

// solveUpper solves for the transposed triangle alone, in place. It turns
// independent noise into noise whose covariance is the inverse of the matrix.
func (c cholesky) solveUpper(x []float64) []float64 {
	for i, row := range slices.Backward(c) {
		x[i] /= row[i]
		addScaled(x, row[:i], -x[i])
	}
	return x
}
