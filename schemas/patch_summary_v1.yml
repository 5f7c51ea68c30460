description: What patching changed, and apart from that, where the host stands with reboots.
type: object
additionalProperties: false
required:
  - mode
  - platform
  - evidence
  - complete
  - blocked_reason
  - updates
  - updated_count
  - installed_count
  - removed_count
  - pending
  - failed_updates
  - reboot_required_before
  - reboot_performed
  - reboot_required_after
  - reboot_required
  - reboot_deferred
  - reboot_delay_minutes
  - continuation_required
  - remaining_updates_known
properties:
  mode:
    description: Whether the run applied changes or ran with --check.
    type: string
    enum: [apply, check]
  platform:
    description: Whose package database or update service was used.
    type: string
    enum: [debian, redhat, windows]
  evidence:
    description: What the report rests on.
    type: string
    enum: [package_snapshots, windows_update_results, preflight_reboot_state]
  complete:
    description: The records account for all that was installed. It does not mean that patching succeeded.
    type: boolean
  blocked_reason:
    description: Why patching did not begin; null when nothing blocked it.
    type: [string, "null"]
    enum: [preexisting_reboot_required, null]
  updates:
    description: Net package changes, or installed Windows updates. Empty in check mode.
    type: array
    maxItems: 20000
    items:
      description: A row has either all the Linux fields or all the Windows fields.
      type: object
      additionalProperties: false
      properties:
        name:
          description: "Linux: the package."
          type: string
          maxLength: 256
        architecture:
          description: "Linux: its architecture, or null when it has none."
          type: [string, "null"]
          maxLength: 64
        action:
          description: "Linux: the net change."
          type: string
          enum: [updated, installed, removed]
        old_versions:
          description: "Linux: the versions installed before."
          type: array
          maxItems: 256
          items:
            type: string
            maxLength: 256
        new_versions:
          description: "Linux: the versions installed afterwards."
          type: array
          maxItems: 256
          items:
            type: string
            maxLength: 256
        id:
          description: "Windows: the update ID."
          type: string
          maxLength: 256
        title:
          description: "Windows: the title."
          type: string
          maxLength: 1024
        kbs:
          description: "Windows: the knowledge base numbers."
          type: array
          maxItems: 64
          items:
            type: string
            maxLength: 32
        installed:
          description: "Windows: whether the update was installed."
          type: boolean
  updated_count:
    description: Rows whose version set changed.
    type: integer
    minimum: 0
    maximum: 20000
  installed_count:
    description: Rows of new packages, or of installed Windows updates.
    type: integer
    minimum: 0
    maximum: 20000
  removed_count:
    description: Rows of removed packages.
    type: integer
    minimum: 0
    maximum: 20000
  pending:
    description: >-
      Windows updates that were seen and not installed. It lists all of them only when remaining_updates_known is
      true.
    type: array
    maxItems: 4096
    items:
      description: An update that is not installed.
      type: object
      additionalProperties: false
      required: [id, title, kbs, installed]
      properties:
        id:
          description: The update ID.
          type: string
          maxLength: 256
        title:
          description: The title.
          type: string
          maxLength: 1024
        kbs:
          description: The knowledge base numbers.
          type: array
          maxItems: 64
          items:
            type: string
            maxLength: 32
        installed:
          description: Whether the update was installed.
          type: boolean
  failed_updates:
    description: Updates that failed, or one row for a step that failed as a whole.
    type: array
    maxItems: 4096
    items:
      description: A failure.
      type: object
      additionalProperties: false
      required: [id, title, hresult, hresult_hex, reason, message]
      properties:
        id:
          description: The update ID; null for a whole step.
          type: [string, "null"]
          maxLength: 256
        title:
          description: The title; null for a whole step.
          type: [string, "null"]
          maxLength: 1024
        hresult:
          description: The unsigned HRESULT, when one was reported.
          type: [integer, "null"]
          minimum: 0
          maximum: 4294967295
        hresult_hex:
          description: The same as 0x and eight upper-case digits.
          type: [string, "null"]
          maxLength: 10
        reason:
          description: Why, as far as it is known.
          type: string
          enum:
            - operation_in_progress
            - install_not_allowed
            - not_applicable
            - exclusive_install_conflict
            - self_update_in_progress
            - no_connection
            - timeout
            - update_failed
            - wave_failed
        message:
          description: The fixed sentence for the reason.
          type: string
          enum:
            - Another Windows Update operation was in progress.
            - Another installation was active, or a restart was pending.
            - The update does not apply to this host.
            - The update must be installed on its own.
            - The Windows Update Agent was updating itself.
            - The network connection was unavailable.
            - The operation timed out.
            - The update could not be installed.
            - The update step failed without naming an update.
  reboot_required_before:
    description: A reboot was pending before the run. Null when the host could not tell.
    type: [boolean, "null"]
  reboot_performed:
    description: The playbook completed an approved reboot.
    type: boolean
  reboot_required_after:
    description: A reboot is pending at the end. Null when the host could not tell.
    type: [boolean, "null"]
  reboot_required:
    description: The older name of reboot_required_after, with the same value.
    type: [boolean, "null"]
  reboot_deferred:
    description: Patching made a reboot necessary, and the playbook left it to the operator.
    type: boolean
  reboot_delay_minutes:
    description: The reviewed delay before a reboot.
    type: integer
    minimum: 0
    maximum: 1440
  continuation_required:
    description: Another approved run has work to do, or must find out whether it has.
    type: boolean
  remaining_updates_known:
    description: A final read-only search succeeded, and pending is its answer.
    type: boolean
  patch_cycles:
    description: "Windows: install waves entered. A failed wave counts, and a search does not."
    type: integer
    minimum: 0
    maximum: 12
  rescan_after_reboot:
    description: "Windows: the reviewed option to go on patching after a reboot."
    type: boolean
