interface FaultDetails {
  /** What the user can do, as the start of a sentence. */
  readonly remedy?: string;
  /** Whether another try may succeed. */
  readonly transient?: boolean;
  /** Seconds that the hub asked to be left alone. */
  readonly retryAfter?: number;
}

/** Why a download failed. The message is the reason alone, and holds no token or password. */
export class HubFault extends Error {
  constructor(
    reason: string,
    readonly details: FaultDetails,
  ) {
    super(reason);
  }
}

/** The error that began a chain of causes. `fetch` itself says only "fetch failed". */
export function rootCause(error: unknown): NodeJS.ErrnoException {
  if (!(error instanceof Error)) return new Error(String(error));
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? rootCause(inner) : error;
}

/** By the code of a system error. */
const REMEDIES: readonly [RegExp, string][] = [
  [/CERT|SIGNATURE/, "If your network inspects HTTPS, name its certificate file in NODE_EXTRA_CA_CERTS"],
  [/^(ENOSPC|EDQUOT|EACCES|EPERM|EROFS|ENOTDIR)$/, "Set HF_HUB_CACHE to a folder with room that you may write to"],
];
const NETWORK_REMEDY = "Check the network, and that HTTPS_PROXY names your proxy if you have one";

export function explainFault(error: unknown): { reason: string; remedy: string } {
  if (error instanceof HubFault) return { reason: error.message, remedy: error.details.remedy ?? NETWORK_REMEDY };
  if (error instanceof SyntaxError) return { reason: "the answer was not the hub's JSON", remedy: NETWORK_REMEDY };
  const { message, code } = rootCause(error);
  const remedy = REMEDIES.find(([codes]) => codes.test(String(code)))?.[1] ?? NETWORK_REMEDY;
  return { reason: message.replace(/\s+/g, " ").trim(), remedy };
}
