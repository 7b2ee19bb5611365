import { readFileSync } from "node:fs";
import type { UserThemeConfig } from "@docusaurus/theme-common";
import { links } from "../platform/links";
import { externalVersions } from "./versions";

/** From its own file: the package's index is 5 MB, and the config is loaded several times. */
const GITHUB_ICON = / d="([^"]+)"/.exec(
  readFileSync(require.resolve("simple-icons/icons/github.svg"), "utf8"),
)?.[1];

/** simple-icons has no Slack logo. This is a channel's hash sign, of four rounded bars. */
const SLACK_ICON =
  "M6 3a2 2 0 0 1 4 0v18a2 2 0 0 1-4 0zM14 3a2 2 0 0 1 4 0v18a2 2 0 0 1-4 0z" +
  "M3 6h18a2 2 0 0 1 0 4H3a2 2 0 0 1 0-4zM3 14h18a2 2 0 0 1 0 4H3a2 2 0 0 1 0-4z";

/** Change the id with the text: a reader's dismissal of a closeable bar is kept per id. */
export const announcementBar = {
  id: "context-summit",
  content: `<strong>CONTEXT</strong>, DataHub's summit on metadata and AI. <a href="${links.summit}">Learn more</a>`,
  backgroundColor: "#111a2c",
  textColor: "#ffffff",
  isCloseable: false,
};

export function createNavbar(locales: string[]): UserThemeConfig["navbar"] {
  return {
    title: "DataHub",
    logo: { alt: "", src: "img/mark.svg", width: 26, height: 26 },
    hideOnScroll: false,
    items: [
      { to: "/docs/", label: "Docs", position: "left" },
      { to: "/integrations", label: "Integrations", position: "left" },
      { to: "/tools", label: "Tools", position: "left" },
      { to: "/learn", label: "Learn", position: "left" },
      { type: "search", position: "right" },
      {
        type: "docsVersionDropdown",
        position: "right",
        className: "navbar__version",
        dropdownItemsAfter: [
          { type: "html", value: "Archived versions", className: "dropdown__heading" },
          ...externalVersions,
        ],
      },
      ...(locales.length > 1 ? [{ type: "localeDropdown", position: "right" as const }] : []),
      {
        type: "custom-icon",
        icon: SLACK_ICON,
        label: "Slack",
        href: links.slack,
        position: "right",
      },
      {
        type: "custom-icon",
        icon: GITHUB_ICON,
        label: "GitHub",
        href: links.github,
        position: "right",
      },
    ],
  };
}
