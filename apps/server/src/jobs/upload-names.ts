import { extname } from "node:path";
import sanitize from "sanitize-filename";

/** In characters, each up to 3 bytes of the 255 that file systems allow a name. */
const LONGEST_NAME = 70;
/** Steps of a path that are kept, so that the whole stays within the 4,096 bytes that Linux allows. */
const DEEPEST = 8;

/** The extensions choose the reader, so a long name loses its middle. */
function shorten(name: string): string {
  const half = LONGEST_NAME / 2;
  return name.length > LONGEST_NAME ? (name.slice(0, half) + name.slice(-half)).toWellFormed() : name;
}

/** Turns the names that a client gives its files into relative paths that stay inside a folder and never collide. */
export class UploadNames {
  /** In lower case, as some file systems compare them. */
  private readonly taken = new Map<string, "file" | "folder">();

  /** `held` are the paths that the folder has already, with slashes. */
  constructor(held: Iterable<string> = []) {
    for (const path of held) {
      const steps = path.toLowerCase().split("/");
      for (const at of steps.keys()) {
        this.taken.set(steps.slice(0, at + 1).join("/"), at + 1 < steps.length ? "folder" : "file");
      }
    }
  }

  /** The steps of the path, at least one. Folders are kept, for messages and since hidden ones hold no documents. */
  place(given: string): string[] {
    const steps = given
      .normalize("NFC")
      .split(/[\\/]/)
      .filter((step) => !/^\.*$/.test(step))
      .slice(-DEEPEST)
      .map((step) => sanitize(shorten(step), { replacement: "_" }) || "_");
    const path: string[] = [];
    for (const folder of steps.slice(0, -1)) path.push(this.claim(path, folder, "folder"));
    return [...path, this.claim(path, steps.at(-1) ?? "unnamed", "file")];
  }

  private claim(folders: readonly string[], wanted: string, kind: "file" | "folder"): string {
    const extension = extname(wanted.replace(/\.gz$/i, ""));
    const cut = extension ? wanted.lastIndexOf(extension) : wanted.length;
    for (let name = wanted, copy = this.taken.size; ; copy++) {
      const key = [...folders, name].join("/").toLowerCase();
      const holder = this.taken.get(key);
      if (holder === undefined) this.taken.set(key, kind);
      if (holder === undefined || (holder === "folder" && kind === "folder")) return name;
      name = `${wanted.slice(0, cut)} (${copy})${wanted.slice(cut)}`;
    }
  }
}
