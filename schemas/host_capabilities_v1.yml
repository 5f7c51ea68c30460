description: Server roles that were detected on the host. False means not detected.
type: object
additionalProperties: false
required:
  - is_dc
  - is_dhcp_server
  - is_hyperv_host
  - has_veeam_vbr
  - has_veeam_vbo
  - has_veeam_em
  - is_unifi_controller
  - is_unifi_os_server
properties:
  is_dc:
    description: An Active Directory domain controller.
    type: boolean
  is_dhcp_server:
    description: A DHCP server.
    type: boolean
  is_hyperv_host:
    description: A Hyper-V host.
    type: boolean
  has_veeam_vbr:
    description: Veeam Backup & Replication is installed.
    type: boolean
  has_veeam_vbo:
    description: Veeam Backup for Microsoft 365 is installed.
    type: boolean
  has_veeam_em:
    description: Veeam Backup Enterprise Manager is installed.
    type: boolean
  is_unifi_controller:
    description: A UniFi Network controller.
    type: boolean
  is_unifi_os_server:
    description: A UniFi OS Server.
    type: boolean
