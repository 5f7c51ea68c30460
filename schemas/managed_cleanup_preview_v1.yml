description: Managed files that exist, and those that were deleted. No other file is looked at.
type: object
additionalProperties: false
required: [mode, candidates, deleted]
properties:
  mode:
    description: Whether the run applied changes or ran with --check.
    type: string
    enum: [apply, check]
  candidates:
    description: Managed file names that existed as regular files.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  deleted:
    description: Candidates that the playbook removed and then saw absent. Empty in check mode.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
