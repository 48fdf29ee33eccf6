#!/bin/sh
# Runs one of the Python tests here, or skips it where there is no Python.
command -v python3 > /dev/null || exit 77
exec python3 -B "$@"
