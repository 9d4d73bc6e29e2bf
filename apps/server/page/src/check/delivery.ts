import type { Picked } from "../files/dropped-files.js";

/** The files of a translation: bilingual ones, or documents on both sides. The names are those of the form's fields. */
export type Delivery = Readonly<Record<"memory" | "source" | "target", readonly Picked[]>>;

export const NO_DELIVERY: Delivery = { memory: [], source: [], target: [] };

export const isComplete = ({ memory, source, target }: Delivery): boolean =>
  memory.length > 0 || (source.length > 0 && target.length > 0);

/**
 * Copies, since a browser refuses to send a file that has been edited since it was chosen, and people correct a
 * translation while they read its findings. A file that comes again replaces its earlier version.
 */
export function copiesOf(files: readonly Picked[]): Promise<Picked[]> {
  const latest = new Map(files.map((picked) => [picked.path, picked]));
  return Promise.all(
    Array.from(latest.values(), async ({ path, file }) => ({
      path,
      file: new File([await file.arrayBuffer()], file.name, { lastModified: file.lastModified }),
    })),
  );
}

export function formOf(delivery: Delivery, forbiddenAnywhere: boolean): FormData {
  const form = new FormData();
  for (const [field, files] of Object.entries(delivery))
    for (const { path, file } of files) form.append(field, file, path);
  form.append("forbiddenAnywhere", String(forbiddenAnywhere));
  return form;
}
