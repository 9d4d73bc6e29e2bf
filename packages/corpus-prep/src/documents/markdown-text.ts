import { Lexer, Parser, type Token } from "marked";
import { htmlText } from "./html-text.js";
import { DEEPEST, tooDeep } from "./limits.js";

const FRONT_MATTER = /^(---|\+\+\+)\r?\n(?=[\w-]+ ?[:=]).*?\n\1\r?\n/s;

/** Marked copies the text of each quote, list and emphasis before it reads what is inside. */
class ShallowLexer extends Lexer {
  private depth = 0;

  override blockTokens<Tokens extends Token[]>(source: string, tokens?: Tokens, isClipped?: boolean): Tokens {
    return this.descend(() => super.blockTokens(source, tokens, isClipped) as Tokens);
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    return this.descend(() => super.inlineTokens(source, tokens));
  }

  private descend<Result>(read: () => Result): Result {
    if (this.depth++ > DEEPEST["quotes, lists or emphases"]) throw tooDeep("quotes, lists or emphases");
    const result = read();
    this.depth--;
    return result;
  }
}

/** The prose of a Markdown text, less its front matter, code listings and addresses. */
export function markdownText(markdown: string): string {
  return htmlText(Parser.parse(new ShallowLexer().lex(markdown.replace(FRONT_MATTER, ""))));
}
