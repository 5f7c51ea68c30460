description: >-
  The parsed check_mk.user.yml with recognised secrets redacted. Other settings stay visible, so it may still hold a
  secret.
type: object
additionalProperties: false
required: [path, exists, size_bytes, sections, redacted_paths]
properties:
  path:
    description: The configured path.
    type: string
    maxLength: 4096
  exists:
    description: Whether the file exists.
    type: boolean
  size_bytes:
    description: Its size; null when it does not exist.
    type: [integer, "null"]
    minimum: 0
    maximum: 524288
  sections:
    description: The top-level sections, without comments or formatting.
    type: object
    additionalProperties: true
  redacted_paths:
    description: Sorted JSON Pointers into sections, one for each value that was replaced by [REDACTED].
    type: array
    maxItems: 20000
    items:
      type: string
      maxLength: 8192
