# Every diagnostic code, as `code: [meaning, remedy]`. A released code keeps its spelling and its meaning.
# `scripts/lint --fix --only codes` writes the C++ constants, the TypeScript union and docs/diagnostics.md from it.
# Each group has a header of its own, base/codes/GROUP.hpp, so that a new code compiles only that group's users again.

general:
  title: "Commands, calls and files"
  codes:
    cancelled: ["The run was cancelled, or its time ran out, before it started.", "Run it again, with a longer `--timeout` if it had one."]
    damaged_gzip: ["A compressed input is cut short or damaged.", "Fetch it again."]
    html_unavailable: ["This build has no dashboard.", "Build it with `scripts/build`, or choose another format."]
    input_too_large: ["An input is over its limit.", "Split it."]
    internal_error: ["playproof has a bug.", "Report it with the input."]
    invalid_argument: ["An argument or option is unknown, has the wrong type, or does not go with the others.", "Correct the one that the help names."]
    load_failed: ["The WebAssembly was not found, may not run, or is of another version.", "Give `load` its location or its bytes."]
    not_a_run: ["An input is plainly something else, such as a playbook, and was not used.", "Nothing, unless it was meant as a run."]
    out_of_memory: ["The platform refused more memory.", "Allow more, or split the input."]
    unknown_operation: ["The catalog has no such operation.", "Name one that `playproof list` shows, or give another catalog."]
    unreadable_file: ["A file is absent or cannot be read.", "Check its path and permissions."]
    unwritable_file: ["An output cannot be written.", "Check its folder, permissions and free space."]
    usage: ["The command line is wrong.", "See the command's `--help`."]
    wrong_file: ["One kind of file was given for another.", "Give the kind that the help names."]

documents:
  title: "Documents: catalogs, schemas, contracts and secrets files"
  codes:
    document_too_complex: ["A document nests too deeply or has too many values.", "Flatten or split it."]
    duplicate_key: ["An object has a key twice.", "Remove one."]
    encrypted_secrets: ["A secrets file is encrypted, and no vault password at hand opens it.", "Give it decrypted, as with `<(ansible-vault view FILE)`."]
    ineffective_secrets: ["A secrets file, or a part of it, gives nothing to look for.", "Check that it holds the values themselves."]
    invalid_catalog: ["A catalog has an unknown, absent or wrong field.", "Correct the line named."]
    invalid_contract: ["A contract has an unknown, absent or wrong field.", "Write it again with `playproof prepare`."]
    invalid_schema: ["A schema's keyword has a value that is not allowed.", "Correct the line named."]
    malformed_json: ["The text is not JSON, not UTF-8, or cut short.", "Fetch or write it again."]
    malformed_yaml: ["The text is not YAML that playproof reads.", "Correct the line named."]
    not_text: ["A document is not UTF-8, or holds a control character.", "Save it as UTF-8."]
    schema_outside_catalog: ["A schema file is a link to a file outside `schemas/`.", "Put the schema itself there."]
    secret_name: ["A schema declares a property that is named like a secret.", "Rename it, and publish no secret."]
    unquoted_member: ["YAML reads a member of a string's `enum` as another type.", "Put quotes around it."]
    unsupported_keyword: ["A schema uses a keyword outside the supported subset.", "Replace it as the help says."]

values:
  title: "A value against its schema"
  codes:
    above_maximum: ["A number is above `maximum`.", "Correct the report, or raise the bound."]
    below_minimum: ["A number is below `minimum`.", "Correct the report, or lower the bound."]
    collection_limit: ["An array or object has more items than the protocol allows.", "Publish less."]
    depth_limit: ["A report nests more deeply than the protocol allows.", "Flatten it."]
    missing_property: ["A required property is absent.", "Publish it, as null if the schema allows that."]
    node_limit: ["A report has more values than the protocol allows.", "Publish less."]
    not_in_enum: ["A value is not a member of `enum`.", "Publish a member, or add this one."]
    not_json_data: ["A published value has no JSON form, such as a date, NaN or bytes.", "Turn it into text first."]
    size_limit: ["A report has more bytes than its contract allows.", "Publish less."]
    string_limit: ["A string or key is longer than the protocol allows.", "Publish less."]
    supplied_secret: ["A supplied secret occurs in a report.", "Leave it out."]
    too_long: ["A string is longer than `maxLength`.", "Shorten it, or raise the bound."]
    too_many_items: ["An array is longer than `maxItems`.", "Shorten it, or raise the bound."]
    unknown_property: ["A closed object has a property that is not declared.", "Leave it out, or declare it."]
    unredacted_secret: ["A key that is named like a secret has another value than `[REDACTED]`.", "Publish that marker, or leave the key out."]
    unsafe_number: ["A number is too large to survive `JSON.parse`.", "Publish it as a string."]
    wrong_envelope: ["`aim_output` is not exactly `protocol`, `schema` and `data`.", "Give it those three keys."]
    wrong_label: ["A protocol, operation, schema name, scope or `required` is not the contract's.", "Write the declared one, or check against the right contract."]
    wrong_type: ["A value has another type than the schema's.", "Convert it before it is published."]

results:
  title: "Stored results"
  codes:
    inconsistent: ["A run contradicts itself or its contract.", "Do not rely on it. `verify` gives the reasons."]
    no_reports: ["A result has no reports, though its contract declares one.", "Import the run again with its contract."]
    not_a_result: ["The input is neither a RunResult nor an `operation_result`.", "Give what `run` or `import` wrote."]
    not_checked: ["No contract was found, so the reports were not checked against a schema.", "Give the catalog or the contract."]
    report_rejected: ["A report does not meet its contract, and its reasons are past those listed.", "Mend the listed ones first."]
    run_limit: ["A result's available reports are together over the limit of a run.", "Do not rely on it. Fetch or make it again."]
    schema_changed: ["Something was made under another revision of the schema.", "Use the contract that it was made with. `schema diff` tells what changed."]
    too_many_hosts: ["A run, or an import, has more hosts than the limit.", "Split it."]
    unexpected_data: ["A report that is not available has data.", "Do not rely on the result. Fetch or make it again."]
    unexpected_reports: ["A result has reports, though its operation declares none.", "Check it against the catalog that the run had."]
    unsupported_version: ["A result has a format that this playproof does not know.", "Upgrade playproof."]
    wrong_check_mode: ["A run and its reports disagree on check mode.", "Do not rely on the result. Fetch or make it again."]
    wrong_complete: ["`complete` does not follow from the reports.", "Do not rely on the result. Fetch or make it again."]
    wrong_error: ["A report's error does not go with its status.", "Do not rely on the result. Fetch or make it again."]
    wrong_evidence: ["A result claims more evidence than its source can give.", "Do not rely on the result. Fetch or make it again."]
    wrong_hosts: ["The hosts that have a report's entry are not exactly the targets.", "Do not rely on the result. Fetch or make it again."]
    wrong_impact: ["A host's impact, cause or failures contradict the rest of a result.", "Do not rely on the result. Fetch or make it again."]
    wrong_outcome: ["The rest of a result rules out what it says of a host.", "Do not rely on the result. Fetch or make it again."]
    wrong_scope: ["A report is per host where it is declared global, or the reverse.", "Set `per_host` to match the catalog's `scope`."]
    wrong_shape: ["A key of a result is absent or unknown, or has the wrong type.", "Do not rely on the result. Fetch or make it again."]
    wrong_time: ["A run finished before it started.", "Do not rely on the result. Fetch or make it again."]
    wrong_verdict: ["`status` and `stage` do not follow from the rest of a result.", "Do not rely on the result. Fetch or make it again."]

signatures:
  title: "Signatures and acceptance"
  codes:
    age_unknown: ["`--max-age` was asked for, but the run has no time, or one in the future.", "Use a result of format 1.1, and check the clocks."]
    not_accepted: ["A run lacks the signature, revision or freshness that was asked for, so its data is not used.", "`verify` with the same options gives every reason."]
    revision_absent: ["`--revision` was asked for, but the run has none.", "Run it as an operation of a catalog."]
    revision_differs: ["A run was made from another revision than the one asked for.", "Review that revision, or run the operation again."]
    run_too_old: ["A run ended longer ago than `--max-age` allows.", "Find out why there is no newer one."]
    signature_absent: ["`--signers` was given, but a run has no signature.", "Fetch `FILE.sig` with the result, or name it with `--signature`."]
    signature_invalid: ["A signature is damaged, or is of other bytes or another namespace.", "Do not rely on the result. Fetch both files again."]
    signature_unsupported: ["A signature has a key, hash or format that playproof does not verify.", "Sign with Ed25519, ECDSA P-256, or RSA of 2,048 to 8,192 bits."]
    signature_untrusted: ["A signature is good, but the signers do not allow its key now.", "Add the key to the signers, if you know its holder."]
    signer_unusable: ["A line of the signers is damaged or has an option that is not implemented, and trusts nobody.", "Mend or remove the line."]
    signing_failed: ["`ssh-keygen` is missing, or could not sign with the key.", "Check the key's path and mode, its passphrase, or your agent."]
    signers_not_used: ["A list of signers is among the inputs, from where it is never trusted.", "Give your own copy with `--signers`."]

runs:
  title: "Runs and recordings"
  codes:
    aggregated_publication: ["The publisher aggregates, as `set_stats` does by default.", "Set `aggregate: false`."]
    callback_failed: ["The callback met an error and stopped.", "Read its warning on Ansible's console."]
    contract_mismatch: ["A recording was made under another declaration.", "Replay it with the catalog that the run had."]
    damaged_header: ["A recording's first line is damaged.", "Fetch a fresh copy."]
    duplicate_publication: ["A report was published more than once.", "Publish it once."]
    final_statistic_differs: ["The final statistic is not the published value.", "Look for another task or callback that sets `aim_output`."]
    foreign_publisher: ["Another action than the builtin `set_stats` gave the report.", "Publish with `ansible.builtin.set_stats`."]
    host_masked: ["Ansible masked a secret in the names of hosts, which are left out.", "Use the callback, which gets the real names."]
    looped_publication: ["The publisher has a loop.", "Collect the items in a variable, and publish once."]
    newer_version: ["A recording has a format that this playproof does not know.", "Upgrade playproof."]
    no_stream: ["The callback sent nothing.", "See on the console whether Ansible ended early or could not load it."]
    no_targets: ["There is no host to run on.", "Check the inventory, the plays' hosts, `--targets` and `--limit`."]
    not_a_recording: ["The input is neither a recording nor a stream file.", "Use `import` for logs and events."]
    not_started: ["Ansible started no play, so no host was touched.", "Read the cause on the console."]
    operation_needed: ["A stream file does not say which operation it ran.", "Give `--operation`."]
    publisher_not_a_target: ["A host that is not a target published a report, which was dropped.", "Make it a target, or keep it from publishing."]
    recording_damaged: ["A recording is cut or changed after its first line.", "Fetch a fresh copy."]
    report_masked: ["Ansible masked a secret in a report.", "Leave out the field that holds it."]
    report_missing: ["The run ended, and no task had published the report.", "Make sure that the publisher runs on this host."]
    report_too_large: ["A report is over a limit of size or depth.", "Publish less, or split it between operations."]
    reserved_host_name: ["A host is named `_run`, where Ansible keeps its global statistics.", "Rename it."]
    run_limit_exceeded: ["The reports of earlier hosts fill the run's limit.", "Publish less, or split the hosts between runs."]
    run_limit_near: ["The reports take most of the run's limit.", "Publish less, or split the hosts between runs."]
    schema_violation: ["A report does not follow its schema.", "Correct the playbook or the schema."]
    sensitive_publisher: ["The report was published under `no_log`.", "Publish only what is safe to show, without `no_log`."]
    sources_changed: ["The playbook's files changed during the run.", "Run from a copy that nothing else writes to."]
    stream_damaged: ["A line of the stream is too long, or has a wrong number or checksum.", "Look for something else that writes to the channel."]
    stream_malformed: ["A frame of the stream is unknown or out of place.", "Use the collection of the same release."]
    stream_unfinished: ["Ansible ended without final statistics.", "Look at the hosts before you run again."]
    stream_version: ["The callback speaks another version.", "Use the collection of the same release."]
    unpublished_statistic: ["The final statistics hold a report that the host did not publish.", "Let every host run `set_stats` itself."]

imports:
  title: "Imports"
  codes:
    ansible_error: ["Ansible stopped on an error of its own.", "Read the line of the log that the help names."]
    censored_after_publication: ["A later `no_log` task may have replaced an observed report.", "Publish last, or use the callback."]
    contract_needed: ["A recording was given without its contract.", "Give the contract or catalog that it was made with."]
    counters_only: ["A console log cannot show where a report came from.", "Import events, or use `playproof run`."]
    empty_input: ["An input is empty, or holds no events.", "Check that the program which wrote it ran to its end."]
    error_in_log: ["A log has an error that is not known to have stopped Ansible.", "Read the line that the help names."]
    event_data_omitted: ["Runner was told to leave out `event_data`.", "Run without `--omit-event-data` and `--only-failed-event-data`."]
    events_missing: ["The events' counters have a gap.", "Give every page of events, unfiltered."]
    events_needed: ["An AWX job was given without its events.", "Give its event pages too, or use `--awx`."]
    exit_code_conflict: ["The exit code that was given is not the input's own.", "Leave it out, or check that it is of this run."]
    last_task_failed: ["A host's last task failed, although the recap counts no failure.", "Check that host."]
    no_recap: ["The output is of a kind that has no recap, so it may not be whole.", "Check its hosts with `triage --expect-hosts`."]
    other_tasks: ["The runs of one host ran other tasks, so the later is no retry.", "Run the work that failed again."]
    play_aborted: ["Ansible gave up a play, so hosts may be absent from the run.", "Find them with `triage --expect-hosts`."]
    play_may_be_abandoned: ["Ansible may have given up a play, and the log cannot tell.", "Check that the hosts ran every task."]
    publisher_unproven: ["The source cannot tell the builtin `set_stats` from a plugin of that name.", "Write `ansible.builtin.set_stats`."]
    result_emptied: ["Runner emptied a long task result, which may have held the report.", "Raise `MAX_EVENT_RES`, or publish less."]
    result_lost: ["A `set_stats` task began and has no result among the events.", "Publish only what JSON can hold."]
    run_cut_short: ["The run has no final recap.", "Make sure that it has ended, and give all of its output."]
    tasks_only: ["A log has tasks, and neither a play nor a recap.", "Use the default stdout callback."]
    unknown_format: ["An input is none of the formats that playproof reads.", "Give a result, a recording, a log or events."]
    unreachable_not_counted: ["A log shows a host as unreachable, and its recap does not.", "Check the host. `--allow ignored=0` fails such a run."]

fleets:
  title: "Triage, comparisons and reports"
  codes:
    check_mode: ["A run was in check mode, so its changes are predictions.", "Run without `--check` to apply them."]
    damaged_template: ["The dashboard's page has no place for results.", "Build or install playproof again."]
    different_check_mode: ["Only one side of a comparison is known to be in check mode.", "Read its changes as predictions."]
    different_operation: ["The sides of a comparison are of different operations.", "Compare runs of one operation."]
    different_schema: ["The sides of a comparison publish different kinds of report.", "Compare runs of one operation."]
    different_work: ["A retry would run other work than the result is of.", "Run the same operation or playbook."]
    exit_code_unknown: ["The source has no exit code, and a green recap does not prove success.", "Give `--exit-code`."]
    failed_with_clean_counters: ["A run failed, and no host explains it.", "Read the end of its console."]
    hosts_repeated: ["Several runs have the same host.", "Check which run gives its standing."]
    checks_file: ["An input is a checks file, and was not taken as a run.", "Give it after `--checks` to have it applied."]
    invalid_check: ["A check has an unknown, absent or wrong field.", "Correct the line named."]
    invalid_expression: ["An expression cannot be read, or does not fit the schema.", "Correct it at the position named."]
    invalid_gate: ["A gate cannot be read.", "Write it as `NAME=N` or, for an allowance, `NAME=N%`."]
    old_recap: ["The recap does not count rescued and ignored failures.", "Read the log for them, or upgrade Ansible."]
    outcome_inferred: ["An outcome is inferred from the counters.", "Use a source with task results to be sure."]
    reports_observed: ["Reports were seen in task results, and no final statistic confirms them.", "Use the callback for proof."]
    run_stopped: ["A run stopped as a whole, and its `cause` says why.", "Follow the remedy of that cause."]
    slice_absent: ["Not every slice of a sliced launch was given.", "Import its workflow job."]
    unknown_group: ["No host is known to be in that inventory group.", "Check its name, and that the source has groups."]
    unknown_host: ["No run has a host that was asked for.", "Check its name."]
    unknown_list: ["The reports have no list of that name.", "Name one of those in the help."]
    unknown_name: ["An expression uses a name that is not declared.", "Use the nearest one, which the help names."]
    unknown_outcome: ["A word that selects hosts is not known.", "Use one of those in the help."]
    weaker_evidence: ["One side of a comparison rests on weaker evidence.", "Compare runs from the same source."]
    work_unnamed: ["A run names neither its operation nor its plays, so a later run was taken for its retry.", "Triage them apart if they were other work."]

launcher:
  title: "Starting Ansible"
  codes:
    ansible_configuration: ["Ansible cannot read its configuration, or is too old.", "Run `ansible-config dump --format json` to see why."]
    ansible_not_found: ["Ansible is not on `PATH`.", "Install ansible-core, or activate its environment."]
    callback_not_found: ["The bundled callback is absent.", "Install playproof again, or set `bundled_folder`."]
    empty_limit: ["A limit is empty, which Ansible would read as every host.", "List hosts in it, or leave it out."]
    extra_vars_not_searched: ["Variables of `-e` could not be read, so their passwords are not looked for.", "Name those in `--secrets-file`."]
    hosts_not_listed: ["Hosts that a retry needs are not in this inventory and limit.", "Give the inventory and limit that have them."]
    no_password: ["The input ended at a password prompt.", "Use a terminal, or give Ansible a password file."]
    no_play: ["An option such as `--syntax-check` keeps Ansible from starting a play.", "Give it to `ansible-playbook` itself."]
    playbook_not_covered: ["Ansible's arguments name a playbook that the revision does not cover.", "Import it from the operation's playbook."]
    stale_revision: ["The files are not those that were reviewed.", "Review them again, and give the new revision."]

awx:
  title: "AWX"
  codes:
    awx_bad_answer: ["The server's answer is not that of AWX.", "Check that the URL is not a login page."]
    awx_denied: ["The server refused the credentials.", "Set those of a user who may read the job."]
    awx_no_such_job: ["The server has no such job.", "Check the id and the URL."]
    awx_redirect: ["The server redirects to another origin, where no credentials are sent.", "Give the server's own address."]
    awx_settings: ["The address or the credentials cannot be used.", "Correct the one that the help names."]
    awx_slice_absent: ["A slice of the launch is absent.", "Import the others by their own ids."]
    awx_tls: ["The server's certificate cannot be verified.", "Check the host name, or give `--ca-file`."]
    awx_unavailable: ["The server keeps failing, or asks for a long wait.", "Try again later."]
    awx_unreachable: ["No connection could be made or kept.", "Check the address and the network."]

history:
  title: "History and the server"
  codes:
    altered_run: ["A stored run's bytes are not those that its id stands for.", "Restore the database from a backup."]
    cannot_listen: ["The server cannot listen at that address.", "Choose another with `--listen`."]
    newer_database: ["The database was written by a newer playproof.", "Upgrade playproof."]
    push_failed: ["The server could not be reached, or did not answer as playproof does.", "Check the address, and push again."]
    server_busy: ["The server is at one of its limits.", "Try again shortly."]
    token_exists: ["A token has that name already.", "Revoke it first, or choose another name."]
    token_refused: ["A token is absent, unknown, revoked or of the other role.", "Make one with `playproof token add`."]
    unknown_route: ["The server has nothing at that path, or not for that method.", "See the manual's list of routes."]
    unknown_run: ["No stored run has that id, or several begin with it.", "Take one from `playproof history runs`."]
    unknown_token: ["No token has that name.", "Name one that `playproof token list` shows."]
    unusable_database: ["The history's database is absent, damaged, full, locked or another program's.", "Mend the cause that the help names."]

authoring:
  title: "Lint, revisions and first drafts"
  codes:
    aggregated_report: ["A publisher leaves `aggregate` true.", "Write `aggregate: false`."]
    already_exists: ["`init` would take a name or a file that is in use.", "Choose another name for the operation."]
    breaking_schema: ["A contract's schema allows reports that the reader's does not.", "Write the types again with `schema types`."]
    dropped_constraint: ["A converted schema accepts more than the original here.", "Check that in the playbook, or with a check, if it matters."]
    dynamic_action: ["A task's module is only known at run time.", "Name it literally."]
    dynamic_include: ["An included file or role is only known at run time.", "Name it literally, or list its files in `sources`."]
    encrypted_file: ["A task file is encrypted as a whole.", "Encrypt only its values, with `!vault`."]
    global_without_run_once: ["Every host publishes the global report.", "Add `run_once: true`."]
    inconvertible_schema: ["A JSON Schema has no form in the subset, as when it contains itself.", "Change it as the help says."]
    invalid_data: ["The literal part of a report breaks its schema.", "Correct the playbook or the schema."]
    invalid_playbook: ["A file is not a list of plays or tasks.", "Start each with `-`."]
    invalid_sample: ["A sample is not what one host could report.", "Give a mapping of JSON values."]
    looped_publisher: ["A publisher, or an include around it, has a loop.", "Publish once, after the loop."]
    missing_file: ["A playbook, a task file or a source is absent.", "Correct its path."]
    missing_publisher: ["No task publishes the report.", "Add a `set_stats` task."]
    missing_role: ["A role is in none of the folders searched.", "Install it, or correct its name."]
    no_log_publisher: ["A publisher is under `no_log`.", "Move it out."]
    no_playbook: ["Nothing names a playbook for the operation.", "Add `playbook` to the catalog, or give `--playbook`."]
    number_as_text: ["Before Ansible 2.19 a template gives text where the schema wants a number.", "Build the whole mapping in one template, and convert the value there with `int` or `float`."]
    playbook_too_complex: ["Includes nest too deeply or repeat too often to be followed.", "List their folders in `sources`."]
    registered_result: ["A task's whole registered result is published.", "Publish only the declared fields."]
    repeated_publisher: ["Whenever one of two publishers runs, the other does too.", "Publish once."]
    run_once_per_host: ["A per-host report is under `run_once`.", "Remove it, or declare the report global."]
    run_once_with_free_strategy: ["A global report is published where `run_once` has no effect.", "Publish from a later play."]
    run_once_with_serial: ["A global report is published once for each batch.", "Publish from a later play."]
    shadowed_publisher: ["A local plugin takes the place of `set_stats`.", "Write `ansible.builtin.set_stats`."]
    templated_label: ["An envelope's `protocol` or `schema` is computed.", "Write it literally."]
    unchecked_argument: ["A publisher's flag is a template.", "Write it literally to have it checked."]
    unchecked_envelope: ["A whole envelope is a template.", "Template only its `data`."]
    unchecked_publisher: ["A publisher may be in a part that could not be checked.", "Write `aim_output` literally under `data`."]
    unchecked_repeat: ["Two publishers may or may not both run.", "Make their hosts or conditions exclude each other."]
    undeclared_report: ["An operation publishes a report and declares none.", "Declare it under `result`."]
    unknown_type: ["The samples show no value of a field.", "Write its type in the schema."]

operations:
  title: "Bundled reports"
  codes:
    claim_in_check_mode: ["A report claims an action in check mode.", "Correct the playbook that published it."]
    contradiction: ["Two fields of a report rule each other out.", "Correct the playbook that published it."]
    count_mismatch: ["A count is not that of its rows.", "Correct the playbook that published it."]
    duplicate_name: ["A list has a name twice.", "Correct the playbook that published it."]
    exceeds_total: ["Used or available bytes exceed the total.", "Check the figures on the host."]
    failures_mismatch: ["`failed_to_start` is not the attempted services that do not run.", "Correct the playbook that published it."]
    hresult_mismatch: ["An HRESULT and its hexadecimal form differ.", "Correct the playbook that published it."]
    invalid_input: ["A normalizer or an audit was given input of the wrong shape.", "Correct the member that the help names."]
    mode_mismatch: ["`mode` disagrees with the result's `check_mode`.", "Correct the playbook that published it."]
    no_plan: ["That report's playbook needs no plan.", "Leave out `--plan`."]
    not_a_partition: ["Lists that should split another do not.", "Correct the playbook that published it."]
    not_a_subset: ["A list has a name that the one it is drawn from lacks.", "Correct the playbook that published it."]
    not_disjoint: ["Two lists share a name that they must not.", "Correct the playbook that published it."]
    not_sorted: ["A list is not in byte order.", "Correct the playbook that published it."]
    platform_mismatch: ["A report has fields of another platform.", "Correct the playbook that published it."]
    reason_mismatch: ["A reason, its message and its code disagree.", "Correct the playbook that published it."]
    redaction_mismatch: ["`redacted_paths` does not point at exactly the markers.", "Correct the playbook that published it."]
    refused_file: ["A configuration file is a link, too large, or has another name.", "Name the regular file itself."]
    secret_in_report: ["A supplied secret occurs in a normalizer's answer.", "Remove it from what the report reads."]
    unknown_report: ["No bundled report has that schema name.", "Use one that `playproof list` shows."]
    versions_mismatch: ["A package's `action` does not fit its versions.", "Correct the playbook that published it."]

page:
  title: "The dashboard"
  cpp: false
  codes:
    worker_failed: ["The page's worker could not start, or stopped.", "Load the page again."]
