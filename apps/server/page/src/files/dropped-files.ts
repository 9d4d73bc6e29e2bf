/** A file, with its path inside the folder that was dropped or chosen. */
export interface Picked {
  readonly path: string;
  readonly file: File;
  /** Of a file that was dropped. Unlike `file`, it can still be read after the file is edited. */
  readonly entry?: FileSystemFileEntry;
}

const fileOf = (entry: FileSystemFileEntry): Promise<File> =>
  new Promise((resolve, reject) => entry.file(resolve, reject));

/**
 * The file as it is on disk now: `picked` itself unless it was edited. A browser refuses to read a chosen file that has
 * changed, so that one is "edited", and must be chosen again.
 */
export async function asItIsNow(picked: Picked): Promise<Picked | "edited" | "gone"> {
  try {
    const { entry, file } = picked;
    const now = entry ? await fileOf(entry) : file;
    await now.slice(0, 1).arrayBuffer();
    return now.lastModified === file.lastModified && now.size === file.size ? picked : { ...picked, file: now };
  } catch (error) {
    return (error as DOMException).name === "NotFoundError" ? "gone" : "edited";
  }
}

/** Such as `.DS_Store`, `.git` and Word's `~$` lock files. */
const isHidden = (name: string): boolean => /^(\.|~\$)/.test(name);

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) {
    const fileEntry = entry as FileSystemFileEntry;
    return [{ path: entry.fullPath.slice(1), file: await fileOf(fileEntry), entry: fileEntry }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // Chromium gives a folder's entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    for (const child of batch) found.push(...(await filesUnder(child)));
  }
}

export function chosenFiles(files: Iterable<File>): Picked[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file })).filter(
    ({ path }) => !path.split("/").some(isHidden),
  );
}

/** Call it while the drop event is being handled: the browser empties `transfer` afterwards. */
export async function droppedFiles(transfer: DataTransfer): Promise<Picked[]> {
  const found = Array.from(transfer.items, (item) => {
    // A file that is not on disk, such as a mail's attachment, has no entry.
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesUnder(entry) : chosenFiles(file ? [file] : []);
  });
  return (await Promise.all(found)).flat();
}
