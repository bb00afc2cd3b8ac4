/** A folder may be called `(shop)`, as in Next.js. Picomatch would take that for a group, and match `shop`. */
export const withPlainParentheses = (glob: string): string =>
  glob.replace(/(?<![\\@!?*+])\(([^()|\\]*)\)/g, "\\($1\\)");
