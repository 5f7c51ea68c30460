description: Size and use of operational mounts and attached volumes. Null means unknown.
type: object
additionalProperties: false
required: [filesystems]
properties:
  filesystems:
    description: One row for each mount or volume, in byte order of mount.
    type: array
    maxItems: 4096
    items:
      description: A mount or volume.
      type: object
      additionalProperties: false
      required: [mount, device, filesystem_type, total_bytes, used_bytes, available_bytes]
      properties:
        mount:
          description: The mount point, or the drive or folder of a Windows volume.
          type: string
          maxLength: 4096
        device:
          description: The device, share or volume path.
          type: [string, "null"]
          maxLength: 4096
        filesystem_type:
          description: Such as ext4 or NTFS.
          type: [string, "null"]
          maxLength: 256
        total_bytes:
          description: Capacity.
          type: [integer, "null"]
          minimum: 0
          maximum: 9007199254740991
        used_bytes:
          description: Space in use.
          type: [integer, "null"]
          minimum: 0
          maximum: 9007199254740991
        available_bytes:
          description: Space that an ordinary user can still fill. Reserved blocks are neither used nor available.
          type: [integer, "null"]
          minimum: 0
          maximum: 9007199254740991
