"""Running one notebook through papermill, in a kernel of its own."""

import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from papermill.engines import NBClientEngine
from papermill.iorw import load_notebook_node
from papermill.parameterize import parameterize_notebook

from ttrpgprob._formats import files, staging
from ttrpgprob._formats.errors import RunError
from ttrpgprob._paths import PACKAGE, ROOT_VARIABLE
from ttrpgprob._runner import notebooks

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_FRAME = re.compile(r"Cell In\[(\d+)\], line (\d+)")


class Kernel(AsyncKernelManager):
    """A kernel that runs this Python, since the ``python3`` kernelspec may be another environment's."""

    stopped = False
    _client: Any = None

    @property
    def kernel_spec(self) -> KernelSpec:
        # The usual ipykernel_launcher would drop the working folder from the path, and the package with it.
        launch = [sys.executable, "-P", "-m", "ipykernel", "-f", "{connection_file}"]
        return KernelSpec(argv=[*launch, "--HistoryManager.enabled=False"], language="python")

    def client(self, **options: Any) -> Any:
        self._client = super().client(**options)
        return self._client

    def close(self) -> None:
        """papermill leaves a kernel that it was handed running, and its channels open."""
        if self._client:
            self._client.stop_channels()
        run_sync(self.shutdown_kernel)(now=True)

    def stop(self) -> None:
        """End the run, from any thread."""
        self.stopped = True
        if process := getattr(self.provisioner, "process", None):
            process.kill()


def execute(
    kernel: Kernel,
    root: Path,
    name: str,
    stage: Path,
    *,
    failed: Path,
    cwd: Path,
    parameters: Mapping[str, object] | None = None,
) -> notebooks.Notebook:
    """Run a notebook, which stages its files in ``stage / name``, and return it with its outputs.

    With ``parameters`` it is a rerun, which does not draw the published figures again. If it fails or is
    stopped, what had run is kept in ``failed`` and the error names the line. Do not call it on the main
    thread, where papermill would catch Ctrl-C itself.
    """
    source = root / files.notebook_path(name)
    notebook = load_notebook_node(str(source))
    if parameters:
        notebook = parameterize_notebook(notebook, dict(parameters), kernel_name="python3", language="python")
    environment = os.environ | {
        "IPYTHONDIR": str(stage / "ipython"),
        "PYTHONPATH": os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")])),
        ROOT_VARIABLE: str(root),
        staging.STAGE_VARIABLE: str(stage),
        staging.NOTEBOOK_VARIABLE: name,
        staging.KEEP_VARIABLE: "figures" if parameters is None else "your-turn",
    }
    (stage / name).mkdir()
    crash = _run(kernel, notebook, stage / "kernel.log", env=environment, cwd=str(cwd))
    if not (failure := _failure(notebook, crash, kernel.stopped)):
        (failed / source.name).unlink(missing_ok=True)
        return notebooks.tidy(notebook)
    with suppress(OSError):  # On a full disk, the cause matters more than the copy.
        files.write_tree(failed, {source.name: notebooks.dump(notebooks.tidy(notebook))})
        failure += f" (what had run is in {failed / source.name})"
    raise RunError(f"{files.notebook_path(name)} {failure}")


def _run(kernel: Kernel, notebook: notebooks.Notebook, log: Path, **launch: Any) -> str:
    """Fill in the notebook's outputs. If the kernel dies, return the error and its log's last line."""
    kernel.connection_file = str(log.with_name("connection.json"))
    with log.open("wb") as file:
        run_sync(kernel.start_kernel)(stdout=file, stderr=file, **launch)
    try:
        if kernel.stopped:
            return "stopped"
        NBClientEngine.execute_notebook(
            notebook, "python3", progress_bar=False, km=kernel, coalesce_streams=True
        )
    except RuntimeError as error:
        last_line = log.read_text("utf-8", "replace").strip().rpartition("\n")[2]
        return f"{error}. {last_line}".strip()
    finally:
        kernel.close()
    return ""


def _failure(notebook: notebooks.Notebook, crash: str, stopped: bool) -> str:
    """Where the run ended and why, or nothing if every cell finished."""
    injected = notebooks.tagged(notebook, "injected-parameters")
    cells = [cell for cell in notebook["cells"] if cell not in injected]
    for cell in (cell for cell in cells if cell["cell_type"] == "code" and cell["source"].strip()):
        errors = [output for output in cell["outputs"] if output["output_type"] == "error"]
        if errors and cell["metadata"]["papermill"]["exception"]:
            # The innermost line that belongs to the notebook, which may be in an earlier cell's function.
            frames = _FRAME.findall(_COLOURS.sub("", "\n".join(errors[0]["traceback"])))
            count, line = map(int, frames[-1]) if frames else (cell["execution_count"], 1)
            at = next((other for other in cells if other.get("execution_count") == count), cell)
            cause = ": ".join(filter(None, [errors[0]["ename"], errors[0]["evalue"]]))
            return f"failed {_place(cells, at, line)}: {cause}"
        if crash and not cell["metadata"].get("execution", {}).get("shell.execute_reply"):
            place = _place(cells, cell, 1)
            return f"was interrupted {place}" if stopped else f"failed {place}: {crash}"
    if stopped:
        return "was interrupted after its last cell"
    return f"failed after its last cell: {crash}" if crash else ""


def _place(cells: list[notebooks.Cell], cell: notebooks.Cell, line: int) -> str:
    number = next(number for number, other in enumerate(cells, 1) if other is cell)
    prose = "\n".join(other["source"] for other in cells[:number] if other["cell_type"] == "markdown")
    section = ["", *re.findall(r"^#+ *(.*)", prose, re.MULTILINE)][-1]
    code = "".join(cell["source"].splitlines()[line - 1 : line]).strip()
    return f'in cell {number}, under "{section}", at `{code}`'
