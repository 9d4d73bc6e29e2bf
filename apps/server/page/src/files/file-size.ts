import { figure } from "../wording.js";

export function fileSize(bytes: number): string {
  const kilobytes = bytes / 1000;
  return kilobytes < 1000 ? `${Math.ceil(kilobytes)} kB` : `${figure(Math.round(kilobytes / 100) / 10)} MB`;
}
