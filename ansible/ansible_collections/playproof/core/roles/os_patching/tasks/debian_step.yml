# The apt module would first install python3-apt on a host that lacks it.
- name: Refresh the package lists
  ansible.builtin.command: # noqa: command-instead-of-module
    argv: [apt-get, --option=APT::Update::Error-Mode=any, update]
  when: os_patching_plan.step == 'install'
  register: os_patching_refresh
  changed_when: false
  ignore_errors: true
  ignore_unreachable: true

- name: Upgrade packages, removing none
  ansible.builtin.command: # noqa: command-instead-of-module
    argv:
      - apt-get
      - --yes
      - --with-new-pkgs
      - --option=DPkg::Lock::Timeout=120
      - --option=DPkg::Options::=--force-confdef
      - --option=DPkg::Options::=--force-confold
      - upgrade
  environment:
    DEBIAN_FRONTEND: noninteractive
    LC_ALL: C
  when: os_patching_refresh.rc | default(1) == 0
  register: os_patching_install
  changed_when: os_patching_install.stdout | default('') is search('Unpacking |Setting up ')
  ignore_errors: true
  ignore_unreachable: true

- name: Reboot
  ansible.builtin.reboot:
    msg: "{{ os_patching_reboot_message }}"
    pre_reboot_delay: "{{ os_patching_reboot_delay_minutes | int * 60 }}"
    reboot_timeout: "{{ os_patching_reboot_delay_minutes | int * 60 + os_patching_reboot_timeout | int }}"
  when: os_patching_plan.step == 'reboot'
  register: os_patching_restart
  ignore_errors: true
  ignore_unreachable: true

- name: Look for the reboot marker
  ansible.builtin.stat:
    path: "{{ os_patching_reboot_marker }}"
    get_checksum: false
    get_mime: false
    get_attributes: false
  register: os_patching_marker
  ignore_errors: true
  ignore_unreachable: true

# A new kernel writes the marker only where a hook of an optional package is installed.
- name: List the installed kernels
  ansible.builtin.command:
    argv: [dpkg-query, --show, '--showformat=${db:Status-Status} ${Package} ${Version} ${Architecture}\n', linux-image-*]
  environment:
    LC_ALL: C
  when: os_patching_compare_kernels | bool
  register: os_patching_kernels
  check_mode: false
  changed_when: false
  failed_when: false
  ignore_unreachable: true

- name: Name the running kernel
  ansible.builtin.command:
    argv: [uname, -r, -v]
  environment:
    LC_ALL: C
  when: os_patching_compare_kernels | bool
  register: os_patching_uname
  check_mode: false
  changed_when: false
  failed_when: false
  ignore_unreachable: true

- name: Record the step
  ansible.builtin.set_fact:
    os_patching_steps: "{{ os_patching_steps + [{'step': os_patching_plan.step, 'result': os_patching_result, 'probe': os_patching_probe}] }}"
  vars:
    os_patching_result: "{{ os_patching_restart if os_patching_plan.step == 'reboot' else os_patching_install }}"
    os_patching_probe:
      marker: "{{ os_patching_marker }}"
      kernels: "{{ os_patching_kernels }}"
      uname: "{{ os_patching_uname }}"

- name: Ask the policy for the next step
  ansible.builtin.import_tasks: plan.yml

- name: Take the next step
  ansible.builtin.include_tasks: debian_step.yml
  when: os_patching_plan.step not in os_patching_ends
