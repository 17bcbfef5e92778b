import os
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "examples/support_bot/round_trip.sh"


def test_a_flagged_answer_fails_the_gate_until_the_bot_is_fixed(kafka):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", SCRIPT, kafka.address, kafka.create_topic()],
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
        timeout=280,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    failing, fixed = done.stdout.split("== ")[-2:]
    assert "espresso voucher" in failing
    assert "1 fixed" in fixed
