// The user's files. A small one goes into the work; a large one stays here, and is sent when Python asks for it.
/** @import {Request} from "./wire.js" */

const SMALL = 300_000;
const PIECE = 2 * 2 ** 20;

/** @param {Blob} blob @returns {Promise<string>} */
const inBase64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

/** A folder that is dropped looks like a file, until it is read. @param {File} file */
export const canBeRead = (file) =>
  file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );

/** @param {unknown} value @returns {value is File | File[]} */
export const holdsFiles = (value) => (Array.isArray(value) ? value[0] : value) instanceof File;

export class Files {
  /** @type {Map<string, File>} */ #large = new Map();
  #pieceSize;

  /** @param {number} largestRequest  In bytes. Base64 makes a piece a third longer, and the work goes with it. */
  constructor(largestRequest) {
    this.#pieceSize = Math.min(PIECE, Math.floor(largestRequest / 4));
  }

  get offered() {
    return [...this.#large.keys()];
  }

  /** Many files are laid end to end, and travel as one. @param {File | File[]} chosen */
  async attach(chosen) {
    if (chosen instanceof File) return this.#attachOne(chosen);
    const isReadable = await Promise.all(chosen.map(canBeRead));
    const readable = chosen.filter((_, i) => isReadable[i]);
    return {
      joined: await this.#attachOne(new File(readable, chosen[0].name)),
      sizes: chosen.map(({ name, size }, i) => [name, isReadable[i] ? size : null]),
    };
  }

  /** @param {File} file */
  async #attachOne(file) {
    const { name, size } = file;
    if (size <= SMALL) return { name, size, content: await inBase64(file) };
    // The same file opened again is the one that older undo steps mean.
    const upload = `${size} ${file.lastModified} ${name}`;
    this.#large.set(upload, file);
    return { name, size, upload };
  }

  /** A file that has changed on disk cannot be read again, and is no longer offered.
   * @param {string} upload @param {number} offset @returns {Promise<{piece: Request["piece"], share: number}>} */
  async piece(upload, offset) {
    try {
      const file = /** @type {File} */ (this.#large.get(upload));
      const content = await inBase64(file.slice(offset, offset + this.#pieceSize));
      return { piece: [upload, offset, content], share: offset / file.size };
    } catch {
      this.#large.delete(upload);
      return { piece: null, share: 0 };
    }
  }
}
