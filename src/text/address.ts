const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** An address that a token may be sent to, in one spelling and with no slash at its end. Otherwise nothing. */
export function secureAddress(text: string): string | undefined {
  if (!URL.canParse(text)) return undefined;
  const { protocol, hostname, origin, pathname, href } = new URL(text);
  const isSecure = protocol === "https:" || (protocol === "http:" && LOOPBACK.includes(hostname));
  return isSecure && href === origin + pathname ? href.replace(/\/+$/, "") : undefined;
}
