import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  parseAllDocuments,
} from "yaml";
import type { ConfigTables } from "../facts/connectors";
import { readYaml } from "./read-yaml";
import { isSecretName, secretKeyTest, variableName } from "./secret-names";
import { type Hider, hideInLines, hideInValue, needsHiding } from "./secrets-in-text";
import { commentsOf, type Path, replaceSpans, scalarText, type Span, textAt } from "./yaml-text";

type Edit = Span & { insert: string };
type HiderAt = (path: Path) => Hider;

/** Blocks whose name sounds secret, but which hold ordinary options too. */
const BLOCK_OF_OPTIONS = /(^|_)(credentials?|get_token)$/;
/** A secret that starts with # or &, which YAML takes for a comment or an anchor. */
const MISREAD = /^( *(?:- )?([\w.-]+): +)(#\S.*|&\S+ *$)/gm;

function valueEdits(text: string, document: Document, hiderAt: HiderAt): Edit[] {
  const edits = new Map<unknown, Edit>();

  function visit(
    node: unknown,
    path: Path,
    secretKey: string | undefined,
    isInFlow: boolean,
  ): void {
    const hider = hiderAt(path);
    if (isAlias(node) && secretKey) return visit(node.resolve(document), path, secretKey, true);
    if (isScalar(node) && node.range) {
      const value = node.source ?? "";
      const hidden =
        secretKey && needsHiding(value) ? hider.hide(value, secretKey) : hideInValue(value, hider);
      if (hidden === value) return;
      const from = node.range[0];
      const to = from + text.slice(from, node.range[1]).trimEnd().length;
      edits.set(node, { from, to, insert: scalarText(hidden, isInFlow) });
    }
    if (!isCollection(node)) return;
    const flow = isInFlow || Boolean(node.flow);
    if (isSeq(node)) node.items.forEach((item, at) => visit(item, [...path, at], secretKey, flow));
    if (!isMap(node)) return;
    const inherited = BLOCK_OF_OPTIONS.test(secretKey ?? "") ? undefined : secretKey;
    for (const { key, value } of node.items) {
      const name = isScalar(key) ? (key.source ?? "") : "";
      // `password: {abc}` is a map whose one key is the secret.
      visit(key, path, value ? undefined : inherited, flow);
      visit(value, [...path, name], hider.isSecretKey(name) ? name : inherited, flow);
    }
  }
  visit(document.contents, [], undefined, false);
  return [...edits.values()];
}

/** Comments on adjoining lines go together, since a secret can run over several. */
function commentEdits(text: string, hider: Hider): Edit[] {
  const runs: Span[] = [];
  for (const { from, to } of commentsOf(text)) {
    const last = runs.at(-1);
    if (last && /^\n *$/.test(text.slice(last.to, from))) last.to = to;
    else runs.push({ from, to });
  }
  return runs.map(({ from, to }) => {
    const indent = " ".repeat(from - text.lastIndexOf("\n", from) - 1);
    const insert = hideInLines(indent + text.slice(from, to), hider).slice(indent.length);
    return { from, to, insert };
  });
}

/** A word such as `datahub` may be a password, and still has every right to stand elsewhere. */
const isDistinctive = (secret: string): boolean =>
  secret.length >= 7 && /[^a-z_ -]/.test(secret) && /\d|[^\w\s.:/-]/.test(secret);

export interface HiddenSecrets {
  text: string;
  /** The names that took the place of a secret. */
  variables: string[];
}

/** Replaces each secret in a recipe with a `${VARIABLE}`, whether the YAML parses or not. */
export function hideSecrets(recipe: string, facts?: ConfigTables): HiddenSecrets {
  const original = recipe.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const { documents, problems } = readYaml(original);
  const source = textAt(documents[0], ["source", "type"])?.slice(0, 40);
  const isSecretKey = secretKeyTest(facts);
  const names = new Map<string, string>();
  const taken = new Set(original.match(/(?<=\$\{?)\w+/g));

  const hiderAt: HiderAt = (path) => ({
    isSecretKey,
    hide(secret, key) {
      const name =
        names.get(secret) ??
        /^\$\{([A-Za-z_]\w*):?[-=]/.exec(secret)?.[1] ??
        variableName(source, [...path, key], (it) => taken.has(it));
      names.set(secret, name);
      taken.add(name);
      return `\${${name}}`;
    },
  });
  const hider = hiderAt([]);

  let text = original;
  // No-break spaces can make the whole of a recipe one harmless-looking text.
  const isSound =
    problems.length === 0 &&
    !/[\u00a0\u2007\u202f]/.test(text) &&
    documents.every((it) => it.kind === "map" && !it.unreadable);
  if (isSound) {
    const parsed = [...parseAllDocuments(text, { version: "1.1", uniqueKeys: false })];
    text = replaceSpans(
      text,
      parsed.flatMap((it) => valueEdits(original, it, hiderAt)),
    );
    text = text.replace(MISREAD, (all, lead: string, key: string, secret: string) =>
      isSecretKey(key) && !BLOCK_OF_OPTIONS.test(key) ? lead + hider.hide(secret, key) : all,
    );
    // Without a space after its colon, or with no colon, a key is part of a text.
    text = text.replace(/^ *\w[\w.-]*(:\S| +[^\s:]).*/gm, (line) => hideInLines(line, hider));
    if (text.includes("#")) text = replaceSpans(text, commentEdits(text, hider));
  } else {
    text = hideInLines(text, hider);
  }
  for (const [secret, name] of names) {
    if (isDistinctive(secret)) text = text.replaceAll(secret, () => `\${${name}}`);
  }
  return { text, variables: [...new Set(names.values())] };
}

/** For a link. Prose can hold a secret in any form, so a comment on a line that speaks of one goes too. */
export function shareableRecipe(recipe: string, facts?: ConfigTables): string {
  return hideSecrets(recipe, facts)
    .text.split("\n")
    .map((line) => {
      const start = line.search(/(^|\s)#/);
      if (start === -1 || !line.match(/\w+/g)?.some(isSecretName)) return line;
      const isCommentedOption = /^[\s#]*[\w.-]+: \$\{\w+\}$/.test(line);
      return isCommentedOption
        ? line
        : line.replace(/(^|\s)#.*/, "$1# (comment left out of the link)");
    })
    .join("\n");
}
