description: The Checkmk agent as the host reports it, and what the run changed.
type: object
additionalProperties: false
required:
  - mode
  - installed
  - version
  - services
  - package_changed
  - config_changed
  - deployed_checks
  - changed_checks
  - unknown_files_policy
properties:
  mode:
    description: Whether the run applied changes or ran with --check. In check mode, changes are predictions.
    type: string
    enum: [apply, check]
  installed:
    description: The registry or package database lists the agent.
    type: boolean
  version:
    description: Its version there. Null when it is not installed, not stated or ambiguous.
    type: [string, "null"]
    maxLength: 256
  services:
    description: The agent's services as they were observed.
    type: array
    maxItems: 256
    items:
      description: A service.
      type: object
      additionalProperties: false
      required: [name, state]
      properties:
        name:
          description: The service.
          type: string
          maxLength: 256
        state:
          description: Its state.
          type: string
          enum: [running, stopped, transitional, unknown]
  package_changed:
    description: Installing the package changed the host.
    type: boolean
  config_changed:
    description: A section or configuration file changed.
    type: boolean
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
