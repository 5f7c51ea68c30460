#!/bin/sh
# Stands in for ssh, so that no connection is made.
echo 'ssh: connect to host away port 22: Connection refused' >&2
exit 255
