#!/bin/sh
# DOMjudge leaves only build and run executable, and build cannot chmod its input files.
cd "$(dirname "$0")" && cp chesstab-check checker && chmod 755 checker
