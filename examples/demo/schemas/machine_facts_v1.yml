description: A host's system and size, as Ansible's facts give them.
type: object
required: [distribution, kernel, architecture, cpu_count, memory_mb]
properties:
  distribution:
    type: string
    maxLength: 128
  kernel:
    type: string
    maxLength: 128
  architecture:
    type: string
    maxLength: 32
  cpu_count:
    description: Null where the system does not tell.
    type: [integer, "null"]
    minimum: 1
  memory_mb:
    description: Null where the system does not tell.
    type: [integer, "null"]
    minimum: 0
