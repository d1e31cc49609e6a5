# shellcheck shell=bash
# Builds the distribution's source packages with another toolchain, for which it has no binary ones.

# use_toolchain FILE FOLDER: later libraries are built with that toolchain, and installed below that folder.
use_toolchain() {
    toolchain=$1
    sources=$2/sources
    export PATROL_LIBRARIES=$2/libraries
    mkdir -p "$sources" "$PATROL_LIBRARIES"/{include,lib/pkgconfig,share/cmake}
}

# An apt with lists of its own, so that the system needs no deb-src line and is left as it is.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$sources/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$sources/lists" -o Dir::Cache="$sources/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local release
    # shellcheck source=/dev/null
    release=$(source /etc/os-release && echo "$VERSION_CODENAME")
    mkdir -p "$sources/lists/partial" "$sources/cache"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' "Release: $release" |
        sort -u >"$sources/sources.list"
    source_apt update
    touch "$sources/listed"
}

# build_library SOURCE-PACKAGE CMAKE-FOLDER CMAKE-OPTION...
build_library() {
    local package=$1 folder=$sources/$1
    [[ ! -f $folder.installed ]] || return 0
    say "Building $package"
    [[ -f $sources/listed ]] || list_sources
    rm -rf "$folder"
    mkdir "$folder"
    (cd "$folder" && source_apt source --only-source --download-only "$package" && dpkg-source -q -x ./*.dsc source)
    cmake -S "$folder/source/$2" -B "$folder/build" -G Ninja --log-level=ERROR -Wno-deprecated --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$PATROL_LIBRARIES" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:3}"
    cmake --build "$folder/build" --parallel "$(job_count)"
    cmake --install "$folder/build" >/dev/null
    rm -rf "$folder"
    touch "$folder.installed"
}

# These pass standard strings and vectors, so they must be built with the standard library that Patrol is.
build_cxx_libraries() {
    build_library fmtlib . -DFMT_DOC=OFF -DFMT_TEST=OFF
    build_library pugixml .
    build_library libpolyclipping cpp
}

build_c_libraries() {
    build_library libzstd build/cmake -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF -DZSTD_LEGACY_SUPPORT=OFF
    build_library libyaml .
    # Only its autotools build writes this.
    printf '%s\n' 'Name: LibYAML' 'Description: YAML parser' 'Version: 0.2' \
        "Cflags: -I$PATROL_LIBRARIES/include -DYAML_DECLARE_STATIC" "Libs: -L$PATROL_LIBRARIES/lib -lyaml" \
        >"$PATROL_LIBRARIES/lib/pkgconfig/yaml-0.1.pc"
}

# A cross compiler must not see the rest of /usr/include.
link_header_only_libraries() {
    ln -sfn -t "$PATROL_LIBRARIES/include" /usr/include/{boost,CLI,nlohmann}
    cp -r /usr/share/cmake/{CLI11,nlohmann_json} "$PATROL_LIBRARIES/share/cmake"
    mkdir -p "$PATROL_LIBRARIES/lib/windows/cmake"
    cp -r /usr/lib/*/cmake/{Boost-*,boost_headers-*} "$PATROL_LIBRARIES/lib/windows/cmake"
}

# Only QtCore and QtTest, which run the suites. They are not optimised, which would take three times as long.
build_qt_test() {
    local feature without=()
    for feature in gui widgets network sql xml dbus concurrent animation itemmodel mimetype zstd pkg_config; do
        without+=("-DFEATURE_$feature=OFF")
    done
    build_library qt6-base . -DCMAKE_BUILD_TYPE=None -DQT_HOST_PATH=/usr \
        -DQT_HOST_PATH_CMAKE_DIR="$(dirname /usr/lib/*/cmake/Qt6HostInfo)" "${without[@]}"
}
