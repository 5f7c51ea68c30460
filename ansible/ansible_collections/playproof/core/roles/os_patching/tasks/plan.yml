- name: Plan the step
  ansible.builtin.set_fact:
    os_patching_plan: "{{ os_patching_input | playproof.core.normalize('patch_summary_v1', plan=true) }}"
