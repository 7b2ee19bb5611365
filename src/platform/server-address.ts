/** The metadata service of a quickstart, as every example writes it. */
export const DEFAULT_SERVER = "http://localhost:8080";

export const MAX_ADDRESS_LENGTH = 200;

/** None of these means anything to a shell, or ends a string of Python, YAML or JSON. */
const PLAIN_ADDRESS = /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w.%-]+)*$/;

export type AddressResult = { address: string } | { problem: string };

/** Tidies what a reader typed into an address that can stand in any example as it is. */
export function parseServerAddress(typed: string): AddressResult {
  if (typed.length > MAX_ADDRESS_LENGTH) {
    return { problem: `An address has at most ${MAX_ADDRESS_LENGTH} characters.` };
  }
  const text = typed.trim();
  if (!/^https?:\/\//i.test(text))
    return { problem: "Start the address with https:// or http://." };
  let url: URL;
  try {
    url = new URL(text);
  } catch {
    return { problem: "This is not an address. Write one like https://datahub.example.com/gms." };
  }
  if (url.username || url.password) return { problem: "Leave out the user name and password." };
  if (/[?#]/.test(text)) return { problem: "Leave out everything from the ? or # on." };
  const address = url.origin + url.pathname.replace(/\/+$/, "");
  return PLAIN_ADDRESS.test(address) && !/\s/.test(text)
    ? { address }
    : { problem: "Use only letters, digits, dots, hyphens and underscores between the slashes." };
}
