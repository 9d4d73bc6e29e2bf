import { PipelineError } from "../errors.js";

/** The URL without its password, for messages. Throws `OPTION_INVALID`. */
export function addressOf(url: string): string {
  const parsed = URL.parse(url);
  if (parsed?.host && /^rediss?:$/.test(parsed.protocol)) return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  throw new PipelineError("OPTION_INVALID", "The queue is no Redis URL. Give one such as redis://localhost:6379.");
}
