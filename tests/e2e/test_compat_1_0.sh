#!/bin/sh
# Release 1.0 races with today's client and server, and today's amazeng opens what it stored.
. tests/e2e/compat.sh

use_release 1.0 06f5987
race_in_every_combination
open_its_records
