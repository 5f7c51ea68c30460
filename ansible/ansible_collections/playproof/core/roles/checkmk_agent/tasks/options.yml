- name: Refuse two files with one destination
  ansible.builtin.fail:
    msg: Two of checkmk_agent_checks, or two of checkmk_agent_config_files, have the same file name.
  when: checkmk_agent_files | map(attribute='dest') | unique | list | length != checkmk_agent_files | length

- name: Refuse sections that the agent would never read
  ansible.builtin.fail:
    msg: >-
      Only the Windows agent reads check_mk.user.yml, so checkmk_agent_sections would restrict nothing here.
      Set it for Windows hosts only, and give Linux its files in checkmk_agent_config_files.
  when: checkmk_agent_sections | length > 0 and ansible_facts.os_family != 'Windows'
