# A .deb, .rpm or .msi that is on the host already. When empty, nothing is installed.
checkmk_agent_package: ""
# RedHat: the public key that signed the .rpm, as a path on the host or a URL. It is imported first.
checkmk_agent_package_key: ""
# Windows: top-level sections of check_mk.user.yml, each of which replaces the section of that name.
checkmk_agent_sections: {}
# Absolute paths of files on the controller, and the folders on the host that receive them.
checkmk_agent_config_files: []
checkmk_agent_checks: []
checkmk_agent_config_directory: "{{ checkmk_agent_layout.config }}"
checkmk_agent_checks_directory: "{{ checkmk_agent_layout.checks }}"
