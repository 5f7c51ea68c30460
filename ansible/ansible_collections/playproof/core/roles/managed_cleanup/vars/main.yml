managed_cleanup_prefix: "{{ managed_cleanup_directory }}{{ managed_cleanup_separators[ansible_facts.os_family] | default('/') }}"
managed_cleanup_separators:
  Windows: \
managed_cleanup_input:
  check_mode: "{{ ansible_check_mode }}"
  names: "{{ managed_cleanup_names }}"
  delete: "{{ managed_cleanup_delete | bool }}"
  before: "{{ managed_cleanup_before }}"
  removals: "{{ managed_cleanup_removals | default({}) }}"
  after: "{{ managed_cleanup_after | default({}) }}"
