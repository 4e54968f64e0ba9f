#!/bin/sh
# Runs every fuzz target for the given time, such as 30s. Shrinking is cut short,
# or a slow target would spend all its time on the first new input.
set -eu
grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z0-9]*' . | while IFS=': ' read -r file _ target; do
	echo "$target in $(dirname "$file")"
	go test "$(dirname "$file")" -run '^$' -fuzz "^$target\$" -fuzztime "$1" -fuzzminimizetime 50x
done
