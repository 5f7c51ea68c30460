checkmk_user_config_paths:
  Windows: C:\ProgramData\checkmk\agent\check_mk.user.yml
checkmk_user_config_input:
  path: "{{ checkmk_user_config_path }}"
  stat: "{{ checkmk_user_config_stat | default({}) }}"
  slurp: "{{ checkmk_user_config_slurp | default({}) }}"
