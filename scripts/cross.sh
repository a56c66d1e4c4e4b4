# shellcheck shell=bash disable=SC2154
# A small Debian in a folder, with the compiler and the libraries for one architecture and release.
# Foreign libraries would displace some of this machine's own. To be read after lib.sh.

host_arch=$(dpkg --print-architecture)
host_release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)

# choose_target USAGE [ARCH [RELEASE]]: sets arch, release, and the folder for them in `place`.
choose_target() {
  arch=${2:-$host_arch}
  release=${3:-$host_release}
  place=build-cross/$release-$arch
  if (($# > 3)) || [[ $arch != @("$host_arch"|amd64|arm64|armhf) ]] ||
    [[ $release != @(bookworm|trixie) && $arch-$release != "$host_arch-$host_release" ]]; then
    echo "usage: $1" >&2
    exit 2
  fi
}

# What the build needs: tools that run here, and libraries for the target.
system_packages() {
  packages_in build package | sed -E "s/^lib.*-dev\$/&:$arch/"
  if [[ $arch != "$host_arch" ]]; then
    printf '%s\n' "crossbuild-essential-$arch" "pkgconf:$arch" qemu-user
  fi
}

# Fetches it anew when the list of packages has changed.
fetch_system() {
  local folder=$root/$place wanted architectures=$host_arch
  wanted=$(system_packages | paste -sd ,)
  [[ ! -f $folder/packages || $(<"$folder/packages") != "$wanted" ]] || return 0
  [[ $arch == "$host_arch" ]] || architectures+=,$arch
  install_packages cross
  echo "Fetching Debian $release, to build for $arch, into $place" >&2
  as_root rm -rf --one-file-system "$folder"
  mkdir -p "$folder"
  as_root mmdebstrap --variant=apt --architectures="$architectures" --include="$wanted" \
    "$release" "$folder/system" >"$folder/fetch.log" 2>&1 || {
    tail -n 20 "$folder/fetch.log" >&2
    exit 1
  }
  echo "$wanted" >"$folder/packages"
}

# in_system COMMAND...: runs it there as this user, with the repository in /src. The mounts are
# seen by that command alone, and end with it.
in_system() {
  # shellcheck disable=SC2016
  as_root unshare --mount sh -ec '
    mkdir -p "$0/src"
    mount --bind "$1" "$0/src"
    mount --rbind /dev "$0/dev"
    mount --rbind /proc "$0/proc"
    user=$2
    shift 2
    exec chroot --userspec="$user" "$0" "$@"
  ' "$root/$place/system" "$root" "$(id -u):$(id -g)" \
    env -i PATH=/usr/bin LANG=C.UTF-8 HOME="/src/$place" DEB_HOST_ARCH="$arch" "$@"
}
