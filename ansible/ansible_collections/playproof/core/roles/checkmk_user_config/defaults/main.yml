# Its last part must be check_mk.user.yml.
checkmk_user_config_path: "{{ checkmk_user_config_paths[ansible_facts.os_family] | default('/etc/check_mk/check_mk.user.yml') }}"
