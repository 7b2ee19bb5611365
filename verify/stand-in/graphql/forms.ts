import { type Catalogue, type Fields, stamp } from "../catalogue";
import { valuesAt } from "../graph";
import { type Given, mutation, newUrn } from "./input";

interface Assigning {
  formUrn: string;
  entityUrns: string[];
}

const listAt = (value: unknown, path: string): unknown[] => valuesAt(value, `${path}/*`);

const prompts = (input: Fields, list: string): Fields[] =>
  (listAt(input, list) as Fields[]).map((it) => ({
    required: false,
    ...it,
    id: it.id ?? crypto.randomUUID(),
  }));

/** After DataHub's FormService. */
export function formResolvers(catalogue: Catalogue): Fields {
  function unassign({ formUrn, entityUrns }: Assigning): void {
    for (const urn of entityUrns)
      for (const list of ["incompleteForms", "completedForms"])
        catalogue.edit<Fields>(urn, "forms", list, (forms) =>
          forms.filter((it) => it.urn !== formUrn),
        );
  }

  return {
    createForm({ input }: Given) {
      const urn = newUrn(catalogue, "form", input.id);
      const { name, description, type = "COMPLETION", actors = { owners: true } } = input;
      catalogue.write(urn, "formInfo", {
        name,
        description,
        type,
        actors,
        prompts: prompts(input, "prompts"),
      });
      return urn;
    },

    updateForm({ input }: Given) {
      const urn = catalogue.require(`${input.urn}`);
      const held = catalogue.read(urn, "formInfo");
      const actors = (kind: string): unknown[] =>
        [...listAt(held, `actors/${kind}`), ...listAt(input, `actors/${kind}ToAdd`)].filter(
          (it) => !listAt(input, `actors/${kind}ToRemove`).includes(it),
        );
      const [owners] = valuesAt([input, held], "*/actors/owners");
      catalogue.merge(urn, "formInfo", {
        name: input.name,
        description: input.description,
        type: input.type,
        actors: { owners, users: actors("users"), groups: actors("groups") },
        prompts: [...prompts(held ?? {}, "prompts"), ...prompts(input, "promptsToAdd")].filter(
          ({ id }) => !listAt(input, "promptsToRemove").includes(id),
        ),
      });
      return urn;
    },

    deleteForm: mutation(({ input }: Given<{ urn: string }>) => {
      catalogue.remove(input.urn);
      const entityUrns = catalogue.urns().filter((urn) => catalogue.read(urn, "forms"));
      unassign({ formUrn: input.urn, entityUrns });
    }),

    batchAssignForm: mutation(({ input: { formUrn, entityUrns } }: Given<Assigning>) => {
      const ids = valuesAt(catalogue.read(catalogue.require(formUrn), "formInfo"), "prompts/*/id");
      const incompletePrompts = ids.map((id) => ({ id, lastModified: stamp() }));
      for (const urn of entityUrns.map((it) => catalogue.require(it))) {
        if (valuesAt(catalogue.read(urn, "forms"), "*/urn").includes(formUrn)) continue;
        catalogue.edit<Fields>(urn, "forms", "incompleteForms", (forms) => [
          ...forms,
          { urn: formUrn, incompletePrompts, completedPrompts: [] },
        ]);
      }
    }),
    batchRemoveForm: mutation(({ input }: Given<Assigning>) => unassign(input)),
  };
}
