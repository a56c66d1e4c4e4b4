# shellcheck shell=bash
# What the scripts share: installing Debian packages and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    sudo "$@"
  fi
}

# packages_in GROUP...: those groups' packages in scripts/packages.txt, one a line.
packages_in() {
  awk -v groups=" $* " 'index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
    "$root/scripts/packages.txt"
}

# install_packages GROUP...: installs what is missing of them.
install_packages() {
  local package missing=()
  for package in $(packages_in "$@"); do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# For the web page's test and linters. Debian's npm would displace a Node.js from elsewhere.
install_node_modules() {
  command -v npm >/dev/null || install_packages node
  npm ci --prefix "$root/tests/web" --ignore-scripts --no-audit --no-fund --prefer-offline >&2
}

# One compiler for each core, but no more than one for each GiB: a small Pi would swap.
job_count() {
  awk -v cores="$(nproc)" '/^MemTotal/ { n = int($2 / 900000); print (n < 1 ? 1 : n < cores ? n : cores) }' \
    /proc/meminfo
}

# configure DIRECTORY [CMAKE_OPTION...]
configure() {
  cmake -S "$root" -B "$root/$1" -G Ninja --log-level=WARNING "${@:2}" >/dev/null
}

# build DIRECTORY [TARGET...]
build() {
  ninja -C "$root/$1" -j "$(job_count)" "${@:2}" >&2
}
