"""Each way of installing, used from outside the checkout."""

import os
import subprocess
import sys

import pytest
from harness import BINARY, ENVIRONMENT, ROOT, release_only

BUILD = BINARY.parent
RULES = "pack", ROOT / "examples/roadmap.csv", "--budget", "weeks=26", "--budget", "money=90000"
from_scratch = pytest.mark.from_scratch


@pytest.fixture
def run(tmp_path):
    def run(*command, **variables):
        environment = {**ENVIRONMENT, **variables}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def build_a_program(run, folder, finding, *options):
    (folder / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.24)\nproject(app CXX)\n{finding}\n"
        "add_executable(app main.cpp)\ntarget_link_libraries(app PRIVATE ration::ration)\n"
    )
    (folder / "main.cpp").write_text((ROOT / "examples/library.cpp").read_text())
    run("cmake", "-G", "Ninja", "-B", "app", *options)
    run("cmake", "--build", "app")
    assert "optimal 220" in run("app/app")


@release_only
def test_find_package(run, tmp_path):
    run("cmake", "--install", BUILD, "--prefix", tmp_path / "prefix")
    finding = "find_package(ration 0.1 REQUIRED)"
    build_a_program(run, tmp_path, finding, f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")


@release_only
def test_the_deb(run, tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("ration_*.deb")
    assert "libxlsxwriter4" in run("dpkg-deb", "--field", package, "Depends")
    run("dpkg-deb", "--extract", package, "root")
    assert "170000" in run("root/usr/bin/ration", *RULES)
    assert "\\-\\-budget" in (tmp_path / "root/usr/share/man/man1/ration.1").read_text()
    complete = "COMP_WORDS=(ration route --ref); COMP_CWORD=2; _ration; echo ${COMPREPLY[*]}"
    script = "root/usr/share/bash-completion/completions/ration"
    assert run("bash", "-c", f". {script}; {complete}") == "--refills --refill-cost\n"


@from_scratch
def test_fetch_content(run, tmp_path):
    declare = f"FetchContent_Declare(ration GIT_REPOSITORY file://{ROOT} GIT_TAG HEAD)"
    finding = f"include(FetchContent)\n{declare}\nFetchContent_MakeAvailable(ration)"
    build_a_program(run, tmp_path, finding, "-DCMAKE_UNITY_BUILD=ON")


@from_scratch
def test_pip_and_a_repaired_wheel(run, tmp_path):
    run(sys.executable, "-m", "venv", "venv")
    # Packaging is the same unoptimised, in a third of the time.
    quickly = ["cmake.build-type=Quick", "cmake.define.CMAKE_UNITY_BUILD=ON"]
    run(
        "venv/bin/pip",
        "wheel",
        *(f"--config-settings={own}" for own in quickly),
        f"git+file://{ROOT}",
    )
    (built,) = tmp_path.glob("ration_solver-*.whl")
    run(sys.executable, "-m", "auditwheel", "repair", built)
    (repaired,) = tmp_path.glob("wheelhouse/*.whl")
    call = "import ration; print(ration.pack([3, 2, 2], [2, 1, 1], 2, count=1).objective)"
    for wheel in (built, repaired):
        run("venv/bin/pip", "install", "--force-reinstall", wheel)
        assert run("venv/bin/python", "-c", call) == "3\n"
        assert "170000" in run("venv/bin/ration", *RULES)
    loaded = run("venv/bin/python", "-c", "import ration; print(open('/proc/self/maps').read())")
    borrowed = [line for line in loaded.splitlines() if os.fspath(tmp_path) not in line]
    assert not [line for line in borrowed if "xlsxwriter" in line or "utf8proc" in line]


def test_a_missing_library_names_its_package(tmp_path):
    command = ["cmake", "-S", ROOT, "-B", tmp_path, "-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Install the package libhwy-dev" in " ".join(done.stderr.split())
