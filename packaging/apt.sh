# shellcheck shell=bash
# Installing Debian packages, for packaging/bootstrap and .ci/run.

say() { printf '==> %s\n' "$*" >&2; }
die() { say "$*"; exit 2; }

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]; }

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        die "There is no sudo here. Run this as root, then try again: $*"
    fi
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing is installed. The job needs the likes of: $*"
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || [[ " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing: ${missing[*]}"
    as_root apt-get update -qq || say "Not all package lists could be refreshed."
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
