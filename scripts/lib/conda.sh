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
  micromamba create --quiet --yes --no-pyc --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  # Ansible's collections have thousands of modules that no test loads.
  [[ ! -x $prefix/bin/python ]] ||
    "$prefix/bin/python" -m compileall -qq -x 'ansible_collections|ansible_test' "$prefix"/lib/python3.??/site-packages || true
}

install_python_linters() { conda_install lint ruff=0.16 mypy=2.3; }

# Debian's clang-tidy 14 also searches the libraries' headers, which takes three quarters of its time.
install_clang_tidy() { conda_install clang-tidy clang-tools=22.1.0 clang-22=22.1.0; }
