- name: Upgrade packages
  ansible.builtin.package: # noqa: package-latest
    name: "*"
    state: latest
  when: os_patching_plan.step == 'install'
  register: os_patching_install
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

- name: Ask needs-restarting, if the host has it
  ansible.builtin.command:
    argv: "{{ os_patching_reboot_query }}"
  environment:
    LC_ALL: C
  register: os_patching_tool
  check_mode: false
  changed_when: false
  failed_when: false
  ignore_unreachable: true

# Some versions of needs-restarting know no kernel-core, and no UEK.
- name: List the installed kernels
  ansible.builtin.command: # noqa: command-instead-of-module
    argv: [rpm, -q, --last, kernel, kernel-core, kernel-uek, kernel-uek-core]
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
    argv: [uname, -r]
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
      needs_restarting: "{{ os_patching_tool }}"
      kernels: "{{ os_patching_kernels }}"
      uname: "{{ os_patching_uname }}"

- name: Ask the policy for the next step
  ansible.builtin.import_tasks: plan.yml

- name: Take the next step
  ansible.builtin.include_tasks: redhat_step.yml
  when: os_patching_plan.step not in os_patching_ends
