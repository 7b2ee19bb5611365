import { isSecretName } from "../recipes/secret-names";

export const HIDDEN = "<secret>";

/** Also one that is left open or has the wrong quotes, since a link may be to a broken query. */
const STRING = String.raw`"""(?:\\"""|[^])*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'|[“‘][^”’\n]*[”’]?`;
/** A name and its text, in GraphQL or JSON, or a variable and its default. Other text is passed over. */
const NAMED_TEXT = new RegExp(
  String.raw`((?:\b(\w+)|["'“‘](\w+)["'”’])\s*:\s*(?:\w+!?\s*=\s*)?)(${STRING})|#.*|${STRING}`,
  "g",
);
/** A secret's name and a value other than a variable, inside a text such as a recipe. */
const INNER_SECRET =
  /(password|secret|token|_key)\\*"?\s*[:=]\s*(?![\s\\"']*\$\{)|:\/\/[^\s/@:]+:(?!\$\{)[^\s/@]+@/i;
const ACCESS_TOKEN = /\beyJ[\w-]{8,}\.[\w-]+\.[\w-]*/g;

/** Replaces the texts that look secret by their name or their place, for a link that is shared. */
export function hideRequestSecrets(
  query: string,
  variables = "",
): { query: string; variables: string } {
  const writesSecret = /\b(create|update)Secret\b/.test(query);
  // `blob` holds the credentials of a connection.
  const isSecret = (name: string): boolean =>
    isSecretName(name) || name === "blob" || (writesSecret && name === "value");
  const passedOn = [...query.matchAll(/\b(\w+)\s*:\s*\$(\w+)/g)]
    .filter(([, name = ""]) => isSecret(name))
    .map(([, , variable]) => variable);
  const hide = (text: string): string =>
    text
      .replace(
        NAMED_TEXT,
        (whole, start?: string, bare?: string, inQuotes?: string, value = "") => {
          if (whole.startsWith("#"))
            return INNER_SECRET.test(whole) || (writesSecret && /\bvalue\b/.test(whole))
              ? `# ${HIDDEN}`
              : whole;
          const name = bare ?? inQuotes;
          const isHidden =
            name && (isSecret(name) || passedOn.includes(name) || INNER_SECRET.test(value));
          return isHidden ? `${start}"${HIDDEN}"` : whole;
        },
      )
      .replace(ACCESS_TOKEN, HIDDEN);
  return { query: hide(query), variables: hide(variables) };
}
