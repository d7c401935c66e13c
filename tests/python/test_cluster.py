import json
import os
import random
import signal

import cluster
import pytest
from distributed import Client, LocalCluster
from harness import BINARY, release_only


@release_only
@pytest.mark.filterwarnings("ignore")  # Dask's own, about the worker that it lost.
def test_no_result_is_lost_when_a_worker_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}")
    dice = random.Random(1)
    items = [dict.fromkeys(("value", "cost"), dice.randrange(2**52, 2**54)) for _ in range(200)]
    slow = {"model": "pack", "budget": 2**60, "items": items, "time_limit": 0.2}
    for number in range(12):
        quick = {
            "id": number,
            "model": "pack",
            "budget": 1,
            "items": [{"value": number, "cost": 1}],
        }
        (tmp_path / f"{number}.jsonl").write_text(f"{json.dumps(slow)}\n{json.dumps(quick)}\n")

    two = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with two, Client(two) as client:
        victim, _ = client.run(os.getpid).values()
        saving = cluster.solve_folder(client, tmp_path, tmp_path / "results")
        first = next(saving)
        os.kill(victim, signal.SIGKILL)
        saved = [first, *saving]
    for path in saved:
        assert json.loads(path.read_text().splitlines()[1])["objective"] == int(path.stem)
    assert len(set(saved)) == 12
