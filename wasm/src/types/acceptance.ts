import type { Diagnostic } from "./diagnostic.js";

type FileContent = Uint8Array | ArrayBuffer | string;

/** What the reader asks of a result beyond its consistency. One that lacks what is asked about is not accepted. */
export interface AcceptanceOptions {
  /** The content of an `allowed_signers` file, one of whose keys must have signed the result's exact bytes. */
  signers?: FileContent | undefined;
  /** The content of the result's `.sig` file. It then has to be trusted, so it needs `signers`. */
  signature?: FileContent | undefined;
  /** As `playproof prepare` prints it. */
  revision?: string | undefined;
  /** How long ago the run may have ended: `90m`, `26h`, `7d`. */
  maxAge?: string | undefined;
  /** The reader's time, by default that of the clock. A string is RFC 3339. */
  now?: Date | string | undefined;
}

/** `untrusted` is a good signature of a key that is not allowed. `invalid` is also one made for another namespace. */
export type SignatureStatus = "trusted" | "untrusted" | "invalid" | "unsupported" | "absent";

export interface Signature {
  status: SignatureStatus;
  /** When it is trusted: the first name of the line that allows the key. */
  principal: string | null;
  /** When it is good: `SHA256:...`, as `ssh-keygen -l` prints it. */
  fingerprint: string | null;
}

/** These are there when one of {@link AcceptanceOptions} was given, or intake found a signature. */
export interface Acceptance {
  /** It holds, and is all that was asked for. */
  accepted?: boolean;
  signature?: Signature;
  /** What was asked for and is not so. */
  refusals?: Diagnostic[];
}

/** What an `allowed_signers` file holds. */
export interface Signers {
  signers: { principal: string; fingerprint: string; line: number }[];
  /** The lines that trust nobody, and why. */
  warnings: Diagnostic[];
}
