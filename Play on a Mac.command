#!/bin/sh
# Double-click this file to play. The first time, it sets everything up.
exec sh "$(dirname -- "$0")/script/run" start "$@"
