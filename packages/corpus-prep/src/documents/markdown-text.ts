import { marked } from "marked";
import { htmlText } from "./html-text.js";

const FRONT_MATTER = /^(---|\+\+\+)\r?\n(?=[\w-]+ ?[:=]).*?\n\1\r?\n/s;

/** The prose of a Markdown text, less its front matter, code listings and addresses. */
export function markdownText(markdown: string): string {
  return htmlText(marked.parse(markdown.replace(FRONT_MATTER, ""), { async: false }));
}
