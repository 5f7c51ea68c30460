- name: Install one wave of updates
  ansible.windows.win_updates:
    category_names: "{{ os_patching_categories }}"
    state: installed
    reboot: false
  when: os_patching_plan.step == 'install'
  register: os_patching_install
  ignore_errors: true
  ignore_unreachable: true

- name: Reboot
  ansible.windows.win_reboot:
    msg: "{{ os_patching_reboot_message }}"
    pre_reboot_delay: "{{ os_patching_reboot_delay_minutes | int * 60 }}"
    reboot_timeout: "{{ os_patching_reboot_delay_minutes | int * 60 + os_patching_reboot_timeout | int }}"
  when: os_patching_plan.step == 'reboot'
  register: os_patching_restart
  ignore_errors: true
  ignore_unreachable: true

- name: Search for remaining updates
  ansible.windows.win_updates:
    category_names: "{{ os_patching_categories }}"
    state: searched
    reboot: false
  when: os_patching_plan.step == 'search'
  register: os_patching_search
  ignore_errors: true
  ignore_unreachable: true

- name: Look for the reboot keys
  ansible.windows.win_reg_stat:
    path: "{{ item }}"
  loop:
    - HKLM:\SOFTWARE\Microsoft\Windows\CurrentVersion\Component Based Servicing\RebootPending
    - HKLM:\SOFTWARE\Microsoft\Windows\CurrentVersion\WindowsUpdate\Auto Update\RebootRequired
  register: os_patching_keys
  ignore_errors: true
  ignore_unreachable: true

- name: Record the step
  ansible.builtin.set_fact:
    os_patching_steps: "{{ os_patching_steps + [{'step': os_patching_plan.step, 'result': os_patching_result, 'probe': os_patching_probe}] }}"
  vars:
    os_patching_results:
      install: "{{ os_patching_install }}"
      reboot: "{{ os_patching_restart }}"
      search: "{{ os_patching_search }}"
    os_patching_result: "{{ os_patching_results[os_patching_plan.step] | default({}) }}"
    os_patching_probe:
      registry: "{{ os_patching_keys }}"

- name: Ask the policy for the next step
  ansible.builtin.import_tasks: plan.yml

- name: Take the next step
  ansible.builtin.include_tasks: windows_step.yml
  when: os_patching_plan.step not in os_patching_ends
