- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: patch_summary supports Debian, RedHat and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family in ['Debian', 'RedHat', 'Windows'])

- name: Begin with no steps
  ansible.builtin.set_fact:
    os_patching_steps: []

- name: Ask the policy for the first step
  ansible.builtin.import_tasks: plan.yml

- name: Patch on Debian
  ansible.builtin.include_tasks: debian.yml
  when: ansible_facts.os_family == 'Debian'

- name: Patch on RedHat
  ansible.builtin.include_tasks: redhat.yml
  when: ansible_facts.os_family == 'RedHat'

- name: Patch on Windows
  ansible.builtin.include_tasks: windows_step.yml
  when: ansible_facts.os_family == 'Windows'

- name: Normalize the observations
  ansible.builtin.set_fact:
    os_patching_report: "{{ os_patching_input | combine(os_patching_snapshots) | playproof.core.normalize('patch_summary_v1') }}"

- name: Say why the host fails, if it does
  ansible.builtin.set_fact:
    os_patching_failure: "{{ os_patching_failures[os_patching_plan.step] }}"
