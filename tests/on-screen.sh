#!/bin/sh
# Runs a test on a virtual screen. Tests take turns, as two xvfb-runs that start together can pick
# the same display.
exec flock --close "$G_TEST_BUILDDIR/screen.lock" \
    xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' "$@"
