import type { Props } from "@theme/TOCItems/Tree";
import type { ReactNode } from "react";

/** Plain links: one within the page needs nothing of the router, and a long page has a hundred. */
export default function Tree({ toc, className, linkClassName, isChild }: Props): ReactNode {
  if (toc.length === 0) return null;
  return (
    <ul className={isChild ? undefined : className}>
      {toc.map(({ id, value, children }) => (
        <li key={id}>
          <a
            href={`#${id}`}
            className={linkClassName ?? undefined}
            dangerouslySetInnerHTML={{ __html: value }}
          />
          <Tree isChild toc={children} className={className} linkClassName={linkClassName} />
        </li>
      ))}
    </ul>
  );
}
