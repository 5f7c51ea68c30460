- name: Gather attached volumes
  community.windows.win_disk_facts:
    filter: [partitions, volumes]
  register: filesystem_usage_facts

# Get-Disk, on which those facts rest, leaves out dynamic disks.
- name: List the volumes that Windows has mounted
  ansible.windows.win_powershell:
    script: |
      $Ansible.Changed = $false
      $removable, $fixed = 2, 3
      Get-CimInstance -ClassName Win32_Volume |
          Where-Object { $_.DriveType -in $removable, $fixed } |
          ForEach-Object {
              @{ Name = $_.Name; DeviceID = $_.DeviceID; FileSystem = $_.FileSystem; Capacity = $_.Capacity; FreeSpace = $_.FreeSpace }
          }
    error_action: stop
  register: filesystem_usage_volumes
  check_mode: false
