shared:
  - &result {files: tests/compat/result-1.1.json}
  - &other {files: tests/compat/result-1.0.json}
  - &signature {files: tests/compat/signed-1.1.sig}
  - &signers {files: tests/compat/signers-1.1}
  - &key SHA256:ucybChLI1l/v/NMDMHd5oIHI5jAckkD5r964Wzb1+Qk
  - &trusting {call: compileAcceptance, request: {signature: *signature, signers: *signers}}

cases:
  - name: a trusted signature
    call: acceptResult
    request: {result: *result, consistent: true, options: {acceptance: *trusting}}
    expect: {accepted: true, signature: {status: trusted, principal: ci@example, fingerprint: *key}, refusals: []}
  - name: the signature of another result
    call: acceptResult
    request: {result: *other, consistent: true, options: {acceptance: *trusting}}
    expect: {accepted: false, signature: {status: invalid}, refusals: [{code: signature_invalid}]}
  - name: age
    call: acceptResult
    request:
      result: *result
      consistent: true
      options:
        acceptance:
          call: compileAcceptance
          request: {maxAge: 26h, now: {each: ["2026-12-27T23:16:01+01:00", "2026-12-27T23:16:02+01:00"]}}
    expectEach: [{accepted: true}, {accepted: false, refusals: [{code: run_too_old}]}]
  - name: a signature among the inputs, without signers
    call: showAdmission
    request: {admission: {inputs: {r.json.sig: *signature, r.json: *result}}}
    expect: {runs: [{holds: true, signature: {status: untrusted, fingerprint: *key}}], inputs: [{kind: signature}, {kind: runs}]}
  - name: a run that is not accepted
    call: triage
    request: {fleet: {inputs: [*other], options: {acceptance: *trusting}}}
    expect: {passed: false, hosts: 0, runs: [{accepted: false, signature: {status: invalid}}]}
  - name: signers
    call: showSigners
    request: {source: {each: [{files: tests/fuzz/seeds/signers/options}, ""]}}
    expectEach:
      - {signers: [{principal: ci@example, fingerprint: *key, line: 2}], warnings: [{code: signer_unusable, line: 3}]}
      - {signers: [], warnings: [{code: signer_unusable}]}
