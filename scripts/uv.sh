# Sourced by the other scripts. Defines `run`, which runs a command in the project's environment,
# and fetches uv into .tools if this machine has none.
# shellcheck shell=sh

project=$(cd "$(dirname "$0")/.." && pwd)
uv=$(command -v uv || echo "$project/.tools/bin/uv")

if [ ! -x "$uv" ]; then
  echo "Fetching uv into $project/.tools (needed once, with internet)..."
  python=$(command -v python3 || command -v python) || {
    echo "Python 3.11 or newer is needed. Install it, and run this again." >&2
    exit 1
  }
  # Some systems ship Python without pip, and others without venv.
  "$python" -m pip install --quiet --target "$project/.tools" uv ||
    { "$python" -m venv "$project/.tools" && "$project/.tools/bin/python" -m pip install --quiet uv; } || {
    echo "Could not fetch uv. Check the internet connection and that Python has pip, or install uv." >&2
    exit 1
  }
fi

# --frozen takes the lock file as it is, so that once set up nothing needs the internet.
run() {
  "$uv" run --frozen --project "$project" "$@"
}
