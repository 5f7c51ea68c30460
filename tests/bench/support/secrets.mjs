/** What `verify` is told to look for in every contest. None of them occurs. */
export const secrets = [
  "correct-horse-battery",
  "Tr0ub4dor&3",
  "hunter2hunter2",
  "s3cr3t-vault-pass",
  "9f8e7d6c5b4a39281706",
  "Winter2026!",
  "db-Pa55word",
  "x7Kq2mZp",
];
