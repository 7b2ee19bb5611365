import { links } from "../platform/links";

export const footer = {
  style: "light",
  links: [
    {
      title: "Docs",
      items: [
        { label: "What Is DataHub?", to: "/docs/features" },
        { label: "Quickstart", to: "/docs/quickstart" },
        { label: "Introduction", to: "/docs/introduction" },
        { label: "Concepts", to: "/docs/what-is-datahub/datahub-concepts" },
        { label: "Architecture", to: "/docs/architecture/architecture" },
        { label: "Tools", to: "/tools" },
        { label: "Learn", to: "/learn" },
      ],
    },
    {
      title: "Community",
      items: [
        { label: "Slack", to: "/slack" },
        { label: "Town halls", to: "/docs/townhalls" },
        { label: "Events", to: "/events" },
        { label: "Champions", to: "/champions" },
        { label: "Guild", to: "/guild" },
        { label: "Adoption stories", to: "/adoption-stories" },
      ],
    },
    {
      title: "More",
      items: [
        { label: "Demo", href: links.demo },
        { label: "GitHub", href: links.github },
        { label: "Roadmap", to: "/docs/roadmap" },
        { label: "Contributing", to: "/docs/contributing" },
        { label: "Feature requests", href: links.featureRequests },
        { label: "Blog", href: links.blog },
      ],
    },
  ],
  copyright:
    "Copyright © 2015-2025 DataHub Project Authors. This documentation is independent of DataHub's official site.",
};
