import { type Catalogue, type Fields, stamp, typeOf } from "../catalogue";
import { related } from "../graph";
import { Refusal, Rejection } from "../refusal";
import { destroy, type Given, mutation, newUrn } from "./input";

interface LineageEdge {
  upstreamUrn: string;
  downstreamUrn: string;
}

/** Where a lineage edge is stored, by the types at its downstream and upstream ends. */
const EDGE_LISTS: Record<string, [aspect: string, list: string]> = {
  "chart dataset": ["chartInfo", "inputEdges"],
  "dashboard chart": ["dashboardInfo", "chartEdges"],
  "dashboard dataset": ["dashboardInfo", "datasetEdges"],
  "dataJob dataJob": ["dataJobInputOutput", "inputDatajobEdges"],
  "dataJob dataset": ["dataJobInputOutput", "inputDatasetEdges"],
};

/** Creating and deleting entities, and editing lineage. */
export function lifecycleResolvers(catalogue: Catalogue): Fields {
  const create =
    (type: string, aspect: string, fields: (input: Fields) => Fields) =>
    ({ input }: Given): string => {
      const urn = newUrn(catalogue, type, input.id);
      const { name, description } = (input.properties ?? input) as Fields;
      catalogue.write(urn, aspect, { name, ...fields({ ...input, description }) });
      if (input.domainUrn) catalogue.write(urn, "domains", { domains: [input.domainUrn] });
      return urn;
    };
  const described = ({ description }: Fields): Fields => ({ description });
  const defined = ({ description, parentNode }: Fields): Fields => ({
    definition: description ?? "",
    parentNode,
  });
  const remove = mutation(({ urn }: Given) => destroy(catalogue, urn));

  function editEdge(
    { upstreamUrn: up, downstreamUrn: down }: LineageEdge,
    isAdding: boolean,
  ): void {
    function edit(urn: string, [aspect, list]: [string, string], key: string, item: Fields): void {
      catalogue.edit<Fields>(urn, aspect, list, (items) => [
        ...items.filter((it) => it[key] !== item[key]),
        ...(isAdding ? [item] : []),
      ]);
    }
    if (isAdding) [up, down].forEach((urn) => catalogue.require(urn));
    const types = `${typeOf(down)} ${typeOf(up)}`;
    const place = EDGE_LISTS[types];
    if (place) edit(down, place, "destinationUrn", { destinationUrn: up });
    else if (types === "dataset dataJob")
      edit(up, ["dataJobInputOutput", "outputDatasetEdges"], "destinationUrn", {
        destinationUrn: down,
      });
    else if (types === "dataset dataset")
      edit(down, ["upstreamLineage", "upstreams"], "dataset", {
        dataset: up,
        type: "TRANSFORMED",
        auditStamp: stamp(),
      });
    else throw new Refusal(`updateLineage cannot join a ${typeOf(up)} to a ${typeOf(down)}.`);
  }

  return {
    createTag: create("tag", "tagProperties", described),
    createDomain: create("domain", "domainProperties", (it) => ({
      ...described(it),
      parentDomain: it.parentDomain,
    })),
    createGlossaryNode: create("glossaryNode", "glossaryNodeInfo", defined),
    createGlossaryTerm: create("glossaryTerm", "glossaryTermInfo", (it) => ({
      ...defined(it),
      termSource: "INTERNAL",
    })),
    createApplication: create("application", "applicationProperties", described),
    createDataProduct: create("dataProduct", "dataProductProperties", described),
    createOwnershipType: create("ownershipType", "ownershipTypeInfo", (it) => ({
      ...described(it),
      created: stamp(),
      lastModified: stamp(),
    })),
    createGroup: create("corpGroup", "corpGroupInfo", (it) => ({
      ...described(it),
      name: undefined,
      displayName: it.name,
      admins: [],
      members: [],
      groups: [],
    })),
    deleteApplication: remove,
    deleteAssertion: remove,
    deleteDataProduct: remove,
    deleteGlossaryEntity: remove,
    deleteOwnershipType: remove,
    deleteTag: remove,
    removeGroup: remove,
    removeUser: remove,
    deleteDomain: mutation(({ urn }: Given) => {
      if (related(catalogue, urn, "INCOMING", ["IsPartOf"]).length > 0)
        throw new Rejection(400, `Cannot delete the domain ${urn}, which has child domains.`);
      destroy(catalogue, urn);
    }),
    batchUpdateSoftDeleted: mutation(({ input }: Given<{ urns: string[]; deleted: boolean }>) => {
      for (const urn of input.urns)
        catalogue.write(catalogue.require(urn), "status", { removed: input.deleted });
    }),
    updateLineage: mutation(
      ({ input }: Given<Record<"edgesToAdd" | "edgesToRemove", LineageEdge[]>>) => {
        for (const edge of input.edgesToAdd) editEdge(edge, true);
        for (const edge of input.edgesToRemove) editEdge(edge, false);
      },
    ),
  };
}
