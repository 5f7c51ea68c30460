service_start_query:
  - systemctl
  - show
  - --all
  - --property=Id,ActiveState,UnitFileState,Type,ConditionResult,ConditionTimestampMonotonic
  - "*.service"
service_start_input:
  check_mode: "{{ ansible_check_mode }}"
  include: "{{ service_start_include }}"
  exclude: "{{ service_start_exclude }}"
  before: "{{ service_start_before }}"
  starts: "{{ service_start_starts | default({}) }}"
  after: "{{ service_start_after | default({}) }}"
service_start_plan: "{{ service_start_input | playproof.core.normalize('service_start_summary_v1', plan=true) }}"
