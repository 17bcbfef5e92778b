import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_every_file_of_the_package(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    files = [p for p in (ROOT / "sidecar").rglob("*") if p.is_file() and p.suffix != ".pyc"]
    packed = set(zipfile.ZipFile(wheel).namelist())
    assert {path.relative_to(ROOT).as_posix() for path in files} <= packed


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, sidecar; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "sidecar" in loaded.split()
    assert {"aiokafka", "numpy", "openai", "pydantic"}.isdisjoint(loaded.split())
