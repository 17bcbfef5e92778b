import pytest

from tests.support.running import Running
from tests.support.tools import wait_until


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"sample_rate": 7}, "--sample-rate"),
        ({"config": "absent.yaml"}, "absent.yaml"),
        ({"judge": "llm"}, "OPENAI_API_KEY"),
    ],
)
def test_after_a_fatal_error_it_serves_that_it_is_down(settings, said):
    with Running("127.0.0.1:1", "t", stay_up=True, **settings) as sidecar:
        wait_until(lambda: "llm_eval_up 0" in sidecar.metrics(), "the metric")
        assert (sidecar.get("/healthz")[0], sidecar.get("/readyz")[0]) == (200, 503)
        assert said in sidecar.logs("not running; staying up")[0]["error"]
        assert sidecar.stop() == 0


def test_without_the_flag_a_fatal_error_ends_it():
    with Running("127.0.0.1:1", "t", sample_rate=7) as sidecar:
        assert sidecar.process.wait(60) == 2
