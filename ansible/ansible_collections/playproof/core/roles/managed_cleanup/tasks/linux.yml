- name: Look for each managed name
  ansible.builtin.stat:
    path: "{{ managed_cleanup_prefix ~ item }}"
    get_checksum: false
    get_mime: false
    get_attributes: false
  loop: "{{ managed_cleanup_names }}"
  register: managed_cleanup_before

- name: Plan the deletions
  ansible.builtin.set_fact:
    managed_cleanup_plan: "{{ managed_cleanup_input | playproof.core.normalize('managed_cleanup_preview_v1', plan=true) }}"

- name: Delete the candidates
  ansible.builtin.file:
    path: "{{ managed_cleanup_prefix ~ item }}"
    state: absent
  loop: "{{ managed_cleanup_plan.delete }}"
  register: managed_cleanup_removals
  ignore_errors: true
  ignore_unreachable: true

- name: Look for the deleted names again
  ansible.builtin.stat:
    path: "{{ managed_cleanup_prefix ~ item }}"
    get_checksum: false
    get_mime: false
    get_attributes: false
  loop: "{{ managed_cleanup_plan.delete }}"
  register: managed_cleanup_after
  ignore_errors: true
  ignore_unreachable: true
