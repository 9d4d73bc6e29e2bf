const [TAB, RETURN, SPACE, PLUS, MINUS, POINT, ZERO, LOWER_E] = Buffer.from("\t\r +-.0e");
const LOWER_CASE_BIT = 0x20;
const POWERS_OF_TEN = Float64Array.from({ length: 309 }, (_, power) => Number(`1e${power}`));

const isGap = (byte: number): boolean => byte === SPACE || byte === TAB || byte === RETURN;
const isDigit = (byte: number): boolean => byte >= ZERO && byte <= ZERO + 9;

/**
 * Reads a word and its numbers from one line, without making a string of each number, which would take most of the time.
 * Only ASCII spaces and tabs part fields, so a word may hold a non-breaking space.
 */
export class TextRow {
  private at = 0;

  constructor(private readonly line: Buffer) {}

  /** Everything before the first number, the first field always included; empty for a blank line. */
  word(): string {
    this.passGap();
    const start = this.at;
    let end: number;
    let next: number;
    do {
      while (!this.atFieldEnd()) this.at++;
      end = this.at;
      this.passGap();
      next = this.at;
    } while (next < this.line.length && Number.isNaN(this.number()));
    this.at = next;
    return this.line.toString("utf8", start, end);
  }

  /** Puts as many of the remaining numbers as fit into `row`, and counts them all. -1 if one is not a finite float. */
  numbers(row: Float32Array): number {
    let count = 0;
    for (; this.at < this.line.length; count++) {
      const value = Math.fround(this.number());
      if (!Number.isFinite(value)) return -1;
      if (count < row.length) row[count] = value;
      this.passGap();
    }
    return count;
  }

  private atFieldEnd(): boolean {
    return this.at >= this.line.length || isGap(this.line[this.at]);
  }

  private passGap(): void {
    while (this.at < this.line.length && isGap(this.line[this.at])) this.at++;
  }

  private sign(): number {
    const byte = this.at < this.line.length ? this.line[this.at] : 0;
    if (byte === MINUS || byte === PLUS) this.at++;
    return byte === MINUS ? -1 : 1;
  }

  /** Appends the next digits to `value`. */
  private digits(value: number): number {
    const { line } = this;
    let { at } = this;
    for (; at < line.length && isDigit(line[at]); at++) value = 10 * value + (line[at] - ZERO);
    this.at = at;
    return value;
  }

  /** NaN if the field is not a decimal number. */
  private number(): number {
    const sign = this.sign();
    const start = this.at;
    let value = this.digits(0);
    const whole = this.at - start;
    let decimals = 0;
    if (this.line[this.at] === POINT) {
      const first = ++this.at;
      value = this.digits(value);
      decimals = this.at - first;
    }
    if (whole + decimals === 0) return Number.NaN;
    if (this.atFieldEnd()) return (sign * value) / POWERS_OF_TEN[decimals];
    if ((this.line[this.at] | LOWER_CASE_BIT) !== LOWER_E) return Number.NaN;
    this.at++;
    const exponent = this.sign() * this.digits(0);
    return isDigit(this.line[this.at - 1]) && this.atFieldEnd()
      ? sign * value * 10 ** (exponent - decimals)
      : Number.NaN;
  }
}

/** How many numbers follow the word of a line; under 1 if it is no row. */
export function countNumbers(line: Buffer): number {
  const row = new TextRow(line);
  row.word();
  return row.numbers(new Float32Array(0));
}
