import { extname } from "node:path";

/** Each format with its extensions, which include those of its templates and of its files with macros. */
const EXTENSIONS = {
  Markdown: "md markdown mdx",
  HTML: "html htm xhtml",
  PDF: "pdf",
  DOCX: "docx docm dotx dotm",
  PPTX: "pptx pptm ppsx ppsm potx potm",
  XLSX: "xlsx xlsm xltx xltm",
  ODT: "odt ott",
  ODP: "odp otp",
  ODS: "ods ots",
  EPUB: "epub",
  RTF: "rtf",
  SRT: "srt",
  WebVTT: "vtt",
  "CoNLL-U": "conllu",
  bilingual: "tmx xlf xliff sdlxliff mqxliff mxliff po pot",
  ZIP: "zip",
};

export type DocumentFormat = "text" | keyof typeof EXTENSIONS;

const byExtension = <Value>(lists: [Value, string][]): Map<string, Value> =>
  new Map(lists.flatMap(([value, list]) => list.split(/\s+/).map((extension) => [`.${extension}`, value] as const)));

const FORMATS = byExtension(Object.entries(EXTENSIONS) as [DocumentFormat, string][]);

/** The extensions that are never read, with what to say of them. None is a language code, as in `corpus.fr`. */
const UNREAD = byExtension([
  [
    "in a format that is not read. Save as DOCX, PDF or text",
    `doc ppt pps xls xlsb odg fodt fodp fods pages numbers mobi djvu mht mhtml eml msg xml json jsonl tbx`,
  ],
  ["packed in an archive other than ZIP. Unpack it", "tar tgz 7z rar bz2 xz zst"],
  [
    "not text",
    `png jpg jpeg gif svg webp avif heic bmp tif tiff ico eps psd mp3 wav flac ogg m4a mp4 mov avi mkv webm
     css js mjs map woff woff2 ttf otf eot exe dll bin db sqlite ini lnk`,
  ],
]);

/** In lower case, with its dot: `.pdf` for `Report.PDF.gz`. */
const extensionOf = (path: string): string => extname(path.toLowerCase().replace(/\.gz$/, ""));

/** A file with an unknown extension, or with none, is text. */
export const formatOf = (path: string): DocumentFormat => FORMATS.get(extensionOf(path)) ?? "text";

/** What a file is, if its extension shows that it is no document. It completes "it is …". */
export const whyUnread = (path: string): string | undefined =>
  UNREAD.get(/\.zip\.gz$/i.test(path) ? ".tgz" : extensionOf(path));

/** Hidden files and folders, Word's lock files, and what macOS adds to an archive. */
export const isHidden = (name: string): boolean => /^(?:\.|~\$|__MACOSX$)/.test(name);
