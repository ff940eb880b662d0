#!/bin/sh
exec "$(dirname "$0")/checker" @ARGUMENTS@ "$@"
