- name: Create the folder for the exports
  ansible.windows.win_file:
    path: "{{ event_log_export_directory }}"
    state: directory
  ignore_errors: true # Every export then fails, and the report says so.
  register: event_log_export_folder

- name: Export each channel
  ansible.windows.win_command:
    argv: [wevtutil.exe, export-log, "{{ item.channel }}", "{{ item.path }}", "/query:{{ event_log_export_plan.query }}"]
  loop: "{{ event_log_export_plan.exports }}"
  register: event_log_export_exports
  ignore_errors: true
  ignore_unreachable: true
