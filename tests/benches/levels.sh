#!/usr/bin/env bash
# Plays each level against the one below: `make bench-levels`.
set -euo pipefail

play() {
  local flags=(--rules "$1" --games "$2")
  # Avalanche is played from random starts, as the usual one is a rout.
  if [ "$1" = avalanche ]; then flags+=(--random-start --random-plies 0); fi
  echo "$1, $3 against $4: $(target/release/awale match "${flags[@]}" "$3" "$4" | sed -n 1p)"
}

for rules in oware oware-tournament kalah kalah-empty avalanche mangala; do
  play $rules 2000 beginner 1
  for level in 2 3 4; do play $rules 2000 $level $((level - 1)); done
  if [[ $rules = oware* ]]; then games=(200 60); else games=(2000 100); fi
  play $rules "${games[0]}" 5 4
  play $rules "${games[1]}" 6 5
done
