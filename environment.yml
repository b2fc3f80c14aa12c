# The one place where versions are pinned. Without conda, the Makefile hands the same pins to pip:
# it reads each "- name==version" line and drops a "-base" ending, so keep to that form.
name: ttrpgprob
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  # The study
  - jupyterlab==4.6.4
  - ipykernel==7.4.0
  - pandas==3.0.6
  - matplotlib-base==3.11.2
  - papermill==2.7.0
  - filelock==4.2.0
  - lark==1.3.1
  - beautifulsoup4==4.14.3
  - latex2mathml==3.77.0
  # The book
  - sphinx==9.0.4
  - myst-parser==5.0.0
  - myst-nb==1.4.0
  - sphinx-book-theme==1.4.0
  - sphinx-copybutton==0.5.2
  - sphinxcontrib-bibtex==2.6.5
  # Building and testing
  - hatchling==1.32.4
  - editables==0.6
  - nbval==0.11.0
  - pytest==9.1.1
  - pytest-xdist==3.8.0
  - hypothesis==6.170.1
  - ruff==0.16.9
  - mypy==2.3.0
  - pandas-stubs==3.0.0.260204
  - types-pyyaml==6.0.12.20260815
  - pip:
      - icepool==2.1.3
      - dyce==0.6.2
      - playwright==1.66.1
      # From pip, since conda-forge's build brings SciPy, whose import would add a second to every notebook.
      - seaborn==0.13.2
      - typst==0.15.2
      - ziamath==0.13
