#!/usr/bin/env bash
# Checks this repository, and then a teacher's own course that its package made.
# repo2docker accepts requirements that cannot be installed, so install them for real as well.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
repo2docker=$(realpath -s "$BIN/repo2docker")
"$PYTHON" -m venv "$scratch/venv"
# Binder installs on top of its own Jupyter, which the pins must not break.
"$BIN/python" -m scripts.binder_base >"$scratch/base.txt"
"$scratch/venv/bin/pip" install --quiet --no-compile --no-deps -r "$scratch/base.txt"
export PATH="$scratch/venv/bin:$PATH"

# Takes a copy of what git would push from here, sets it up as Binder does, and runs a lesson.
launch() {
  local repo=$scratch/$1 lesson=$2
  mkdir "$repo"
  git ls-files -z | tar --null -T - -cf - | tar -xf - -C "$repo"
  cd "$repo"
  "$repo2docker" --no-build --user-id 1000 --user-name jovyan . >"$scratch/plan" 2>&1
  grep 'pip install.*binder/requirements.txt' "$scratch/plan"
  grep "environment for $(tr - = <binder/runtime.txt)" "$scratch/plan"
  pip install --quiet --no-compile -r binder/requirements.txt
  bash binder/postBuild
  pip check
  # The image's own server extensions must still load, and so must the live class's inbox.
  jupyter server extension list >"$scratch/extensions" 2>&1
  for extension in notebook jupyter_resource_usage voila.server_extension chicago_teach.inbox; do
    grep " $extension .*OK" "$scratch/extensions" || { echo "$extension does not load." && exit 1; }
  done
  (cd notebooks && jupyter execute "$lesson.ipynb" "../apps/$lesson.ipynb" ../apps/dice.ipynb)
}

launch ours 01_roll_for_a_2

chicago-teach copy "$scratch/course" --teacher
cd "$scratch/course"
chicago-teach new doubles
lesson=$(basename lessons/*_doubles)
git init --quiet && git add .
pip uninstall --quiet --yes chicago-teach
launch theirs "$lesson"
echo "Both Binder folders install, and a lesson and the apps run in each."
