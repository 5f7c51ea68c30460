- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: event_log_export supports Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family == 'Windows')

- name: Plan the exports
  ansible.builtin.set_fact:
    event_log_export_plan: "{{ event_log_export_input | playproof.core.normalize('event_log_export_v1', plan=true) }}"

- name: Export on Windows
  ansible.builtin.include_tasks: windows.yml

- name: Normalize the observations
  ansible.builtin.set_fact:
    event_log_export_report: "{{ event_log_export_input | playproof.core.normalize('event_log_export_v1') }}"
