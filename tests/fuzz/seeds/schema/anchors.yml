description: |
  Text.
type: [object, null]
required: [a]
additionalProperties: yes
properties:
  a: &text {type: string, maxLength: 0x10, enum: ["\u00e9", 1.5, {b: ~}]}
  token_count:
    <<: *text
    type: integer
  rows:
    maxItems: 3
    items: {minimum: -1, maximum: 1e3}
