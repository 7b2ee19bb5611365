import type { Catalogue, Fields } from "../catalogue";
import { related, valuesAt } from "../graph";
import { newUrn } from "./input";
import { recordRun } from "./quality";

const KINDS = ["Field", "Freshness", "Schema", "Sql", "Volume"];

/** No data stands behind the stand-in, so every assertion passes. */
const PASSED = { type: "SUCCESS", nativeResults: [] };

interface Running {
  urn: string;
  urns: string[];
  tagUrns?: string[] | null;
  saveResult?: boolean | null;
}

/** The operations that only DataHub Cloud has, as far as the SDK and its guides show them. */
export function cloudResolvers(catalogue: Catalogue): Fields {
  function run(urn: string, isSaved = true): Fields {
    catalogue.require(urn);
    if (isSaved) recordRun(catalogue, urn, { type: PASSED.type });
    return PASSED;
  }

  const runAll = (urns: string[]): Fields => ({
    passingCount: urns.length,
    failingCount: 0,
    errorCount: 0,
    results: urns.map((assertion) => ({ assertion, result: run(assertion) })),
  });

  const upsertMonitor =
    (kind: string) =>
    ({ assertionUrn, input }: { assertionUrn?: string; input: Fields }): string => {
      const urn = assertionUrn ?? newUrn(catalogue, "assertion");
      const details = `${kind.toLowerCase()}Assertion`;
      const entity = input.entityUrn ?? related(catalogue, urn, "OUTGOING", ["Asserts"])[0]?.urn;
      const type = kind === "Schema" ? "DATA_SCHEMA" : kind.toUpperCase();
      catalogue.write(urn, "assertionInfo", {
        type,
        description: input.description,
        [details]: { entity },
      });
      return urn;
    };

  return {
    ...Object.fromEntries(
      KINDS.map((kind) => [`upsertDataset${kind}AssertionMonitor`, upsertMonitor(kind)]),
    ),
    runAssertion: ({ urn, saveResult }: Running) => run(urn, saveResult !== false),
    runAssertions: ({ urns }: Running) => runAll(urns),
    runAssertionsForAsset({ urn, tagUrns }: Running) {
      const isTagged = (it: string): boolean =>
        !tagUrns?.length ||
        valuesAt(catalogue.read(it, "globalTags"), "tags/*/tag").some((tag) =>
          tagUrns.includes(`${tag}`),
        );
      const assertions = related(catalogue, urn, "INCOMING", ["Asserts"]).map((it) => it.urn);
      return runAll(assertions.filter(isTagged));
    },
  };
}
