# shellcheck shell=sh
# The tools and sources of the page, for ./run. They go into build/, and nothing else needs them.

web_tools=${root:?}/build/web-tools
web_sources=$root/build/web-sources

# Debian's Emscripten lacks much of C++20's library, so the tools come from conda-forge.
install_web_tools() {
  wanted=$root/scripts/requirements-web.txt
  if ! cmp -s "$wanted" "$web_tools/requirements.txt"; then
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
      say "the page's tools come from conda-forge; install micromamba or conda, then try again"
      exit 2
    fi
    say "installing the tools of the page"
    rm -rf "$web_tools"
    quietly "$conda" create -y -p "$web_tools" --override-channels -c conda-forge --file "$wanted"
    cp "$wanted" "$web_tools/requirements.txt"
  fi
  PATH=$web_tools/bin:$PATH
}

# The libraries are compiled to WebAssembly from the system's own source packages. The lists of
# those are kept apart, so this needs no root and leaves apt as it was.
fetch_web_sources() (
  packages="expat fmtlib highway libxlsxwriter minizip rapidjson utf8proc zlib"
  [ "$(cat "$web_sources/packages.txt" 2>/dev/null)" != "$packages" ] || return 0
  if ! command -v apt-get >/dev/null; then
    say "the page's libraries come from apt's source packages; build it on Debian, or in WSL"
    exit 2
  fi
  say "fetching the sources of $packages"
  apt=$web_sources/apt
  rm -rf "$web_sources"
  mkdir -p "$apt/lists/partial" "$apt/parts"
  cd "$apt" || exit 2
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # These are apt's variables.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' "Release: $release" | sort -u >sources.list
  set -- -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/parts" \
    -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt"
  quietly apt-get "$@" update
  for package in $packages; do
    quietly apt-get "$@" source --download-only --only-source "$package"
    quietly dpkg-source --no-copy --extract "$package"_*.dsc "$web_sources/$package"
  done
  rm -rf "$apt"
  echo "$packages" >"$web_sources/packages.txt"
)

build_page() (
  install_packages web
  install_web_tools
  fetch_web_sources
  build web "$root/build/web-objects" ration_page \
    --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DRATION_WARNINGS_AS_ERRORS="${CI:-OFF}"
)
