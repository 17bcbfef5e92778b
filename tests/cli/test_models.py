from pathlib import Path

import pytest

from sidecar.cli.main import main
from tests.support.tools import require


def test_download_prepares_both_models_and_says_where(capsys):
    status = main(["models", "download", "--local-threads", "1"])
    out, err = capsys.readouterr()
    require(status != 3, err)
    folders = dict(line.split(": ", 1) for line in out.splitlines())
    assert status == 0
    assert list(folders) == ["entailment", "relevance"]
    assert all((Path(folder) / "model.onnx").is_file() for folder in folders.values())


def test_a_missing_folder_is_wrong_usage(tmp_path, capsys):
    assert main(["models", "download", "--local-entailment-model", str(tmp_path / "none")]) == 2
    assert "local.entailment_model" in capsys.readouterr().err


def test_an_action_is_required():
    with pytest.raises(SystemExit, match="2"):
        main(["models"])
