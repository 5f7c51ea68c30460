// What outlasts a reload. A page that is opened from disk, or in a sandboxed frame, may be refused storage.

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(`playproof-${key}`);
  } catch {
    return null;
  }
}

/** False when the browser keeps nothing, or has no room left. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(`playproof-${key}`, value);
    return true;
  } catch {
    return false;
  }
}
