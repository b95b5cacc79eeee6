import { useState } from "preact/hooks";
import { Button, FileButton } from "../../kit/controls";
import { dayAt, localDay } from "../../kit/days";
import { download, textOf } from "../../kit/files";
import { allResults } from "../../storage/results";
import { text } from "../../text/en";
import { historyCsv } from "./csv";
import { BadFile, exportAll, importAll } from "./import";

const words = text.backup;
const MOST_BYTES = 200_000_000;

export function Backup() {
  const [outcome, setOutcome] = useState({ line: "", refused: false });
  const name = `upcard-${dayAt(localDay())}`;
  const say = (line: string, refused = false) => setOutcome({ line, refused });

  async function take(file: File): Promise<void> {
    try {
      if (file.size > MOST_BYTES) throw new BadFile(words.faults.tooLarge);
      const { results, games } = await importAll(await textOf(file), (share) =>
        say(words.checking(share)),
      );
      say(words.imported(results, games));
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      say(words.refused(error.message), true);
    }
  }

  return (
    <>
      <h3>{words.title}</h3>
      <p class="aside">{words.explain}</p>
      <div class="link-box">
        <Button onClick={async () => download(`${name}.json`, await exportAll())}>
          {words.export}
        </Button>
        <FileButton label={words.import} onFile={take} />
        <Button
          onClick={async () => download(`${name}.csv`, historyCsv(await allResults()), "text/csv")}
        >
          {words.csv}
        </Button>
        <p class={outcome.refused ? "warning" : ""} role="status">
          {outcome.line}
        </p>
      </div>
    </>
  );
}
