import type { Tool } from "./useTool";
import { useToolData } from "./useToolData";

/**
 * For a tool that brings Next's data with the page, so that the prerendered page is complete. That
 * stands in while another version's data loads, and `versionLabel` says whose data it is.
 */
export function useDataOrNext<T>({ version }: Tool, name: string, nextData: T) {
  const isNext = version.name === "next";
  const { data, retry } = useToolData<T>(version.name, isNext ? undefined : name);
  const isLoading = !isNext && !data;
  return {
    data: data ?? nextData,
    versionLabel: isLoading ? "Next" : version.label,
    isLoading,
    retry,
  };
}
