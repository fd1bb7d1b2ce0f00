#!/usr/bin/env bash
# repo2docker accepts requirements that cannot be installed, so install them for real as well.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/repo"
git ls-files -z | tar --null -T - -cf - | tar -xf - -C "$scratch/repo"
"$BIN/repo2docker" --no-build --user-id 1000 --user-name jovyan "$scratch/repo" >"$scratch/plan" 2>&1
grep 'pip install.*binder/requirements.txt' "$scratch/plan"
grep "environment for $(tr - = <binder/runtime.txt)" "$scratch/plan"

"$PYTHON" -m venv "$scratch/venv"
export PATH="$scratch/venv/bin:$PATH"
(cd "$scratch/repo" && pip install --quiet -r binder/requirements.txt && binder/postBuild)
pip check
cd "$scratch/repo/notebooks"
jupyter execute 01_roll_for_a_2.ipynb
jupyter execute ../apps/dice.ipynb
echo "The Binder folder installs, and lesson 1 and the dice app run in it."
