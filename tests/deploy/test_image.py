"""The Dockerfile, built with buildah on a Debian root, so that no image has to be pulled."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.events import record
from tests.support.running import get, samples, total
from tests.support.tools import free_port, require, wait_until

pytestmark = [pytest.mark.optional, pytest.mark.timeout(3600)]

ROOT = Path(__file__).parents[2]
DEBIAN = Path.home() / ".cache/rag-eval-sidecar/debian-bookworm"
TRUSTED = "etc/ssl/certs/ca-certificates.crt"

# What a runtime gives a container: a read-only root, /proc, /dev, and perhaps one volume.
ENTER = """
root=$1 user=$2 volume=$3; shift 3
mount --bind "$root" "$root"
mount -o remount,bind,ro "$root"
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
if [ -n "$volume" ]; then
  mount --bind "$volume" "$root/cache"
  for file in /etc/hosts /etc/resolv.conf; do mount --bind -o ro "$file" "$root$file"; done
fi
exec chroot --userspec="$user" "$root" env -i "$@"
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, (done.stdout + done.stderr)[-4000:]
    return done.stdout.strip()


def download_settings():
    """How this machine reaches its package index and model hub."""
    names = ("PIP_CERT", "PIP_INDEX_URL", "SSL_CERT_FILE", "HF_ENDPOINT", "HF_HUB_")
    return [f"{name}={value}" for name, value in os.environ.items() if name.startswith(names)]


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    """The command, on a store of its own that holds the image `base`."""
    require(os.geteuid() == 0, "building the image needs root")
    for tool in ("buildah", "debootstrap", "unshare"):
        require(bool(shutil.which(tool)), f"{tool} is not installed")
    if not DEBIAN.is_dir():
        partial = DEBIAN.with_suffix(".partial")
        packages = "--include=python3,python3-venv,ca-certificates"
        partial.mkdir(parents=True, exist_ok=True)
        run("debootstrap", "--variant=minbase", packages, "bookworm", partial)
        partial.rename(DEBIAN)
    store = tmp_path_factory.mktemp("images")
    # Where overlays cannot be mounted, STORAGE_DRIVER=vfs works, and copies the root at each step.
    driver = os.environ.get("STORAGE_DRIVER", "overlay")
    env = os.environ | {"BUILDAH_ISOLATION": "chroot"}

    def buildah(*arguments):
        where = ["--root", store / "root", "--runroot", store / "run"]
        return run("buildah", *where, "--storage-driver", driver, *arguments, env=env)

    base = buildah("from", "scratch")
    buildah("copy", base, DEBIAN, "/")
    buildah("copy", base, f"/{TRUSTED}", f"/{TRUSTED}")
    variables = ["PATH=/usr/sbin:/usr/bin:/sbin:/bin", *download_settings()]
    buildah("config", *(f"--env={variable}" for variable in variables), base)
    buildah("commit", "--rm", base, "base")
    yield buildah
    buildah("rm", "--all")
    shutil.rmtree(store)


class Image:
    def __init__(self, buildah, name, *options):
        base = ["--pull-never", "--layers", "--build-arg", "BASE=base"]
        buildah("build", *base, "--tag", name, *options, ROOT)
        self.config = json.loads(buildah("inspect", "--type", "image", name))["OCIv1"]["config"]
        self.root = Path(buildah("mount", buildah("from", "--pull-never", name)))
        for name in ("hosts", "resolv.conf"):
            (self.root / "etc" / name).touch()

    @contextmanager
    def started(self, arguments, log, volume=""):
        """Its entry point as process 1, with the image's user and variables."""
        command = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "sh", "-ec", ENTER, "-"]
        command += [self.root, self.config["User"], volume, *self.config["Env"]]
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, *self.config["Entrypoint"], *arguments], stdout=output, stderr=output
            )
        try:
            yield process
        except BaseException as error:
            error.add_note(log.read_text()[-4000:])
            raise
        finally:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def plain(buildah):
    return Image(buildah, "plain")


@pytest.fixture(scope="module")
def with_models(buildah):
    return Image(buildah, "with-models", "--target", "with-models")


def judges_a_topic(image, kafka, tmp_path, judge, volume=""):
    topic, address = kafka.create_topic(), f"127.0.0.1:{free_port()}"
    kafka.produce(topic, [record(f"e{n}") for n in range(3)])
    arguments = ["run", "--brokers", kafka.address, "--topic", topic, "--group", topic]
    arguments += ["--from-beginning", "--sample-rate", "1", "--judge", judge, "--listen", address]
    with image.started(arguments, tmp_path / "log", volume) as process:

        def judged():
            assert process.poll() is None
            return total(get(address, "/metrics")[1], "llm_eval_records_total", fate="judged") == 3

        wait_until(judged, "three verdicts", 900)
        assert samples(get(address, "/metrics")[1], "llm_faithfulness", judge=judge)
        pid = int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())
        status = Path(f"/proc/{pid}/status").read_text()
        assert "Uid:\t65532\t65532" in status
        assert f"NSpid:\t{pid}\t1\n" in status
        assert os.statvfs(f"/proc/{pid}/root").f_flag & os.ST_RDONLY
        os.kill(pid, signal.SIGTERM)
        assert process.wait(60) == 0
    assert kafka.committed(topic, topic) == {0: 3}


def test_the_image_judges_as_a_plain_user_on_a_read_only_root(plain, kafka, tmp_path):
    judges_a_topic(plain, kafka, tmp_path, "words")


def test_the_default_target_holds_neither_sources_nor_models(plain):
    assert (plain.root / "opt/venv/bin/rag-sidecar").is_file()
    assert not (plain.root / "src").exists()
    assert not (plain.root / "opt/models").exists()


def test_the_local_judge_needs_only_a_volume_at_cache(plain, kafka, tmp_path):
    volume = tmp_path / "cache"
    volume.mkdir()
    volume.chmod(0o777)
    judges_a_topic(plain, kafka, tmp_path, "local", volume)
    assert len(list(volume.rglob("*.onnx"))) == 2


def test_baked_in_models_need_nowhere_to_write(with_models, kafka, tmp_path):
    judges_a_topic(with_models, kafka, tmp_path, "local")
    assert "preparing a model" not in (tmp_path / "log").read_text()
