import pytest

from sidecar.judges.local.judge import LocalJudge
from sidecar.judges.local.models import load_models
from sidecar.judges.local.settings import LocalSettings
from sidecar.model.errors import UnreachableError
from tests.support.tools import require


@pytest.fixture(scope="session")
def models():
    """The default models, converted once into the default cache."""
    try:
        return load_models(LocalSettings(threads=1))
    except UnreachableError as error:
        require(False, str(error))


@pytest.fixture
async def judge(models):
    judge = LocalJudge(models=models)
    yield judge
    await judge.aclose()
