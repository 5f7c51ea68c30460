checkmk_agent_layouts:
  Linux: { config: /etc/check_mk, checks: /usr/lib/check_mk_agent/local, separator: / }
  Windows:
    config: C:\ProgramData\checkmk\agent\config
    checks: C:\ProgramData\checkmk\agent\local
    separator: \
checkmk_agent_layout: "{{ checkmk_agent_layouts[ansible_facts.os_family] | default(checkmk_agent_layouts.Linux) }}"

checkmk_agent_files: >-
  {%- set files = [] -%}
  {%- for kind, sources, folder in [('config', checkmk_agent_config_files, checkmk_agent_config_directory),
                                    ('check', checkmk_agent_checks, checkmk_agent_checks_directory)] -%}
  {%- for source in sources -%}
  {%- set _ = files.append({'kind': kind, 'src': source, 'dest': folder ~ checkmk_agent_layout.separator ~ source | basename}) -%}
  {%- endfor -%}
  {%- endfor -%}
  {{ files }}

checkmk_agent_input:
  check_mode: "{{ ansible_check_mode }}"
  path: "{{ checkmk_user_config_file | default('') }}"
  stat: "{{ checkmk_user_config_stat | default({}) }}"
  slurp: "{{ checkmk_user_config_slurp | default({}) }}"
  sections: "{{ checkmk_agent_sections | to_nice_yaml(indent=2) if checkmk_agent_sections else '' }}"
  write: "{{ checkmk_agent_write | default({}) }}"
  existing: "{{ checkmk_agent_existing | default({}) }}"
  copies: "{{ checkmk_agent_copies | default({}) }}"
  install: "{{ checkmk_agent_install | default({}) }}"
  packages: "{{ checkmk_agent_packages | default({}) }}"
  services: "{{ checkmk_agent_services | default({}) }}"
checkmk_agent_edit: "{{ checkmk_agent_input | playproof.core.normalize('checkmk_agent_config_v1', plan=true) }}"

checkmk_agent_actions:
  - "{{ checkmk_agent_key_import | default({}) }}"
  - "{{ checkmk_agent_install | default({}) }}"
  - "{{ checkmk_agent_write | default({}) }}"
  - "{{ checkmk_agent_copies }}"
checkmk_agent_failures: "{{ checkmk_agent_actions | select('failed') | list + checkmk_agent_actions | select('unreachable') | list }}"
