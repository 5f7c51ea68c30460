#!/usr/bin/env bash
# Unpacks a Debian source package into CACHE/PACKAGE, unless it is there: fetch-debian-source.sh CACHE PACKAGE
# It needs no root and changes no setting of apt, which checks the archive's signature.
set -euo pipefail
cache=$1 package=$2

mkdir -p "$cache"
exec 9>"$cache/.lock"
flock 9
[[ -d $cache/$package ]] && exit

work=$(mktemp -d "$cache/.download-XXXXXX")
trap 'rm -rf "$work"' EXIT
state=$cache/.apt
apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/none"
  -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o "APT::Sandbox::User=$(id -un)")

mkdir -p "$state"/{none,lists/partial,cache}
# shellcheck source=/dev/null
codename=$(source /etc/os-release && echo "$VERSION_CODENAME")
# shellcheck disable=SC2016 # apt expands these fields itself.
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
  'Created-By: Packages' 'Component: main' "Release: $codename" | sort -u >"$work/sources.list"
if ! cmp -s "$work/sources.list" "$state/sources.list" || [[ -z $(find "$state" -name sources.list -mtime -1) ]]; then
  cp "$work/sources.list" "$state/sources.list"
  "${apt[@]}" --error-on=any update || { rm "$state/sources.list" && exit 1; }
fi

cd "$work"
"${apt[@]}" source --download-only "$package"
dpkg-source --no-check --extract ./*.dsc source >/dev/null
mv source "$cache/$package"
