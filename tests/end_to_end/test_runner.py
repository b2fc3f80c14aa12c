"""The runner as a command, on real kernels. test_publishing.py has the tests that need neither."""

import shutil
import signal
import sys
import time

import pytest
from filelock import FileLock
from tiny_study import NOTEBOOKS, ran, write_notebook

from ttrpgprob._formats.rows import read_rows


def test_make_runs_the_study_and_a_second_kernel_writes_the_same_bytes(study):
    assert ran(study.make("study")) == list(NOTEBOOKS)
    assert "P(d6 shows 6),1/6,verbatim,1/6," in (study / "notebooks/12-replication-report.ipynb").read_text()
    assert ran(study.make("study")) == []
    before = study.snapshot()
    shutil.rmtree(study / "build")
    assert ran(study.python("-m", "ttrpgprob", "reproduce", ".", "--only", "1")) == ["01-die"]
    assert study.snapshot() == before


def test_a_kernel_that_outlives_a_killed_run_reaches_no_later_run(study, tmp_path):
    arrived, go, done = (tmp_path / name for name in ("arrived", "go", "done"))
    # The first kernel waits until the second is running, and then records a figure that the second does not.
    code = f"""import os, signal, time
from pathlib import Path
arrived, go, done = map(Path, {list(map(str, (arrived, go, done)))})
first = not arrived.exists()
os.getppid = lambda parent=os.getppid(): parent  # Keeps ipykernel from seeing that it is an orphan.
(arrived if first else go).touch()
for _ in range(1200):
    if (go if first else done).exists():
        break
    time.sleep(0.05)
if first:
    try:
        show.table("orphan", faces, caption="From the killed run.")
    finally:
        done.touch()
        os.kill(os.getpid(), signal.SIGKILL)"""
    write_notebook(study, "01-die", NOTEBOOKS["01-die"], code)
    for other in ("02-aside", "12-replication-report"):
        (study / f"notebooks/{other}.ipynb").unlink()
    with study.start(sys.executable, "-m", "ttrpgprob", "reproduce", ".", "--only", "1") as process:
        while not arrived.exists() and process.poll() is None:
            time.sleep(0.05)
        process.kill()
    study.make("study")
    assert done.exists()
    assert [row["name"] for row in read_rows(study / "figures/index.csv")] == ["faces"]


def test_a_failure_is_placed_at_its_own_line(study):
    write_notebook(study, "02-aside", "def check(n):\n    n += 1\n    assert n == 3", "x = 1\ncheck(x)")
    output = study.python("-m", "ttrpgprob", "reproduce", ".", "--only", "2", succeeds=False)
    assert 'failed in cell 2, under "A section", at `assert n == 3`: AssertionError' in output


def test_ctrl_c_while_the_libraries_load(study):
    stop = "import os, signal; os.kill(os.getpid(), signal.SIGINT)"
    (study / "filelock.py").write_text(f"try:\n    {stop}\nexcept BaseException:\n    raise ImportError")
    assert study.python("-m", "ttrpgprob", "reproduce", ".", succeeds=False) == "ttrpgprob: interrupted\n"


def test_a_copy_cannot_write_over_its_original(study):
    for name in ("01-die-Copy1", "17-mine"):
        shutil.copy(study / "notebooks/01-die.ipynb", study / f"notebooks/{name}.ipynb")
    command = ["-m", "ttrpgprob", "reproduce", ".", "--only"]
    assert 'must call start("17-mine")' in study.python(*command, "17", succeeds=False)
    assert "there is no notebook" in study.python(*command, "01-die-Copy1", succeeds=False)


def test_one_run_at_a_time(study):
    with FileLock(study / "build/lock"):
        assert "another run is at work" in study.make("study", succeeds=False)


def test_a_users_own_environment_is_not_deleted(study):
    (study / ".venv").mkdir()
    (study / ".venv/mine").touch()
    (study / "environment.yml").touch()
    assert "did not create this one" in study.run("make", "env", succeeds=False)
    assert (study / ".venv/mine").exists()


@pytest.mark.parametrize(
    "sent", [None, signal.SIGINT, signal.SIGTERM], ids=["failed", "Ctrl-C", "terminated"]
)
def test_a_run_that_stops_leaves_everything_whole(study, tmp_path, sent):
    arrived = tmp_path / "arrived"
    wait = f"open({str(arrived)!r}, 'w').close(); import time; time.sleep(300)" if sent else "1 / 0"
    # This stages a file as a figure would, without the time that the plotting libraries take to load.
    first = """from ttrpgprob._formats import staging
staging.write("01-die", "figures/faces.csv", b"staged")
print("Six", "bars.")"""
    write_notebook(study, "01-die", first, f"# The last cell\n{wait}")
    (study / "figures/01-die").mkdir(parents=True)
    (study / "figures/01-die/faces.csv").write_text("as committed")
    before = study.snapshot()
    process = study.start(sys.executable, "-m", "ttrpgprob", "reproduce", ".", "--only", "1")
    while sent and not arrived.exists() and process.poll() is None:
        time.sleep(0.1)
    if sent:
        process.send_signal(sent)
    output, _ = process.communicate()
    assert process.returncode != 0
    how = "was interrupted" if sent else "failed"
    assert f'notebooks/01-die.ipynb {how} in cell 3, under "A section"' in output
    assert "Traceback" not in output
    assert study.snapshot() == before
    assert "Six bars." in (study / "build/failed/01-die.ipynb").read_text()
