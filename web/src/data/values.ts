export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function member<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The words of a search, all of which must be found. */
export const termsOf = (search: string): string[] => search.toLowerCase().split(/\s+/).filter(Boolean);
