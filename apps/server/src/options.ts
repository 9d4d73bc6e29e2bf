import type { AlignOptions } from "@phrasalign/aligner";

/** What every job passes on to `align`. It crosses to another process, so it is plain data. */
export type AlignSettings = Pick<AlignOptions, "cache" | "prior" | "threads" | "queue" | "shared">;

export interface Access {
  /** The address to listen on: 127.0.0.1 by default. Any but a loopback address needs a `token`. */
  readonly host?: string;
  /** Visible ASCII, which callers send as `Authorization: Bearer TOKEN`. */
  readonly token?: string;
  /** Further names by which the server is reached, as behind a proxy. They need a `token`. */
  readonly allowHosts?: readonly string[];
}

export interface ServerOptions extends Access, AlignSettings {
  /** The folder for uploads, jobs and the models that they make. It is made if missing, and serves one server at a time. */
  readonly data: string;
  /** Files saved by `align`. */
  readonly models?: readonly string[];
  /** Any free port by default. */
  readonly port?: number;
  /** How many models stay in memory: 4 by default. Another is opened on demand, in place of the least recently used. */
  readonly openModels?: number;
  /** Is told of each failure that is the server's own fault. By default it is printed. */
  readonly onError?: (error: unknown) => void;
}
