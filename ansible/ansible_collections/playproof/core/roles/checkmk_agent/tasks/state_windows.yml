- name: Install the package
  ansible.windows.win_package:
    path: "{{ checkmk_agent_package }}"
    state: present
  when: checkmk_agent_package | length > 0
  register: checkmk_agent_install
  ignore_errors: true
  ignore_unreachable: true

- name: Query the installed version
  ansible.windows.win_powershell:
    script: |
      $Ansible.Changed = $false
      'HKLM:\SOFTWARE', 'HKLM:\SOFTWARE\WOW6432Node' |
          ForEach-Object { "$_\Microsoft\Windows\CurrentVersion\Uninstall" } |
          Where-Object { Test-Path -LiteralPath $_ } |
          ForEach-Object { Get-ChildItem -LiteralPath $_ } |
          ForEach-Object { @{ DisplayName = $_.GetValue('DisplayName'); DisplayVersion = $_.GetValue('DisplayVersion') } } |
          Where-Object { $_.DisplayName -like 'Check*' }
    error_action: stop
  register: checkmk_agent_packages
  check_mode: false

- name: Query the services
  ansible.windows.win_service_info:
    name: Check*
  register: checkmk_agent_services
