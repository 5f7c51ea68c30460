namespace: playproof
name: core
version: 0.1.0
readme: README.md
description: Typed, checked, per-host results from Ansible runs
authors:
  - The playproof project
license:
  - MIT
tags:
  - monitoring
  - tools
build_ignore:
  - "*.pyc"
