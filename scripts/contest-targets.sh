#!/usr/bin/env bash
# Searches again for the computer's grid of each built-in contest. Where the new
# grid scores more, it replaces the old one and becomes the contest's target.
#
#   scripts/contest-targets.sh                       every contest, 10s each
#   TIME=2m scripts/contest-targets.sh farm space    only these, for longer
#
# A higher target also raises the scores that the medals need; those already won stay won.
set -euo pipefail
cd "$(dirname "$0")/.."
files=crozzle/contests/files
table=crozzle/contests/contests.go

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
puzzlebox=$scratch/puzzlebox
go build -o "$puzzlebox" .

# Prints the score of a crozzle, or 0 if it is invalid or empty.
score() {
	local report
	report=$("$puzzlebox" check --json --no-log "$1") || true
	if [[ $report =~ \"score\":\ ?([0-9]+) ]]; then echo "${BASH_REMATCH[1]}"; else echo 0; fi
}

if (($# == 0)); then
	mapfile -t ids < <(basename -s -words.txt "$files"/*-words.txt)
	set -- "${ids[@]}"
fi

for id; do
	kept=$files/$id.txt
	found=$scratch/$id.txt
	"$puzzlebox" generate --time "${TIME:-10s}" --seed "$RANDOM" -o "$found" "$kept" >/dev/null
	old=$(score "$kept")
	new=$(score "$found")
	if ((new > old)); then
		# The new file names its rules and words by paths that lead out of the scratch folder.
		sed -e 's/^CONFIGURATION_FILE=.*/CONFIGURATION_FILE="rules.txt"/' \
			-e "s/^WORDLIST_FILE=.*/WORDLIST_FILE=\"$id-words.txt\"/" "$found" >"$kept"
	fi
	target=$(score "$kept")
	sed -E "/\{\"$id\",/s/[0-9]+\},\$/$target},/" "$table" >"$scratch/table"
	cat "$scratch/table" >"$table"
	echo "$id: had $old, found $new, target $target"
done
