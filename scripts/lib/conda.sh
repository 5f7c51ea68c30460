# shellcheck shell=bash
# Tools that Debian 12 lacks come from conda-forge. Only scripts/lint and CI need them.
conda_folder=${XDG_CACHE_HOME:-$HOME/.cache}/playproof/conda

# conda_install NAME PACKAGE... puts the packages in $conda_folder/NAME, unless they are there.
conda_install() {
  local prefix=$conda_folder/$1 package missing=false
  shift
  for package; do
    compgen -G "$prefix/conda-meta/${package/=/-}*.json" >/dev/null || missing=true
  done
  $missing || return 0
  have micromamba || die "micromamba must be on PATH, to install from conda-forge: $*"
  announce "Installing $* from conda-forge"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}
