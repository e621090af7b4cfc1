# shellcheck shell=sh
# What the scripts here share. Each is given the source folder, where it starts, the build folder,
# and "true" if the editor is built.
set -u
cd "$1" || exit 1
source=$PWD
build=$2
PATH=$build/validate:$build/editor:$PATH
# shellcheck disable=SC2034 # for the scripts that include this one
app_id=io.github.cavewright.Cavewright
scratch=$(mktemp -d "$build/tests/project/scratch.XXXXXX") || exit 1
count=0
trap 'rm -rf "$scratch"; echo "1..$count"' EXIT

# check COMMAND...: one test, which fails at the first command that does.
check() {
    count=$((count + 1))
    (
        set -e
        "$@"
    ) >"$scratch/log" 2>&1
    # shellcheck disable=SC2181 # inside an `if`, set -e would have no effect
    if [ $? -eq 0 ]; then
        echo "ok $count - $*"
    else
        echo "not ok $count - $*"
        cat "$scratch/log" >&2
    fi
}

fail() {
    echo "$*" >&2
    exit 1
}

# Fails if its input has a line, and shows them.
expect_none() {
    if grep .; then
        fail "$1"
    fi
}

# Moves to an empty folder that holds the first sample as pack.bd.
enter_new_folder() {
    cd "$(mktemp -d "$scratch/folder.XXXXXX")" || exit 1
    cp "$source/data/samples/first-steps.bd" pack.bd
}
