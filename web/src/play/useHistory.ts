import { useEffect, useState } from "preact/hooks";
import { allResults, type Result, resultsAdded } from "../storage/results";

/** Every result, oldest first; null while they load. */
export function useResults(): Result[] | null {
  const [results, setResults] = useState<Result[] | null>(null);
  useEffect(() => void allResults().then(setResults), [resultsAdded.value]);
  return results;
}
