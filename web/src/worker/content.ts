/** Only a worker has it, and the project is typed for a window. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const PIECE_BYTES = 4 << 20;

const read = (blob: Blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

/** A file's bytes, read as far as they are asked for. They are kept, since the file may change on disk. */
export class Content {
  readonly #file: Blob | null;
  readonly #pieces: Uint8Array<ArrayBuffer>[] = [];

  constructor(file: Blob | null) {
    this.#file = file;
  }

  *pieces(): Generator<Uint8Array<ArrayBuffer>> {
    if (!this.#file) throw new Error("The browser could not open it.");
    for (let index = 0; index === 0 || index * PIECE_BYTES < this.#file.size; index++) {
      const slice = this.#file.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
      const piece = this.#pieces[index] ?? read(slice);
      this.#pieces[index] = piece;
      yield piece;
    }
  }

  /** What has been read, as text. */
  get text(): string {
    return new TextDecoder().decode(read(this.blob));
  }

  bytes(): Uint8Array {
    return read(new Blob([...this.pieces()]));
  }

  /** What has been read. */
  get blob(): Blob {
    return new Blob(this.#pieces);
  }
}
