description: Stopped services, the attempts to start them, and what was observed afterwards.
type: object
additionalProperties: false
required:
  - mode
  - initially_stopped
  - eligible
  - excluded
  - attempted
  - newly_running
  - still_stopped
  - unobserved
  - started_count
  - failed_to_start
properties:
  mode:
    description: Whether the run applied changes or ran with --check.
    type: string
    enum: [apply, check]
  initially_stopped:
    description: Services that were stopped before any action.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  eligible:
    description: Stopped services that start automatically and pass the include and exclude patterns.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  excluded:
    description: Stopped services that start automatically, but that the patterns leave out.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  attempted:
    description: Eligible services for which a start was issued. Empty in check mode.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  newly_running:
    description: Initially stopped services that were running afterwards, whoever started them.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  still_stopped:
    description: Initially stopped services that were not running afterwards, excluded and transitional ones included.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  unobserved:
    description: Initially stopped services that the later observation lacks.
    type: array
    maxItems: 4096
    items:
      type: string
      maxLength: 256
  started_count:
    description: Attempted services that were running afterwards. It does not show that they kept running.
    type: integer
    minimum: 0
    maximum: 4096
  failed_to_start:
    description: Exactly the attempted services that were not running afterwards.
    type: array
    maxItems: 4096
    items:
      description: A service that did not start.
      type: object
      additionalProperties: false
      required: [name, reason, message, native_code]
      properties:
        name:
          description: The service.
          type: string
          maxLength: 256
        reason:
          description: Why, as far as it is known.
          type: string
          enum:
            - dependency_failed
            - permission_denied
            - service_disabled
            - start_timeout
            - service_not_found
            - logon_failed
            - start_failed
            - not_running_after_start
            - state_unavailable
        message:
          description: The fixed sentence for the reason.
          type: string
          enum:
            - A service that it depends on did not start.
            - Permission to start the service was denied.
            - The service is disabled.
            - The service did not start in time.
            - The service does not exist.
            - The service account could not log on.
            - The service could not be started.
            - The start was accepted, but the service is not running.
            - The service was not observed after the start.
        native_code:
          description: The Windows error code, when one was reported.
          type: [integer, "null"]
          minimum: 0
          maximum: 4294967295
