/** The values of os::Fault. */
const FAULTS: Record<string, number> = {
  ENOENT: 1,
  ENOTDIR: 1,
  EACCES: 2,
  EPERM: 2,
  EROFS: 8,
  EISDIR: 3,
  EFBIG: 4,
  ENOSPC: 5,
  EDQUOT: 5,
  EPIPE: 6,
  EBADF: 6,
};
const OTHER_FAULT = 7;

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

export const systemError = (code: string): Error => Object.assign(new Error(code), { code });

/** What `action` gives, or the Fault that it ends in. */
export function attempt<T>(action: () => T): T | number {
  try {
    return action();
  } catch (error) {
    return FAULTS[codeOf(error)] ?? OTHER_FAULT;
  }
}
