description: What the run did to the Checkmk agent's configuration, without values or diffs.
type: object
additionalProperties: false
required: [mode, changes, deployed_checks, changed_checks, unknown_files_policy]
properties:
  mode:
    description: Whether the run applied changes or ran with --check. In check mode, changes are predictions.
    type: string
    enum: [apply, check]
  changes:
    description: One row for each managed section, configuration file and check whose task completed.
    type: array
    maxItems: 4096
    items:
      description: An action.
      type: object
      additionalProperties: false
      required: [kind, name, action]
      properties:
        kind:
          description: What was managed.
          type: string
          enum: [section, config, check]
        name:
          description: The section or file name.
          type: string
          maxLength: 256
        action:
          description: What happened to it.
          type: string
          enum: [created, updated, unchanged]
  deployed_checks:
    description: Local checks whose copy task completed.
    type: array
    maxItems: 1024
    items:
      type: string
      maxLength: 256
  changed_checks:
    description: Deployed checks that the copy changed.
    type: array
    maxItems: 1024
    items:
      type: string
      maxLength: 256
  unknown_files_policy:
    description: Files that are not managed are neither changed, listed nor counted.
    type: string
    enum: [untouched_not_enumerated]
