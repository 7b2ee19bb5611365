import { type Catalogue, type Fields, USER } from "../catalogue";
import { pageOf, type Paging, type Search, search } from "../search";
import { type Given, mutation, newUrn } from "./input";

const TOKEN = "dataHubAccessToken";
const HOUR = 3_600_000;
const HOURS: Record<string, number> = {
  ONE_HOUR: 1,
  ONE_DAY: 24,
  ONE_WEEK: 7 * 24,
  ONE_MONTH: 30 * 24,
  THREE_MONTHS: 90 * 24,
  SIX_MONTHS: 180 * 24,
  ONE_YEAR: 365 * 24,
};

type Members = Given<{ groupUrn: string; userUrns: string[] }>;

/** Access tokens and groups. The stand-in itself accepts any token. */
export function accessResolvers(catalogue: Catalogue): Fields {
  const metadata = (urn: string): Fields => ({
    ...catalogue.read(urn, "dataHubAccessTokenInfo"),
    urn,
    type: "ACCESS_TOKEN",
    id: urn.split(":").at(-1),
  });

  const membership = (isAdding: boolean) =>
    mutation(({ input: { groupUrn, userUrns } }: Members) => {
      catalogue.require(groupUrn);
      for (const urn of userUrns)
        catalogue.edit<string>(urn, "nativeGroupMembership", "nativeGroups", (groups) => [
          ...groups.filter((it) => it !== groupUrn),
          ...(isAdding ? [groupUrn] : []),
        ]);
    });

  return {
    createAccessToken({ input: { name, description, actorUrn, duration } }: Given) {
      const urn = newUrn(catalogue, TOKEN);
      const [createdAt, hours] = [Date.now(), HOURS[`${duration}`]];
      const expiresAt = hours && createdAt + hours * HOUR;
      catalogue.write(urn, "dataHubAccessTokenInfo", {
        name,
        description,
        actorUrn,
        ownerUrn: USER,
        createdAt,
        expiresAt,
      });
      return { accessToken: "stand-in-token", metadata: metadata(urn) };
    },
    listAccessTokens({ input }: Given<Search & Paging>) {
      const { items, ...page } = pageOf(search(catalogue, { ...input, types: [TOKEN] }), input);
      return { ...page, tokens: items.map(metadata) };
    },
    revokeAccessToken: mutation(({ tokenId }: { tokenId: string }) =>
      catalogue.remove(catalogue.require(`urn:li:${TOKEN}:${tokenId}`)),
    ),
    addGroupMembers: membership(true),
    removeGroupMembers: membership(false),
  };
}
