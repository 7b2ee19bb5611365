import { UNKNOWN } from "../aspects/json-values";
import { type HttpRequest, withUnknowns } from "./read-request";

/** A request to DataHub. `UNKNOWN` stands for each part that the shell or the reader fills in. */
export interface Target {
  server: "service" | "frontend";
  method: string;
  /** Still percent-encoded. */
  path: string;
  query: [name: string, value: string][];
}

const ORIGIN = /^(?:https?:\/\/)?((?:\$\{[^}]*\}|<[^>]*>|[^/?#])+)([^?#]*)(?:\?([^#]*))?/i;
const VARIABLE = String.raw`^(\$\{?(env:)?|<)`;
const SERVICE = new RegExp(
  String.raw`^(localhost|127\.0\.0\.1):8080$|gms[\w.-]*:8080$|${VARIABLE}[\w-]*gms`,
  "i",
);
const FRONTEND = new RegExp(
  String.raw`:9002$|^datahub\.example\.com$|${VARIABLE}[\w-]*datahub[_-]frontend`,
  "i",
);
/** Paths that show the server, whatever its host is called. */
const PROXY_PATH = /^\/(api\/gms|openapi\/(v[23]\/entity|operations))\//;
const CLOUD = /\.acryl\.io$/;

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A % that starts no escape is left for the rule that reads this text.
    return text;
  }
}

const blanked = (text: string): string =>
  withUnknowns(text).replace(/\{\{?\w+\}\}?|\.\.\.|…/g, UNKNOWN);

/** Undefined unless the request is aimed at open-source DataHub. */
export function targetOf({ method, url, addedQuery }: HttpRequest): Target | undefined {
  // An expansion may hold a slash or a question mark of its own.
  const [, host = "", path = "", query = ""] =
    ORIGIN.exec(url.text.replace(/\$\([^)]*\)/g, UNKNOWN)) ?? [];
  const isFrontend = FRONTEND.test(host) || (PROXY_PATH.test(path) && !CLOUD.test(host));
  const server = SERVICE.test(host) ? "service" : isFrontend ? "frontend" : undefined;
  // In `$GMS$path`, where the host ends is not known.
  if (!server || /^\$\{?\w+\}?\$/.test(host)) return undefined;
  const pairs = [query, ...addedQuery].flatMap((text) => blanked(text).split("&")).filter(Boolean);
  return {
    server,
    method: withUnknowns(method),
    path: blanked(path) || "/",
    query: pairs.map((pair) => {
      const [name = "", ...value] = pair.split("=");
      return [decoded(name), decoded(value.join("="))];
    }),
  };
}
