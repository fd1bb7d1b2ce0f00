#!/usr/bin/env bash
# Installs the oldest release of each dependency that pyproject.toml allows, and uses the course.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
repo=$PWD
"$BIN/uv" venv --quiet --python "$BIN/python" "$scratch/venv"
"$BIN/uv" pip install --quiet --python "$scratch/venv" --resolution lowest-direct '.[pandas]'
export PATH="$scratch/venv/bin:$PATH"

chicago-teach copy "$scratch/course" --teacher --apps
cd "$scratch/course"
# Runs the lesson's solution, then again under nbval, and then the students' copy.
chicago-teach check 1
python "$repo/scripts/use_dependencies.py"
echo "The course works with the lowest versions of its dependencies."
