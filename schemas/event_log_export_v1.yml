description: Windows event logs that were exported to files on the host. It holds no log content.
type: object
additionalProperties: false
required: [mode, channels, max_age_days, exported_paths]
properties:
  mode:
    description: Whether the run applied changes or ran with --check.
    type: string
    enum: [apply, check]
  channels:
    description: The channels that were asked for.
    type: array
    maxItems: 256
    items:
      type: string
      maxLength: 256
  max_age_days:
    description: Events up to this age were selected.
    type: integer
    minimum: 1
    maximum: 36500
  exported_paths:
    description: The files that were written on the host. Empty in check mode.
    type: array
    maxItems: 256
    items:
      type: string
      maxLength: 4096
