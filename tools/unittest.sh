#!/bin/sh
# usage: unittest.sh MODULE
# Runs a test of the Python in tools/ under Bazel.
PYTHONPATH=tools exec python3 -B -m unittest "$@"
