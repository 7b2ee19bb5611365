import fc from "fast-check";
import type { EntitiesFacts } from "../../src/platform/facts/entities";
import {
  buildUrn,
  keyOf,
  nestedTypeOf,
  symbolsOf,
  takesInstance,
  type UrnDraft,
} from "../../src/platform/urn/build-urn";
import type { Cause } from "../../src/platform/urn/compare-urns";

const DRAFTS_PER_ENTITY = 25;
const PAIRS = 300;

const value = fc
  .array(fc.constantFrom("shop", "Orders", "%2C", "%28", ..."..,()␟%: /é😀'"), {
    minLength: 1,
    maxLength: 5,
  })
  .map((pieces) => pieces.join(""));

function draft(entityType: string, facts: EntitiesFacts): fc.Arbitrary<UrnDraft> {
  const key = keyOf(entityType, facts);
  const parts = key.map((part): fc.Arbitrary<string | UrnDraft> => {
    const nested = nestedTypeOf(part, facts);
    if (nested === "any") return fc.oneof(draft("dataset", facts), draft("dataJob", facts));
    if (nested) return draft(nested, facts);
    const symbols = symbolsOf(part, facts);
    if (symbols) return fc.constantFrom(...symbols, "prod", "Dev");
    return key.length > 1 ? value : fc.oneof(value, fc.constant(`urn:li:${entityType}:a`));
  });
  const hasInstance = key.some((part) => takesInstance(entityType, part));
  return fc.record({
    entityType: fc.constant(entityType),
    parts: fc.tuple(...parts),
    platformInstance: hasInstance ? fc.option(value, { nil: undefined }) : fc.constant(undefined),
  });
}

/** Some of every entity type. */
export const drafts = (facts: EntitiesFacts, seed: number): UrnDraft[] =>
  Object.keys(facts.entities).flatMap((entityType, index) =>
    fc.sample(draft(entityType, facts), { seed: seed + index, numRuns: DRAFTS_PER_ENTITY }),
  );

/** Each draft's URN, and the same with a slip of the hand. */
export function texts(all: UrnDraft[], facts: EntitiesFacts, seed: number): string[] {
  const slip = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ..."(),:␟ A"));
  const slips = fc.sample(slip, { seed, numRuns: all.length, unbiased: true });
  return all.flatMap((it, index) => {
    const urn = buildUrn(it, facts);
    const [place = 0, removed = 0, added = ""] = slips[index] ?? [];
    const characters = [...urn];
    return [urn, characters.toSpliced(place % (characters.length + 1), removed, added).join("")];
  });
}

export interface Pair {
  drafts: [UrnDraft, UrnDraft];
  causes: Cause[];
}

/** One table, as two recipes name it that differ in known ways. */
export function pairs(seed: number): Pair[] {
  const all: Cause[] = ["case", "database", "encoding", "environment", "instance", "platform"];
  const setting = fc.tuple(
    fc.subarray(all),
    fc.constantFrom("orders (old)", "a,b c"),
    fc.boolean(),
  );
  return fc.sample(setting, { seed, numRuns: PAIRS }).map(([causes, table, isSwapped]) => {
    function dataset(changes: Cause[]): UrnDraft {
      const has = (cause: Cause): boolean => changes.includes(cause);
      const last = has("encoding") ? encodeURIComponent(table) : table;
      const name = `${has("database") ? "" : "shop."}${has("case") ? "PUBLIC" : "public"}.${last}`;
      const platform = has("platform") ? "redshift" : "postgres";
      return {
        entityType: "dataset",
        parts: [
          { entityType: "dataPlatform", parts: [platform] },
          name,
          has("environment") ? "dev" : "PROD",
        ],
        platformInstance: has("instance") ? "eu" : undefined,
      };
    }
    // On one side, an instance would stand where the missing database does, and pass for it.
    const left = dataset(causes.filter((cause) => cause === "instance"));
    const right = dataset(causes.filter((cause) => cause !== "instance"));
    return { drafts: isSwapped ? [right, left] : [left, right], causes };
  });
}
