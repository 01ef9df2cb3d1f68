name: System packages
description: Installs what run.py would ask to install, since it can't ask without a terminal.
runs:
  using: composite
  steps:
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get -qq update
        python -c 'import run; print(*run.TO_PLAY, *run.TO_TEST)' |
          xargs sudo apt-get -qq install --yes --no-install-recommends
