export interface PastedUrn {
  urn: string;
  /** A sentence on what was done to get it, where that is more than trimming. */
  note?: string;
}

/** Decodes each run of percent escapes that is UTF-8, and leaves the others. */
export function percentDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

/** The URN in what was copied from code, from a request or from the web app's address bar. */
export function pastedUrn(pasted: string): PastedUrn {
  const text = pasted
    .trim()
    .replace(/^["'`“‘](.*)["'`”’],?$/s, "$1")
    .trim();
  const [, inAddress] = /^https?:\/\/.*?[/=](urn(?::|%3A)li(?::|%3A)[^/?#]*)/i.exec(text) ?? [];
  if (inAddress) {
    const isInQuery = text.slice(0, text.indexOf(inAddress)).includes("?");
    const urn = isInQuery ? inAddress.replace(/&.*/s, "") : inAddress;
    return { urn: percentDecoded(urn), note: "The URN was taken out of this address." };
  }
  if (/^urn%3A/i.test(text)) {
    return {
      urn: percentDecoded(text),
      note: "This was URL-encoded, and is read decoded. Only an address takes the encoded form.",
    };
  }
  return { urn: text };
}

/** As the SDK's `urn_url_encoded`. Rest.li would misread the parentheses that JavaScript leaves. */
export function urlEncoded(urn: string): string {
  return [...new TextEncoder().encode(urn)]
    .map((byte) => {
      const character = String.fromCharCode(byte);
      const hex = byte.toString(16).toUpperCase().padStart(2, "0");
      return /[\w.~-]/.test(character) ? character : `%${hex}`;
    })
    .join("");
}
