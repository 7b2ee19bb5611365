import ExecutionEnvironment from "@docusaurus/ExecutionEnvironment";
import { useWindowSize } from "@docusaurus/theme-common";
import type { Props } from "@theme/DocSidebar";
import Desktop from "@theme/DocSidebar/Desktop";
import Mobile from "@theme/DocSidebar/Mobile";
import type { ReactNode } from "react";

const BOX = { display: "contents" };
const AS_PRERENDERED = { __html: "" };

export default function DocSidebar(props: Props): ReactNode {
  const size = useWindowSize();
  if (size === "mobile") return <Mobile {...props} />;
  // A phone is about to drop the prerendered sidebar, so React need not hydrate it first.
  const isPhone = ExecutionEnvironment.canUseDOM && matchMedia("(max-width: 996px)").matches;
  return size === "ssr" && isPhone ? (
    <div key="left" style={BOX} dangerouslySetInnerHTML={AS_PRERENDERED} suppressHydrationWarning />
  ) : (
    <div style={BOX}>
      <Desktop {...props} />
    </div>
  );
}
