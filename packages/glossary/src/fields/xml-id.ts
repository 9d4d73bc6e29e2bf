/** All but the letters, digits and marks that an XML name may hold, and an underscore that would read as an escape. */
const UNFIT = /[^\w.\-À-ÖØ-öø-ıΑ-ΡΣ-Ωα-ωА-я一-龥]|^[.-]|_(?=x[\dA-F]{4})|^_(?=\d)/g;

/** An id as an XML name: `_7` for `7`, and `a_x0020_b` for `a b`, which is the escape of ISO/IEC 9075-14. */
export function toXmlId(id: string): string {
  return id
    .replace(UNFIT, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`)
    .replace(/^\d/, "_$&");
}

export function fromXmlId(name: string): string {
  return name
    .replace(/^_(?=\d)/, "")
    .replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}
