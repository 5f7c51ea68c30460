// Which opened files are signatures or the reader's signers, and where a signature goes.
import type { FileSummary } from "../data/model";

const ENDING = ".sig";

export const isSignatureName = (name: string): boolean => name.endsWith(ENDING);

export const signatureNameOf = ({ name }: FileSummary): string => name + ENDING;

/** The newest loose file that a signature of this name is for. It may have been given a number when it was opened. */
export function signedFile<File extends FileSummary>(files: File[], signature: string): File | undefined {
  const name = signature.slice(0, -ENDING.length);
  const isNamesake = (file: File) => file.name === name || file.name.replace(/ \(\d+\)$/, "") === name;
  return files.findLast((file) => !file.folder && isNamesake(file));
}

/** One in a folder came with the results, and so is not the reader's. */
export const isOwnSigners = ({ folder, reasons }: FileSummary): boolean =>
  !folder && reasons[0]?.code === "signers_not_used";
