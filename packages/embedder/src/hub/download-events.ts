export interface DownloadEvents {
  /** Gets the size of the files that are lacking, in bytes, before the first of them is fetched. */
  readonly onDownload?: (bytes: number) => void;
  /** Gets the share that is downloaded, up to 1. */
  readonly onProgress?: (done: number) => void;
}
