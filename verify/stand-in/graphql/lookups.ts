import type { Catalogue, Fields } from "../catalogue";
import { lineageOf, related, valuesAt } from "../graph";
import { type Filter, pageOf, type Paging, valuePasses } from "../search";

interface HistoryArguments {
  limit?: number;
  startTimeMillis?: number;
  endTimeMillis?: number;
  filter?: Filter[number];
}

/** The fields that look beyond the entity's own aspects. They are resolved only when asked for. */
export function lookups(catalogue: Catalogue, urn: string): Fields {
  const pointingHere = (type: string): string[] =>
    related(catalogue, urn, "INCOMING", [type])
      .map((it) => it.urn)
      .filter((it) => !catalogue.isRemoved(it));
  function listed(name: string, all: unknown[], paging: Paging): Fields {
    const { items, ...page } = pageOf(all, { ...paging, count: paging.count ?? 100 });
    return { ...page, [name]: items };
  }
  const history = (name: string, given: HistoryArguments): Fields[] =>
    catalogue
      .historyOf(urn, name, given.startTimeMillis, given.endTimeMillis)
      .filter((it) => valuePasses(it, given.filter && [given.filter]))
      .slice(0, given.limit ?? undefined);

  return {
    operations: (given: HistoryArguments) => history("operation", given),
    datasetProfiles: (given: HistoryArguments) => history("datasetProfile", given),
    runEvents(given: HistoryArguments) {
      const runEvents = history("assertionRunEvent", given);
      const count = (type: string): number =>
        valuesAt(runEvents, "*/result/type").filter((it) => it === type).length;
      const counts = {
        failed: count("FAILURE"),
        succeeded: count("SUCCESS"),
        errored: count("ERROR"),
      };
      return { ...counts, total: runEvents.length, runEvents };
    },
    assertions: (paging: Paging) => listed("assertions", pointingHere("Asserts"), paging),
    contract: () => pointingHere("ContractFor")[0],
    incidents({ state, ...paging }: Paging & { state?: string }) {
      const stateOf = (it: string): unknown =>
        valuesAt(catalogue.read(it, "incidentInfo"), "status/state")[0];
      const incidents = pointingHere("IncidentOn").filter((it) => !state || stateOf(it) === state);
      return listed("incidents", incidents, paging);
    },
    relationships({ input }: { input: Paging & { types: string[]; direction: string } }) {
      const { direction, types } = input;
      const found = related(catalogue, urn, direction, types);
      return listed(
        "relationships",
        found.map((it) => ({ ...it, direction, entity: it.urn })),
        input,
      );
    },
    lineage({ input }: { input: Paging & { direction: string } }) {
      const near = lineageOf(catalogue, urn, input.direction).filter(
        ([, path]) => path.length === 2,
      );
      return listed(
        "relationships",
        near.map(([entity]) => ({ entity, degree: 1 })),
        input,
      );
    },
  };
}
