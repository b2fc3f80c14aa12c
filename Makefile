# Written for GNU Make 3.81, which macOS ships.

CONDA ?= $(firstword $(foreach tool,micromamba mamba conda,$(if $(shell command -v $(tool) 2>/dev/null),$(tool))))
PYTHON ?= python3

PY := .venv/bin/python
ENV := .venv/.ready
PIP := $(PY) -m pip install --quiet --disable-pip-version-check
PINS = $(shell sed -n -e 's/-base==/==/' -e 's/^ *- *\([A-Za-z0-9_.-]*==[^ ]*\).*/\1/p' environment.yml)
CODE := ttrpgprob tools tests docs hatch_build.py
PROOF := docs/paper/sizes.v
NOTEBOOKS = $(shell $(PY) -m tools.notebooks)

# Kernels start in notebooks/, and must import this checkout's package.
export PYTHONPATH := $(CURDIR)
export PYTHONNOUSERSITE := 1

# A user's text reaches the runner through the environment, unexpanded, so neither make nor the shell reads it.
unexport NB PARAMS
export TTRPGPROB_NB := $(value NB)
export TTRPGPROB_PARAMS := $(value PARAMS)

.PHONY: all study test format env lab run data bench fuzz mutate help _static _book
# Only the private targets, whose names begin with _, may run side by side.
ifeq ($(filter _%,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

all: study ## set up, run every notebook, write figures/ and data/results/, build the papers and the book
	@$(PY) -m tools.paper
	@$(PY) docs/_book/build.py

study: $(ENV) ## the same without the papers and the book
	@$(PY) -m ttrpgprob reproduce .
	@$(PY) -m tools.readme

test: $(ENV) ## lint, type check, unit tests, and strict nbval on the notebooks as committed
	@$(MAKE) --no-print-directory -j2 _static _book
	rm -rf build/check
	TTRPGPROB_STAGE="$$PWD/build/check" TTRPGPROB_KEEP=nothing IPYTHONDIR="$$PWD/build/check/ipython" \
		$(PY) -m pytest -q -n auto --maxprocesses 4 --dist loadfile --nbval --nbval-current-env $(NOTEBOOKS)
	$(PY) -m tools.verify build/check
	$(PY) -m pytest -q -rs -n auto --maxprocesses 4 --dist loadgroup

_static:
	$(PY) -m ruff check $(CODE) $(NOTEBOOKS)
	$(PY) -m ruff format --check $(CODE) $(NOTEBOOKS)
	$(PY) -m mypy
	$(PY) -m tools.paper --check

_book:
	$(PY) -m tools.prose
	$(PY) docs/_book/build.py

format: $(ENV) ## lay out the code and the notebooks' cells as make test expects
	$(PY) -m ruff check --select I --fix --quiet $(CODE) $(NOTEBOOKS)
	$(PY) -m ruff format $(CODE) $(NOTEBOOKS)

# Coq writes beside its input, so it is given a copy, which ends by asking what each theorem assumes.
proof: ## have Coq check the theorems on exploding dice in docs/paper/sizes.v
	@command -v coqc >/dev/null || \
		{ echo "make proof needs Coq 8.16. On Debian 12, install it with: sudo apt-get install coq"; \
		  echo "Elsewhere, with opam: opam install coq.8.16.1"; exit 1; }
	@! grep -nwE 'Admitted|admit|Axioms?|Parameters?|Conjectures?' $(PROOF) || \
		{ echo "$(PROOF) must prove everything that it states"; exit 1; }
	@rm -rf build/proof && mkdir -p build/proof
	@{ cat $(PROOF); sed -n 's/^Theorem \([A-Za-z0-9_]*\).*/Print Assumptions \1./p' $(PROOF); } > build/proof/sizes.v
	cd build/proof && coqc -q sizes.v > assumptions.txt
	@theorems=$$(grep -c '^Theorem ' $(PROOF)) && \
		test "$$(grep -cx 'Closed under the global context' build/proof/assumptions.txt)" = "$$theorems" || \
		{ cat build/proof/assumptions.txt; echo "Every theorem of $(PROOF) must be proved with no assumption"; exit 1; }; \
		echo "Coq checked $$theorems theorems, and none rests on an axiom."

env: $(ENV) ## only the set-up, into .venv/ (CONDA= uses venv and pip even where conda is installed)

lab: $(ENV) ## open the notebooks in JupyterLab
	PATH="$$PWD/.venv/bin:$$PATH" JUPYTER_PREFER_ENV_PATH=1 $(PY) -m jupyterlab notebooks

run: $(ENV) ## one notebook with your own numbers, into build/runs/: make run NB=03 PARAMS="attack_bonus=7"
	@$(PY) -m ttrpgprob run -- "$$TTRPGPROB_NB" "$$TTRPGPROB_PARAMS"

data: $(ENV) ## rebuild the SRD monsters in data/reference/ from their pinned source
	$(PY) -m tools.srd

bench: $(ENV) ## time the notebooks and the bestiary reader, then the package beside icepool and dyce
	$(PY) -m tools.bench_study
	$(PY) -m tools.bench

fuzz: $(ENV) ## compare nested rolls with an oracle, and feed random input to the parser and the bestiary reader
	$(PY) -m tools.fuzz

mutate: $(ENV) ## mutation testing of the dice, the games and the ledger
	$(PY) -m tools.mutate

help: ## this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1 == "all" ? "" : $$1, $$2 }' Makefile

$(ENV): environment.yml pyproject.toml
	@test ! -e .venv || test -e $@ || test -e build/setting-up || \
		{ echo "make needs .venv/ for itself, and did not create this one: move or delete it"; exit 1; }
	@mkdir -p build && touch build/setting-up
	rm -rf .venv
ifeq ($(CONDA),)
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(PIP) $(PINS)
else
	$(CONDA) env create --yes --quiet --prefix "$$PWD/.venv" --file environment.yml
endif
	$(PIP) --no-deps --no-build-isolation --editable .
	@touch $@ && rm build/setting-up
